import { describe, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile, fileOf, recordsIn } from '../../support/files/sheet-files';
import { startWorld } from '../../support/servers/world';

const { categories, chapters, courses, lessons, calendars, timetables } = contract;
const { url, admin, as, campus2, addClass, addLesson } = await startWorld();

let made = 0;
const addCourse = async (fields = {}) =>
  (
    await admin.call(courses.add, {
      title: `课程${++made}`,
      lessonPrice: 100,
      lessonCount: 12,
      ...fields,
    })
  ).id;
const write = (courseId: string, title: string, sortNo: number) =>
  admin.call(lessons.add, { courseId, title, sortNo, petal: 1 });
const titlesOf = async (classId: string) =>
  (await admin.call(calendars.ofClass, { classId })).map(({ lessonTitle }) => lessonTitle);

test('a course is taught in the way of its category, now and when that changes', async () => {
  const { id } = await admin.call(categories.add, { name: '直播', includeOnLineType: 2 });
  const courseId = await addCourse({ studentCourseCategoryId: id, includeOnLineType: 0 });
  expect(await admin.call(courses.getWithCategory, { id: courseId })).toMatchObject({
    categoryName: '直播',
    includeOnLineType: 2,
  });
  expect(await admin.call(lessons.add, { courseId, title: '开场', sortNo: 1 })).toMatchObject({
    petal: 0,
  });

  await admin.call(categories.edit, { id, includeOnLineType: 1 });
  expect((await admin.call(courses.list, { keyword: '直播' })).records).toMatchObject([
    { includeOnLineType: 1 },
  ]);
  expect((await admin.refusal(categories.remove, { id })).message).toBe('还有课程的分类不能删除');
  expect((await admin.refusal(categories.add, { name: '直播', includeOnLineType: 0 })).field).toBe(
    'name',
  );
});

test('an introduction keeps its formatting and loses its scripts', async () => {
  const id = await addCourse({
    intro: '<p onclick="x()"><strong>好</strong></p><script>x()</script>',
  });
  expect((await admin.call(courses.edit, { id, lessonCount: 3 })).intro).toBe(
    '<p><strong>好</strong></p>',
  );
  expect((await admin.call(courses.edit, { id, intro: '<p></p>' })).intro).toBeNull();
});

test.each([
  [{ title: ' ' }, '请输入标题!'],
  [{ sortNo: null }, '请输入序号!'],
  [{ petal: null }, '请输入奖励花瓣数量!'],
  [{ lessonDuration: 0 }, '时长须为 1 到 9999 的整数'],
  [{ lessonDuration: 10_000 }, '时长须为 1 到 9999 的整数'],
  [{ lessonDuration: 1.5 }, '时长须为 1 到 9999 的整数'],
])('a lesson with %o is refused', async (fault, message) => {
  const courseId = await addCourse();
  expect(
    (await admin.refusal(lessons.add, { courseId, title: '线条', sortNo: 1, petal: 1, ...fault }))
      .message,
  ).toBe(message);
  expect(await admin.call(lessons.ofCourse, { courseId })).toEqual([]);
});

test('lessons and chapters stay in their own course, and in teaching order', async () => {
  const [courseId, otherId] = [await addCourse(), await addCourse()];
  const chapter = await admin.call(chapters.add, { courseId, name: '色彩', sortNo: 1 });
  const second = await write(courseId, '冷暖', 2);
  await write(courseId, '三原色', 1);
  await write(courseId, '渐变', 3);
  const stranger = await write(otherId, '别的', 1);
  await admin.call(lessons.edit, { id: second.id, chapterId: chapter.id });

  const { records } = await admin.call(lessons.list, { courseId, column: 'createTime' });
  expect(records).toMatchObject([{ title: '三原色' }, { chapterName: '色彩' }, { title: '渐变' }]);
  expect((await admin.call(chapters.list, { courseId })).records).toMatchObject([
    { lessonCount: 1 },
  ]);
  expect(
    (await admin.refusal(lessons.edit, { id: stranger.id, chapterId: chapter.id })).field,
  ).toBe('chapterId');
  expect((await admin.refusal(lessons.edit, { id: second.id, courseId: otherId })).field).toBe(
    'courseId',
  );
  expect((await admin.refusal(chapters.remove, chapter)).message).toBe('还有课节的章节不能删除');
  expect((await admin.refusal(courses.remove, { id: courseId })).message).toContain('还有课节');

  for (const lessonDuration of ['', undefined])
    expect(
      (await admin.refusal(courses.setLessonDuration, { courseId, lessonDuration })).message,
    ).toBe('请填写时长');
  await admin.call(courses.setLessonDuration, { courseId, lessonDuration: '45' });
  expect(
    (await admin.call(lessons.ofCourse, { courseId })).map((row) => row.lessonDuration),
  ).toEqual([45, 45, 45]);
  expect((await admin.call(lessons.get, stranger)).lessonDuration).toBe(90);

  await admin.call(lessons.removeMany, { ids: records.map(({ id }) => id).join() });
  await admin.call(chapters.remove, chapter);
  await admin.call(courses.remove, { id: courseId });
});

test('a campus reads content and cannot change it', async () => {
  const [courseId, planner] = [await addCourse(), await as('jiaowu1')];
  const lesson = await write(courseId, '线条', 1);
  expect((await planner.call(lessons.list, { courseId })).total).toBe(1);
  expect((await planner.refusal(lessons.edit, { id: lesson.id, title: '改' })).code).toBe(510);
  expect((await planner.refusal(chapters.add, { courseId, name: '改', sortNo: 1 })).code).toBe(510);
});

describe("a class's lessons", () => {
  test('take their titles as the course is written, in whatever order', async () => {
    const courseId = await addCourse();
    const target = await addClass({ courseId, schoolId: campus2 });
    await addLesson(target, 1, '2026-09-01', { rollCallTime: '2026-09-01 09:05:00' });
    await addLesson(target, 2, '2026-09-08');
    await addLesson(target, 3, '2026-09-15');

    await write(courseId, '乙', 2);
    const first = await write(courseId, '甲', 1);
    expect(await titlesOf(target.id)).toEqual(['甲', '乙', '第3课']);
    await admin.call(lessons.edit, { id: first.id, sortNo: 5 });
    expect(await titlesOf(target.id)).toEqual(['乙', '甲', '第3课']);

    await admin.call(timetables.addCourseEvent, {
      courseId,
      lessonId: first.id,
      startDate: '2026-10-01',
    });
    await admin.call(lessons.remove, first);
    expect(await titlesOf(target.id)).toEqual(['乙', '第2课', '第3课']);
    expect(await admin.call(timetables.courseEvents, { courseId })).toEqual([]);
  });

  test('keep what was taught, and are never given it twice', async () => {
    const courseId = await addCourse();
    const target = await addClass({ courseId });
    const [taught, next] = [await write(courseId, '甲', 2), await write(courseId, '乙', 3)];
    await addLesson(target, 1, '2026-09-05', {
      lessonId: taught.id,
      rollCallTime: '2026-09-05 09:05:00',
    });
    await addLesson(target, 2, '2026-09-12', { lessonId: next.id });
    await addLesson(target, 3, '2026-09-19');

    await write(courseId, '导论', 1);
    expect(await titlesOf(target.id)).toEqual(['甲', '导论', '乙']);
    const { message } = await admin.refusal(lessons.removeMany, { ids: `${next.id},${taught.id}` });
    expect(message).toBe('已有班级上过“甲”，不能删除');
    expect(await titlesOf(target.id)).toEqual(['甲', '导论', '乙']);
  });
});

test('chapters and lessons go from one course to another as workbooks', async () => {
  const [courseId, copyId] = [await addCourse(), await addCourse()];
  const target = await addClass({ courseId });
  await addLesson(target, 1, '2026-09-12');
  await admin.call(chapters.import, {
    courseId,
    file: csvFile('顺序,章节名称', '2,色彩', '1,线条'),
  });
  const file = csvFile(
    '顺序,标题,章节,时长',
    '2,冷暖,色彩,60',
    '1,直线,线条,',
    '3,泥塑,雕塑,60',
    '4,太长,色彩,10000',
  );
  const tally = { successCount: 2, errorCount: 2 };
  expect(await admin.call(lessons.preview, { courseId, file })).toMatchObject(tally);
  expect(await titlesOf(target.id)).toEqual(['第1课']);
  expect(await admin.call(lessons.import, { courseId, file })).toMatchObject(tally);
  expect(await titlesOf(target.id)).toEqual(['直线']);

  for (const list of [chapters, lessons]) {
    const exported = fileOf(await admin.call(list.exportXls, { courseId }));
    expect(await admin.call(list.import, { courseId, file: exported })).toMatchObject({
      duplicateCount: 2,
    });
    expect(await admin.call(list.import, { courseId: copyId, file: exported })).toMatchObject({
      successCount: 2,
    });
  }
  expect(recordsIn(await admin.call(lessons.exportXls, { courseId: copyId }))).toEqual([
    { 标题: '直线', 顺序: '1', 章节: '线条', 时长: '90', 奖励花瓣: '0' },
    { 标题: '冷暖', 顺序: '2', 章节: '色彩', 时长: '60', 奖励花瓣: '0' },
  ]);
  expect((await admin.refusal(lessons.import, { file })).message).toBe('请选择课程!');
  expect((await admin.refusal(chapters.template, { courseId: 'none' })).message).toBe('课程不存在');
});

test('an import takes its course from the query string too', async () => {
  const [courseId, body] = [await addCourse(), new FormData()];
  body.set('file', csvFile('顺序,章节名称', '1,线条'));
  const headers = { 'X-Access-Token': admin.token! };
  await fetch(new URL(`${chapters.import.path}?courseId=${courseId}`, url), {
    method: 'POST',
    headers,
    body,
  });
  expect((await admin.call(chapters.list, { courseId })).total).toBe(1);
});
