// However a child is entered, they stay one record, and what is theirs stays with them.
import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { migrate, respellNames, updateRecord, writeAudit } from '@server/platform';
import { openDatabase } from '@server/boot/storage';
import { STUDENT } from '@server/overview/student-care/whole-record';
import { csvFile } from '../../support/files/sheet-files';
import { startSchool } from '../../support/scenes/attendance';
import { unpackRelease } from '../../support/servers/releases';
import { isOnPostgres } from '../../support/servers/storage';

const school = await startSchool();
const { db, admin, desk1, desk2, addStudent, openClass, dayOf, campus2 } = school;
const { comments, leads, leadSheets, students, studentSheets, trials } = contract;
const MOTHER = '13900002222';

test("any of the family's phones identifies a child, in the system and within a file", async () => {
  const child = { name: '东郭小满', phone: '13900001111', motherPhone: MOTHER };
  await addStudent(child);
  await desk1.call(leads.add, child);
  const file = csvFile(
    '姓名,联系电话,父亲电话',
    `东郭小满,${MOTHER},`,
    `东郭小雪,${MOTHER},13900003333`,
    '东郭小雪,13900003333,',
  );
  for (const sheets of [studentSheets, leadSheets]) {
    const { rows } = await desk1.call(sheets.preview, { file });
    expect(rows.toSorted((a, b) => a.number - b.number).map(({ verdict }) => verdict)).toEqual([
      'duplicate',
      'new',
      'refused',
    ]);
  }

  const { className } = await openClass();
  const balance = csvFile(
    '姓名,电话,班级,剩余课节,剩余金额',
    `东郭小满,${MOTHER},${className},2,300`,
  );
  expect(await admin.call(contract.openingSheets.import, { file: balance })).toMatchObject({
    successCount: 1,
  });
});

test("head office's import goes to the campus that was chosen, and not until one is", async () => {
  const file = csvFile('姓名,联系电话', '南宫小寒,13900004444');
  const matching = (await admin.call(studentSheets.outline, { file }))[0]!.matching;
  const unchosen = await admin.refusal(studentSheets.import, {
    file,
    matching: { ...matching, schoolId: null },
  });
  expect(unchosen.message).toContain('没有填校区');
  for (const { import: endpoint } of [studentSheets, contract.leadSheets])
    expect((await admin.refusal(endpoint, { file })).message).toContain('没有填校区');
  const toSecond = { file, matching: { ...matching, schoolId: campus2 } };
  expect((await desk1.refusal(studentSheets.import, toSecond)).message).toContain('校区不存在');
  await admin.call(studentSheets.import, toSecond);
  expect((await desk2.call(students.list, { keyword: '南宫' })).total).toBe(1);
});

test("a lead who enrols is won, and a sibling's lead is not", async () => {
  const family = { phone: '13900005555', nextFollowDate: dayOf(3) };
  const [own, sibling] = [
    await desk1.call(leads.add, { name: '西门小暑', ...family }),
    await desk1.call(leads.add, { name: '西门大暑', ...family }),
  ];
  const student = { name: '西门小暑', phone: '13900006666', fatherPhone: family.phone };
  const { id: classId } = await openClass();
  const { studentId } = await desk1.call(contract.enrolments.signUp, { classId, student });
  expect(await desk1.call(leads.get, own)).toMatchObject({ studentId, nextFollowDate: null });
  expect(await desk1.call(leads.get, sibling)).toMatchObject({ studentId: null });
});

test('a cancelled trial gives the follow-up date back, to the plan or to the next trial', async () => {
  const { lesson } = await openClass();
  const lead = await desk1.call(leads.add, { name: '北堂小秋', phone: '13900007777' });
  const book = (number: number) =>
    desk1.call(trials.book, { leadId: lead.id, lessonId: lesson(number) });
  async function dateAfterCancelling(trial: { id: string }) {
    await desk1.call(trials.cancel, trial);
    return (await desk1.call(leads.get, lead)).nextFollowDate;
  }
  expect(await dateAfterCancelling(await book(2))).toBeNull();

  await desk1.call(leads.edit, { id: lead.id, nextFollowDate: dayOf(9) });
  const [fourth, second, fifth] = [await book(4), await book(2), await book(5)];
  expect(await dateAfterCancelling(fourth)).toBe(dayOf(2));
  expect(await dateAfterCancelling(second)).toBe(dayOf(5));
  expect(await dateAfterCancelling(fifth)).toBe(dayOf(9));

  const trial = await book(3);
  await desk1.call(leads.edit, { id: lead.id, nextFollowDate: dayOf(7) });
  expect(await dateAfterCancelling(trial)).toBe(dayOf(7));
});

test('comments go with a student who changes campus', async () => {
  const { id } = await addStudent();
  await admin.call(comments.add, { studentId: id, remark: '线条有进步' });
  await admin.call(students.edit, { id, schoolId: campus2 });
  const theirs = db.selectFrom('comment').select('campusId').where('studentId', '=', id);
  expect(await theirs.execute()).toEqual([{ campusId: campus2 }]);
});

test.skipIf(isOnPostgres)(
  'comments that schema 23 left behind catch up with their student',
  async () => {
    const storage = await unpackRelease('schema-23');
    const old = openDatabase(storage, () => undefined).db;
    const { id, studentId, campusId } = await old
      .selectFrom('comment')
      .selectAll()
      .executeTakeFirstOrThrow();
    const other = await old
      .selectFrom('class')
      .selectAll()
      .where('campusId', '!=', campusId)
      .executeTakeFirstOrThrow();
    const writer = { db: old, now: '2026-12-28 09:00:00', changes: [] };
    await updateRecord(writer, STUDENT, { id: studentId }, { campusId: other.campusId });
    const command = { endpoint: students.edit, input: {}, caller: undefined, now: writer.now };
    await writeAudit(old, command, { ...writer, origin: { address: 'console' } });

    await migrate({ ...school.database, db: old });
    const moved = old.selectFrom('comment').select('campusId').where('id', '=', id);
    expect(await moved.execute()).toEqual([{ campusId: other.campusId }]);
    await old.destroy();
  },
);

test.each([
  ['阿依努尔·买买提', ['阿依努尔.买买提', '阿依努尔买买提', '努尔•买', '阿依努尔 买买提']],
  ['张朝阳', ['zhangzhaoyang', 'zhangchaoyang', 'zzy']],
  ['赵柏然', ['zhaoboran', 'zhaobairan']],
  ['陈子都', ['chenzidu', 'chenzidou']],
])('%s is found however it is typed', async (name, keywords) => {
  await addStudent({ name });
  await desk1.call(leads.add, { name, phone: '13900008888' });
  for (const keyword of keywords)
    for (const list of [students.list, leads.list])
      expect((await desk1.call(list, { keyword })).records, keyword).toMatchObject([{ name }]);
});

test('names that were stored with one reading gain the others', async () => {
  const { id } = await addStudent({ name: '李乐乐' });
  await db.updateTable('student').set({ pinyin: 'lilele' }).where('id', '=', id).execute();
  await db.deleteFrom('setting').where('name', '=', 'nameKeys').execute();
  await respellNames(school.database);
  expect((await desk1.call(students.list, { keyword: 'liyueyue' })).total).toBe(1);
});
