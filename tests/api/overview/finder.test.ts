import { expect, test } from 'vitest';
import { HOME_PATH } from '@shared/platform';
import { contract } from '@shared/boot';
import { paidInFull, startWorld } from '../../support/servers/world';

const { dataRules, enrolments, finder, leads, menus, receipts, roles, studentCare } = contract;
const { as, admin, desk1, desk2, campus1, campus3, userIds, addClass, addStudent } =
  await startWorld();
const [teacher, academic] = [await as('teacher1'), await as('jiaowu1')];

const find = (keyword: string, by = desk1) => by.call(finder.search, { keyword });
const studentNames = async (keyword: string, by = desk1) =>
  (await find(keyword, by)).students.records.map(({ name }) => name);
const classNames = async (keyword: string, by = desk1) =>
  (await find(keyword, by)).classes.records.map(({ className }) => className);
const screenTitles = async (keyword: string, by = desk1) =>
  (await find(keyword, by)).screens.records.map(({ title }) => title);
const kindsFound = async (keyword: string, by = desk1) =>
  Object.entries(await find(keyword, by)).flatMap(([kind, { records }]) =>
    records.length > 0 ? kind : [],
  );

const student = await addStudent({ name: '单小鹿', phone: '13812345678' });
const lead = await desk1.call(leads.add, { name: '白小鹿', phone: '13987654321' });
const deer = await addClass({ className: '小鹿班', teacherId: userIds.get('teacher1') });
const sale = await desk1.call(enrolments.signUp, {
  studentId: student.id,
  classId: deer.id,
  charge: paidInFull,
});
const { serialNumber } = await desk1.call(receipts.get, { id: sale.receiptId! });

test('one keyword finds every kind, as its own list would', async () => {
  for (const keyword of ['小鹿', 'xiaolu', "xiao'lu", 'ＸＬ']) {
    expect(await find(keyword)).toMatchObject({
      students: { records: [{ id: student.id, phone: '13812345678' }], hasMore: false },
      leads: { records: [{ id: lead.id }] },
      classes: { records: [{ id: deer.id }] },
    });
  }
  for (const keyword of ['5678', '138 1234 5678', student.no])
    expect(await studentNames(keyword)).toEqual(['单小鹿']);
  expect(await kindsFound('4321')).toEqual(['leads']);
  for (const keyword of ['', ' ', '%', '_', '没有这个人'])
    expect(await kindsFound(keyword)).toEqual([]);
});

test('a receipt is found by the start or the end of its number, and a void one is marked', async () => {
  for (const keyword of [serialNumber, 'sf001-26', 'ＳＦ００１', '0905-0001', '0001']) {
    expect((await find(keyword)).receipts.records).toMatchObject([
      { id: sale.receiptId, studentName: '单小鹿', paidAmount: 1800, isVoid: false },
    ]);
  }
  await admin.call(contract.charges.void, { chargeId: sale.chargeId!, reason: '收错了' });
  expect((await find(serialNumber)).receipts.records).toMatchObject([{ isVoid: true }]);
});

test('the closest come first, and it says when there are more', async () => {
  for (const name of ['王安', '王安然', '汪王安', '李王安', '周王安']) await addStudent({ name });
  const expected = ['王安', '王安然', '周王安', '李王安', '汪王安'];
  for (const keyword of ['王安', 'wangan']) expect(await studentNames(keyword)).toEqual(expected);
  expect((await find('王安')).students.hasMore).toBe(false);
  await addStudent({ name: '吴王安' });
  expect((await find('王安')).students).toMatchObject({ records: { length: 5 }, hasMore: true });

  await addStudent({ phone: `13900${student.no}` });
  expect(await studentNames(student.no)).toEqual(['单小鹿', expect.any(String)]);

  await addClass({ className: '秋季围棋' });
  await addClass({
    className: '围棋',
    startClassTime: '2026-03-01',
    startClassEndTime: '2026-06-01',
  });
  expect(await classNames('围棋')).toEqual(['秋季围棋', '围棋']);
});

test('of two namesakes, the one at the current campus comes first', async () => {
  for (const schoolId of [campus1, campus3]) await addClass({ className: '书法班', schoolId });
  const { classes } = await find('书法班', await as('manager1'));
  expect(classes.records.map(({ schoolName }) => schoolName)).toEqual(['梧桐路校区', '青年湖校区']);
});

test('a converted lead is found once, as the student', async () => {
  const { id } = await desk1.call(leads.add, { name: '钟满满', phone: '13544440001' });
  await desk1.call(leads.convert, { id });
  expect(await kindsFound('钟满满')).toEqual(['students']);
});

test('an archived student is marked, and an anonymised one has left no name or phone to find', async () => {
  const present = await addStudent({ name: '阮星河' });
  const family = { name: '阮星河', phone: '13577770123' };
  const { id, no } = await addStudent(family);
  await desk1.call(leads.add, family);
  await desk1.call(studentCare.archive, { id });
  expect((await find('rxh')).students.records).toMatchObject([
    { id: present.id, archiveTime: null },
    { id, archiveTime: expect.any(String) },
  ]);

  await admin.call(studentCare.anonymise, { id, no });
  for (const keyword of ['阮星河', 'ruanxinghe', 'rxh']) {
    expect(await find(keyword)).toMatchObject({
      students: { records: [{ id: present.id }] },
      leads: { records: [] },
    });
  }
  expect(await kindsFound(family.phone)).toEqual([]);
});

test('nothing is found past a campus, a permission or a data rule', async () => {
  expect(await kindsFound('小鹿', desk2)).toEqual([]);
  expect(await kindsFound(serialNumber, desk2)).toEqual([]);
  expect(await kindsFound('小鹿', teacher)).toEqual(['classes']);
  expect(await kindsFound(serialNumber, academic)).toEqual([]);

  await addClass({ className: '小鹿二班' });
  expect(await classNames('小鹿', teacher)).toHaveLength(2);
  const [rule] = await admin.call(dataRules.ofPage, { permissionId: 'menu:classes' });
  const role = (await admin.call(roles.all)).find(({ roleCode }) => roleCode === 'teacher');
  await admin.call(roles.saveGrants, { roleId: role!.id, ruleIds: rule!.id });
  expect(await classNames('小鹿', teacher)).toEqual(['小鹿班']);
});

test('whoever sees masks gets masks, and cannot search by the hidden digits', async () => {
  expect((await find('5678', academic)).students.records).toMatchObject([{ phone: '138****5678' }]);
  expect(await studentNames('345678')).toEqual(['单小鹿']);
  expect(await studentNames('345678', academic)).toEqual([]);
});

test("screens are those of the caller's menu, under their present names", async () => {
  for (const keyword of ['缴费', 'baoming', 'BMJF'])
    expect(await screenTitles(keyword)).toEqual(['报名缴费']);
  expect((await find('首页')).screens.records).toEqual([
    { path: HOME_PATH, title: '首页', group: null },
  ]);
  expect((await screenTitles('学员'))[0]).toBe('学员管理');
  expect(await screenTitles('缴费', teacher)).toEqual([]);
  for (const notAScreen of ['学员详情', '教务管理'])
    expect(await screenTitles(notAScreen)).toEqual([]);

  await admin.call(menus.edit, { id: 'menu:classes', name: '开班' });
  expect((await find('kaiban')).screens.records).toMatchObject([
    { title: '开班', group: '教务管理' },
  ]);
  await admin.call(menus.edit, { id: 'menu:classes', route: false });
  expect(await screenTitles('kaiban')).toEqual([]);
});

test('a refund is found by the start or the end of its number, by those who may list it', async () => {
  const { chargeId } = await desk1.call(enrolments.signUp, {
    studentId: (await addStudent({ name: '路遥' })).id,
    classId: deer.id,
    charge: paidInFull,
  });
  const { id, returnSerialNumber } = await desk1.call(contract.refunds.add, {
    chargeId,
    reason: '搬家',
  });
  const serial = returnSerialNumber!;
  for (const keyword of [serial, 'tf001', serial.slice(-4)]) {
    expect((await find(keyword)).refunds.records).toMatchObject([
      { id, studentName: '路遥', actualAmount: 1800 },
    ]);
  }
  expect(await kindsFound(serial)).toEqual(['refunds']);
  for (const outsider of [desk2, academic]) expect(await kindsFound(serial, outsider)).toEqual([]);
});
