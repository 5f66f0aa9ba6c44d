import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { updateRows } from '@server/platform';
import { startWorld } from '../../support/servers/world';

const { admin, desk1, desk2, db, as, campus1, addStudent } = await startWorld();
const { gradeSteps, students } = contract;

async function addOldStudent(grade: string, by = desk1) {
  const { id } = await addStudent({}, by);
  await updateRows(db, 'student', { id }, { grade, createTime: '2026-06-30 23:59:59' });
  return id;
}

const ids: string[] = [];
for (const grade of ['大班', '六年级', '九年级', '高三', '成人', '一年级'])
  ids.push(await addOldStudent(grade));
ids.push((await addStudent({ grade: '二年级' })).id, await addOldStudent('三年级', desk2));
await desk1.call(students.edit, { id: ids[5]!, grade: '二年级' });
const grades = () =>
  Promise.all(ids.map(async (id) => (await admin.call(students.get, { id })).grade));

test('grades step up once in a school year, campus by campus, and can be taken back', async () => {
  const manager = await as('manager1');
  const before = await grades();
  expect(await manager.call(gradeSteps.preview, {})).toMatchObject({
    schoolYear: '2026–2027',
    steps: [
      { grade: '大班', nextGrade: '一年级', count: 1 },
      { grade: '六年级', nextGrade: '七年级' },
      { grade: '九年级', nextGrade: '高一' },
      { grade: '高三', nextGrade: null },
    ],
    recentCount: 2,
    unreadable: [{ grade: '成人', count: 1 }],
  });
  expect(await manager.call(gradeSteps.run, {})).toEqual({ count: 4 });
  expect(await grades()).toEqual([
    '一年级',
    '七年级',
    '高一',
    null,
    '成人',
    '二年级',
    '二年级',
    '三年级',
  ]);
  expect((await admin.refusal(gradeSteps.run, { schoolId: campus1 })).message).toBe(
    '没有需要升年级的学员',
  );
  expect(await admin.call(gradeSteps.run, {})).toEqual({ count: 1 });

  await desk1.call(students.edit, { id: ids[0]!, grade: '三年级' });
  expect(await admin.call(gradeSteps.undo, {})).toEqual({ count: 4 });
  expect(await grades()).toEqual(before.with(0, '三年级'));
  expect(await admin.call(gradeSteps.run, {})).toEqual({ count: 4 });
});
