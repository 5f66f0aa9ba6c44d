import { expect, test } from 'vitest';
import { contract } from '@shared/contract';
import { allBelongings } from '../../src/server/student-care/belongings';
import { expectReconciled } from '../support/finance';
import { startTill, usualOrder } from '../support/money';
import { tablesHolding } from '../support/search-tables';

const till = await startTill();
const { db, admin, desk1, desk2, manager, addStudent, openClass, buy } = till;
const { archive, anonymise, merge, previewMerge } = contract.studentCare;
const { students, enrolments, classMoves, comments, waiting, reports } = contract;
const SEPTEMBER = { from: '2026-09-01', to: '2026-09-30' };

const quit = (studentId: string, { id: classId }: { id: string }) =>
  desk1.call(classMoves.quit, { studentId, classId });

test('a merge knows every table of the database that has a student column', async () => {
  const withStudent = (await db.introspection.getTables())
    .filter(({ columns }) => columns.some(({ name }) => /studentId$/i.test(name)))
    .flatMap(({ name: table, columns }) =>
      columns.filter(({ name }) => /studentId$/i.test(name)).map(({ name }) => `${table}.${name}`),
    );
  expect(withStudent.toSorted()).toEqual(
    // Triggers make `visit` follow the enrolments.
    [...allBelongings.map(([table]) => table), 'visit']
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
  expect(preview.conflicts).toEqual([]);
  expect(preview.moved).toEqual(
    expect.arrayContaining([
      { label: '收费', count: 1 },
      { label: '考勤', count: 5 },
    ]),
  );
  expect(preview.differences).toEqual(
    expect.arrayContaining([
      { label: '母亲姓名', kept: '甲', duplicate: '乙' },
      { label: '性别', kept: null, duplicate: '女' },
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

test('both in one class: refused until one quits, and then its charge pays for the other', async () => {
  const art = await openClass();
  const [keptId, duplicateId] = [await art.join(null), await art.join(usualOrder)];
  const pair = { keptId, duplicateId };
  const conflict = `两份档案都在“${art.className}”，请先给其中一份退班`;
  expect((await manager.call(previewMerge, pair)).conflicts).toEqual([conflict]);
  expect((await manager.refusal(merge, pair)).message).toBe(conflict);
  await quit(duplicateId, art);
  await art.call(1);
  await manager.call(merge, pair);
  expect(await till.usedBy(keptId)).toEqual([1]);
  await expectReconciled(admin, SEPTEMBER);
});

test('two marks for one lesson are refused, and so is a record with itself', async () => {
  const art = await openClass();
  const [keptId, duplicateId] = [await art.join(), await art.join()];
  await art.call(1);
  await quit(duplicateId, art);
  expect((await manager.refusal(merge, { keptId, duplicateId })).message).toContain(
    '同一节课都点过名',
  );
  expect((await manager.refusal(merge, { keptId, duplicateId: keptId })).message).toBe(
    '请选择另一份档案',
  );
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
