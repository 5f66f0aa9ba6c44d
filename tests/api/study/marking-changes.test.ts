// Work that is changed after students have sat it, or marked from two places.
import { expect, test } from 'vitest';
import { questionsOn } from '@shared/study';
import { contract } from '@shared/boot';
import { petalsOf } from '@server/study/papers/achievements';
import { recordsIn, xlsxFile } from '../../support/files/sheet-files';
import { aChoice, sitPaper, workIn, writerOf } from '../../support/scenes/papers';
import { startWorld } from '../../support/servers/world';

const world = await startWorld();
const { admin, as, desk2, campus2, addStudent } = world;
const { homeworkPapers, examPapers, lessonHomework } = contract;
const [teacher, academic] = [await as('teacher1'), await as('jiaowu1')];
const { aSitter, setHomework, setExam, wrongTitles } = await workIn(world);

test('a sheet exported before a paper was marked does not overwrite its marks', async () => {
  const id = await sitPaper(world, await aSitter(), await setExam('两人批'), [1, 1, '蓝色']);
  const exported = async () =>
    recordsIn(await teacher.call(examPapers.exportXls, { libraryName: '两人批' }))[0]!;
  const bringBack = (row: Record<string, string>) =>
    teacher.send(examPapers.import, { file: xlsxFile([Object.keys(row), Object.values(row)]) });
  const earlier = await exported();
  const third = questionsOn(await academic.call(examPapers.get, { id }))[2]!;
  await academic.call(examPapers.mark, { id, marks: [{ id: third.id, isTrue: 1 }] });

  for (const row of [earlier, { 答卷编号: id }])
    expect((await bringBack({ ...row, 批改: '3错' })).body?.message).toContain('这张表不是最新的');
  expect((await exported())['批改']).toBe('3对');
  expect((await bringBack({ 答卷编号: id, 教师评语: '很好' })).body?.result).toMatchObject({
    successCount: 1,
  });
  expect((await bringBack({ ...(await exported()), 批改: '3错' })).body?.result).toMatchObject({
    successCount: 1,
  });
});

test('nor does it bring back a comment that was cleared since', async () => {
  const { task } = await setHomework([aChoice()]);
  const id = await sitPaper(world, await aSitter(), task, [0]);
  await teacher.call(homeworkPapers.mark, { id, teacherAnnotation: '写错人了' });
  const exported = recordsIn(await teacher.call(homeworkPapers.exportXls, {}));
  const earlier = exported.find((row) => row['答卷编号'] === id)!;
  await teacher.call(homeworkPapers.mark, { id, teacherAnnotation: null });

  for (const row of [earlier, { 答卷编号: id, 教师评语: '写错人了' }]) {
    const file = xlsxFile([Object.keys(row), Object.values(row)]);
    expect((await teacher.refusal(homeworkPapers.import, { file })).message).toContain(
      '这张表不是最新的',
    );
  }
  expect((await teacher.call(homeworkPapers.get, { id })).teacherAnnotation).toBeNull();
});

test('correcting an answer offers to mark again, and leaves what a teacher overruled', async () => {
  const { task, libraryId } = await setHomework([aChoice()]);
  const ids: string[] = [];
  for (const chosen of [0, 1, 2, 2])
    ids.push(await sitPaper(world, await aSitter(), task, [chosen]));
  const late = await aSitter();
  ids.push(await sitPaper(world, late, task, [], { handsIn: false }));
  const answerOn = async (id: string) =>
    questionsOn(await teacher.call(homeworkPapers.get, { id }))[0]!;
  const marks = () => Promise.all(ids.map(async (id) => (await answerOn(id)).isTrue));
  await teacher.call(homeworkPapers.mark, {
    id: ids[3]!,
    marks: [{ id: (await answerOn(ids[3]!)).id, isTrue: 1 }],
  });

  const { id } = (await admin.call(contract.questions.list, { libraryId })).records[0]!;
  const withRight = (right: string) => ({
    id,
    optionList: ['紫', '橙', '绿'].map((content) => ({
      content,
      isRight: Number(content === right),
    })),
  });
  expect(await admin.consequences(contract.questions.edit, withRight('橙'))).toEqual([]);
  const [asked] = await admin.consequences(contract.questions.edit, withRight('绿'));
  expect(asked!.affected.map(({ text }) => text)).toEqual([
    '1 份由错改为对',
    '1 份由对改为错',
    '2 份对错不变',
    '1 份还在作答',
  ]);
  await admin.call(contract.questions.edit, withRight('绿'));
  expect(await marks()).toEqual([0, 1, 0, 1, 0]);

  await admin.call(contract.questions.edit, { id, ...asked!.waysOut![0]!.input });
  await sitPaper(world, late, task, [0]);
  expect(await marks()).toEqual([1, 0, 0, 1, 1]);
});

test('removing homework counts its papers and offers to retire it; petals stay either way', async () => {
  const { task, studentLessonId } = await setHomework();
  const [sitter, id] = [await aSitter(), task.lessonHomeworkId];
  await sitPaper(world, sitter, task, [0, 1]);
  const [asked] = await admin.consequences(lessonHomework.remove, { id });
  expect(asked!.affected).toEqual([{ text: '梧桐路校区：1 份' }]);
  await admin.call(lessonHomework.remove, { id, ...asked!.waysOut![0]!.input });
  expect(await wrongTitles(sitter)).toEqual(['一']);
  await expect(sitPaper(world, await aSitter(), task, [])).rejects.toThrow('已被老师移除');
  await admin.call(lessonHomework.reinstate, { id });
  await sitPaper(world, await aSitter(), task, []);

  await admin.call(contract.lessons.edit, { id: studentLessonId, petal: 1 });
  await admin.call(lessonHomework.remove, { id });
  await admin.call(contract.lessons.remove, { id: studentLessonId });
  expect(await wrongTitles(sitter)).toEqual([]);
  expect(await petalsOf(writerOf(world), sitter.studentId)).toMatchObject([{ petal: 5 }]);
});

test('work done by course code goes to the course’s teachers, or to all where it has none', async () => {
  const { task, studentLessonId } = await setHomework();
  await sitPaper(world, await aSitter('自学甲', null), task, []);
  const elsewhere = await addStudent({ name: '自学乙' }, desk2);
  await sitPaper(world, { studentId: elsewhere.id, campusId: campus2, classId: null }, task, []);
  const listOf = async (user: typeof admin) =>
    (await user.call(homeworkPapers.list, { studentLessonId, mine: 1 })).records.map(
      (row) => row.studentName,
    );
  expect(await listOf(teacher)).toEqual(['自学甲']);
  expect(await listOf(admin)).toEqual(['自学乙']);
});
