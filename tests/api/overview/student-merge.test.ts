import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { allBelongings } from '@server/overview/student-care/belongings';
import { csvFile } from '../../support/files/sheet-files';
import { examsIn } from '../../support/scenes/exams';
import { expectReconciled } from '../../support/scenes/finance';
import { startTill, usualOrder } from '../../support/scenes/money';
import { tablesHolding } from '../../support/servers/search-tables';

const till = await startTill();
const { db, admin, desk1, desk2, manager, addStudent, openClass, buy } = till;
const { archive, anonymise, merge, previewMerge } = contract.studentCare;
const { students, enrolments, comments, waiting, reports } = contract;
const SEPTEMBER = { from: '2026-09-01', to: '2026-09-30' };

test('a merge knows every table of the database that has a student column', async () => {
  const withStudent = (await db.introspection.getTables())
    .filter(({ columns }) => columns.some(({ name }) => /studentId$/i.test(name)))
    .flatMap(({ name: table, columns }) =>
      columns.filter(({ name }) => /studentId$/i.test(name)).map(({ name }) => `${table}.${name}`),
    );
  expect(withStudent.toSorted()).toEqual(
    // Triggers make `visit` follow the enrolments.
    [...allBelongings().map(([table]) => table), 'visit']
      .map((table) => `${table}.studentId`)
      .toSorted(),
  );
});

test('it moves everything, fills the blanks, and changes no figure', async () => {
  const [kept, duplicate] = [await buy(usualOrder, 2), await buy(usualOrder, 5)];
  const pair = { keptId: kept.studentId, duplicateId: duplicate.studentId };
  await desk1.call(students.edit, { id: pair.keptId, motherName: '甲' });
  await desk1.call(students.edit, {
    id: pair.duplicateId,
    motherName: '乙',
    sex: 2,
    consentGuardian: '乙',
  });
  await admin.call(comments.add, { studentId: pair.duplicateId, remark: '认真' });
  await duplicate.refund();
  await duplicate.art.call(5, { [pair.duplicateId]: 'leave' });
  const figures = await admin.call(reports.finance, SEPTEMBER);

  const preview = await manager.call(previewMerge, pair);
  expect(preview.moved).toEqual(
    expect.arrayContaining([
      { label: '收费', count: 1 },
      { label: '考勤', count: 5 },
    ]),
  );
  expect(preview.differences).toEqual(
    expect.arrayContaining([
      { field: 'motherName', label: '母亲姓名', kept: '甲', duplicate: '乙' },
      { field: 'sex', label: '性别', kept: null, duplicate: '女' },
    ]),
  );
  await manager.call(merge, pair);

  expect(await tablesHolding(db, pair.duplicateId)).toEqual([
    'audit',
    'auditChange',
    'mergedStudent',
  ]);
  expect(await desk1.call(students.get, { id: pair.keptId })).toMatchObject({
    motherName: '甲',
    sex: 2,
    consentTime: expect.any(String),
    remark: expect.stringMatching(/未采用：.*母亲姓名 乙/),
  });
  expect([await till.usedBy(pair.keptId), await till.creditOf(pair.keptId)]).toEqual([
    [2, 4],
    [126.67],
  ]);
  expect(await admin.call(reports.finance, SEPTEMBER)).toEqual(figures);
  await duplicate.art.call(4, { [pair.keptId]: 'leave' });
  expect(await till.creditOf(pair.keptId)).toEqual([253.33]);
  await expectReconciled(admin, SEPTEMBER);
});

test('each field can be chosen, and whatever is not chosen stays in the remark', async () => {
  const kept = await addStudent({ name: '东郭小慢', remark: '花生过敏', motherName: '甲' });
  const duplicate = await addStudent({ name: '东郭小满', remark: '周六迟到', motherName: '乙' });
  await manager.call(merge, {
    keptId: kept.id,
    duplicateId: duplicate.id,
    taken: ['name', 'phone'],
  });
  expect(await desk1.call(students.get, kept)).toMatchObject({
    name: '东郭小满',
    phone: duplicate.phone,
    motherName: '甲',
    remark: `花生过敏\n周六迟到\n合并档案时未采用：姓名 东郭小慢；电话 ${kept.phone}；母亲姓名 乙`,
  });
  expect((await desk1.call(students.list, { keyword: 'dgxm' })).total).toBe(1);
  expect((await manager.refusal(merge, { keptId: kept.id, duplicateId: kept.id })).message).toBe(
    '请选择另一份档案',
  );
});

test('a phone that was not chosen still identifies the child, through a second merge, until they are anonymised', async () => {
  const [name, phone] = ['闻人小禾', '13611117777'];
  const [first, second, kept] = [
    await addStudent({ name, phone }),
    await addStudent({ name }),
    await addStudent({ name }),
  ];
  await manager.call(merge, { keptId: second.id, duplicateId: first.id });
  await manager.call(merge, { keptId: kept.id, duplicateId: second.id });
  await desk1.call(students.edit, { id: kept.id, sex: 2 });

  for (const keyword of [phone, '7777', second.phone])
    expect((await desk1.call(students.list, { keyword })).records).toMatchObject([{ id: kept.id }]);
  expect((await desk2.call(students.list, { keyword: phone })).total).toBe(0);
  expect(await desk1.call(students.similar, { name, phone })).toMatchObject([
    { id: kept.id, likeness: 'duplicate' },
  ]);
  const file = csvFile('姓名,联系电话', `${name},${phone}`);
  expect(await desk1.call(contract.studentSheets.import, { file })).toMatchObject({
    duplicateCount: 1,
  });

  await admin.call(archive, kept);
  await admin.call(anonymise, kept);
  expect(await tablesHolding(db, phone)).toEqual([]);
});

test('or until it is taken out of the remark, which the clerk is told', async () => {
  const [kept, duplicate] = [await addStudent(), await addStudent({ phone: '13611118888' })];
  await manager.call(merge, { keptId: kept.id, duplicateId: duplicate.id });
  const tidying = { id: kept.id, remark: '花生过敏' };
  expect(await desk1.consequences(students.edit, tidying)).toMatchObject([
    { affected: [{ text: '尾号 8888' }] },
  ]);
  await desk1.call(students.edit, tidying);
  expect((await desk1.call(students.list, { keyword: duplicate.phone })).total).toBe(0);
});

test("both in one class: one place stays, and one record's charge pays for the other's lessons", async () => {
  const art = await openClass();
  const [keptId, duplicateId] = [await art.join(null), await art.join(usualOrder)];
  await art.call(1, { [duplicateId]: 'leave' });
  await manager.call(merge, { keptId, duplicateId });
  expect(await till.usedBy(keptId)).toEqual([1]);
  expect((await desk1.call(contract.classes.get, art)).studentNumber).toBe(1);
  await art.call(2);
  expect(await till.usedBy(keptId)).toEqual([2]);
  await expectReconciled(admin, SEPTEMBER);
});

test('both on the rolls of a finished class: the truest mark stays, and each lesson is paid for once', async () => {
  const art = await openClass({ startClassTime: till.dayOf(1), startClassEndTime: till.dayOf(6) });
  const [keptId, duplicateId] = [await art.join(usualOrder), await art.join(usualOrder)];
  await art.call(1);
  await art.call(2, { [keptId]: 'absent' });
  await art.call(3, { [keptId]: 'leave' });
  await art.call(4, { [keptId]: 'absent', [duplicateId]: 'leave' });
  // Corrected twice, so that its turns in the ledger outnumber the other's.
  for (const mark of ['present', 'leave', 'present'] as const)
    await art.call(5, { [duplicateId]: mark });
  till.goToDay(8);
  const pair = { keptId, duplicateId };
  const { conflicts } = await manager.call(previewMerge, pair);
  expect(conflicts.at(-1)).toMatch(/5 节课.*重复扣的 3 节/);

  await manager.call(merge, pair);
  const marks = db.selectFrom('attendance').select('mark').where('studentId', '=', keptId);
  expect((await marks.orderBy('number').execute()).map(({ mark }) => mark).join()).toBe(
    'present,present,present,leave,present',
  );
  const absences = db.selectFrom('absence').select('day').where('studentId', '=', keptId);
  expect(await absences.execute()).toEqual([{ day: till.dayOf(4) }]);
  expect(await till.usedBy(keptId)).toEqual([3, 1]);
  await art.call(5, { [keptId]: 'leave' });
  await art.call(3, { [keptId]: 'leave' });
  expect(await till.usedBy(keptId)).toEqual([2, 0]);
  await expectReconciled(admin, SEPTEMBER);
});

test('both in one exam: the entry with the score stays', async () => {
  till.goToDay(1);
  const { examinationId } = await examsIn(till).addExam();
  const [kept, duplicate] = [await addStudent(), await addStudent()];
  await admin.call(contract.candidates.add, {
    examinationId,
    studentIds: `${kept.id},${duplicate.id}`,
  });
  const entries = async () =>
    (await admin.call(contract.candidates.list, { examinationId })).records;
  const scored = (await entries()).find(({ studentId }) => studentId === duplicate.id)!;
  await admin.call(contract.grades.edit, { id: scored.id, score: 88.5 });
  const pair = { keptId: kept.id, duplicateId: duplicate.id };
  expect((await manager.call(previewMerge, pair)).conflicts).toEqual([
    expect.stringContaining(`保留考号 ${scored.examinationNumber}（88.5 分）`),
  ]);
  await manager.call(merge, pair);
  expect(await entries()).toMatchObject([{ id: scored.id, studentId: kept.id }]);
});

test('the child keeps the earlier place in a queue, and none for a class already joined', async () => {
  const [queued, joined] = [await openClass({ capacity: 1 }), await openClass({ capacity: 1 })];
  await queued.join(null);
  const [keptId, { id: duplicateId }, other] = [
    await joined.join(null),
    await addStudent(),
    await addStudent(),
  ];
  for (const studentId of [duplicateId, other.id, keptId])
    await desk1.call(waiting.add, { classId: queued.id, studentId });
  await desk1.call(waiting.add, { classId: joined.id, studentId: duplicateId });
  await manager.call(merge, { keptId, duplicateId });
  expect(await desk1.call(waiting.list, { classId: queued.id })).toMatchObject([
    { studentId: keptId },
    { studentId: other.id },
  ]);
  expect(await desk1.call(waiting.list, { classId: joined.id })).toEqual([]);
});

test('records at another campus are for head office, and that campus still sees them', async () => {
  const [kept, duplicate] = [await addStudent(), await addStudent()];
  const elsewhere = await till.addClass({ schoolId: till.campus2 });
  await admin.call(enrolments.signUp, { studentId: duplicate.id, classId: elsewhere.id });
  await desk1.call(archive, kept);
  const pair = { keptId: kept.id, duplicateId: duplicate.id };
  expect((await manager.refusal(merge, pair)).message).toContain('请总部办理');
  expect((await manager.refusal(anonymise, duplicate)).message).toContain('请总部办理');
  await admin.call(merge, pair);
  expect(await desk2.call(students.get, kept)).toMatchObject({ archiveTime: null });
});

test('of two requests to pay out credit, the approved one stays, and covers no more than it did', async () => {
  const { refunds, refundRequests } = contract;
  const asking = (studentId: string) => ({ studentId, schoolId: till.campus1, reason: '搬家' });
  const requestsOf = async (studentId: string) =>
    (await desk1.call(refundRequests.list, { studentId })).records;
  async function aRequester() {
    const { art, studentId, refund } = await buy(usualOrder, 1);
    await refund();
    await art.call(1, { [studentId]: 'leave' });
    await till.withRules({ approvalAbove: 100 }, async () => {
      await desk1.call(refunds.add, asking(studentId));
    });
    return studentId;
  }
  const pair = { keptId: await aRequester(), duplicateId: await aRequester() };
  await manager.call(refundRequests.approve, (await requestsOf(pair.duplicateId))[0]!);
  expect((await manager.call(previewMerge, pair)).conflicts).toEqual([
    expect.stringMatching(/保留 126.66 元（待退款.*撤回 126.66 元（待审批/),
  ]);

  await manager.call(merge, pair);
  expect((await requestsOf(pair.keptId)).map(({ status }) => status)).toEqual([
    'approved',
    'withdrawn',
  ]);
  expect(await till.creditOf(pair.keptId)).toEqual([253.32]);
  expect((await desk1.call(refunds.preview, asking(pair.keptId))).needsApproval).toBe(true);
  await expectReconciled(admin, SEPTEMBER);
});
