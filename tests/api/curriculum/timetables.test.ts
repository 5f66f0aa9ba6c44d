import { describe, expect, test } from 'vitest';
import { DAY_MS } from '@shared/platform';
import { contract } from '@shared/boot';
import { START_MS, startWorld } from '../../support/servers/world';

const { calendars, classrooms, courses, enrolments, lessons, timetables } = contract;
const world = await startWorld();
const {
  db,
  clock,
  admin,
  desk1,
  desk2,
  campus1,
  campus2,
  course,
  userIds,
  addClass,
  addLesson,
  addStudent,
} = world;
const planner = await world.as('jiaowu1');
const courseId = course.id;

const write = async (title: string, sortNo: number, inCourse = courseId) =>
  (
    await admin.call(lessons.add, {
      courseId: inCourse,
      title,
      sortNo,
      petal: 1,
      lessonDuration: 60,
    })
  ).id;
const [first, second] = [await write('线条', 1), await write('色彩', 2)];

async function onAnotherDay<Result>(days: number, work: () => Promise<Result>) {
  clock.now = START_MS + days * DAY_MS;
  return work().finally(() => (clock.now = START_MS));
}

describe('a campus timetable', () => {
  const add = async (name: string) => (await planner.call(timetables.add, { name, courseId })).id;

  test('has each lesson once, wherever it is moved', async () => {
    const courseTableId = await add('春季');
    const at = { courseTableId, lessonId: first };
    await planner.call(timetables.addEvent, { ...at, startDate: '2026-09-05' });
    await planner.call(timetables.updateEvent, {
      ...at,
      startDate: '2026-09-06',
      startHour: 9,
      startMinute: 0,
      lessonDuration: 75,
    });
    await planner.call(timetables.addEvent, { ...at, startDate: '2027-03-06' });
    expect(await planner.call(timetables.events, at)).toMatchObject([
      {
        lessonTitle: '线条',
        startDate: '2027-03-06',
        startHour: 9,
        startMinute: 0,
        lessonDuration: 75,
      },
    ]);
    expect(await planner.call(timetables.get, { id: courseTableId })).toMatchObject({
      scheduledCount: 1,
      lessonCount: 2,
      lastDate: '2027-03-06',
    });
    await planner.call(timetables.removeEvent, at);
    expect(await planner.call(timetables.events, at)).toEqual([]);
  });

  test("refuses bad times, Shanghai's yesterday and another course's lesson", async () => {
    const courseTableId = await add('秋季');
    const other = await admin.call(courses.add, { title: '围棋', lessonPrice: 1, lessonCount: 1 });
    const good = {
      courseTableId,
      lessonId: first,
      startDate: '2026-09-12',
      startHour: 9,
      startMinute: 30,
    };
    for (const [fault, message] of [
      [{ startDate: '2026-09-04' }, '日期不能早于今天!'],
      [{ startDate: '' }, '请选择上课日期!'],
      [{ startDate: '2027-02-29' }, '上课日期不是有效的日期，请按 2016-03-05 填写'],
      [{ startHour: '' }, '请输入时!'],
      [{ startHour: 24 }, '时须为 0 到 23 的整数'],
      [{ startMinute: null }, '请输入分钟!'],
      [{ startMinute: 60 }, '分钟须为 0 到 59 的整数'],
      [{ lessonId: await write('打吃', 1, other.id) }, '该课程没有这个课节'],
    ] as const)
      expect((await planner.refusal(timetables.updateEvent, { ...good, ...fault })).message).toBe(
        message,
      );
    expect(await planner.call(timetables.events, good)).toEqual([]);
  });

  test('keeps a completed lesson, and is deleted only while no class uses it', async () => {
    const id = await add('暑期');
    const at = { courseTableId: id, lessonId: first };
    await planner.call(timetables.addEvent, { ...at, startDate: '2026-09-05' });
    expect((await onAnotherDay(1, () => planner.refusal(timetables.removeEvent, at))).message).toBe(
      '已完成的课节不能移除',
    );

    const target = await addClass();
    await db.updateTable('class').set({ timetableId: id }).where('id', '=', target.id).execute();
    expect((await planner.refusal(timetables.remove, { id })).message).toBe(
      '有班级使用的课程表不能删除',
    );
    expect(await planner.call(timetables.events, at)).toHaveLength(1);
    await admin.call(contract.classes.remove, target);
    await planner.call(timetables.remove, { id });
  });

  test('is out of reach from another campus', async () => {
    const { id } = await admin.call(timetables.add, { name: '别处', courseId, schoolId: campus2 });
    const at = {
      id,
      courseTableId: id,
      lessonId: first,
      startDate: '2026-09-12',
      startHour: 9,
      startMinute: 0,
    };
    await admin.call(timetables.addEvent, at);
    const { get, events, addEvent, updateEvent, removeEvent, edit, remove } = timetables;
    for (const endpoint of [get, events, addEvent, updateEvent, removeEvent, edit, remove])
      expect((await planner.refusal(endpoint, at)).message).toBe('课程表不存在，或不属于您的校区');
  });

  test("can start from what is left of the course's schedule, and then goes its own way", async () => {
    await admin.call(timetables.addCourseEvent, {
      courseId,
      lessonId: first,
      startDate: '2026-09-05',
    });
    await admin.call(timetables.addCourseEvent, {
      courseId,
      lessonId: second,
      startDate: '2026-09-12',
    });
    const { id } = await onAnotherDay(1, () =>
      planner.call(timetables.add, { name: '沿用', courseId, fromCourseSchedule: true }),
    );
    expect(
      (await planner.refusal(timetables.removeCourseEvent, { courseId, lessonId: second })).code,
    ).toBe(510);
    await admin.call(timetables.removeCourseEvent, { courseId, lessonId: second });

    expect(await planner.call(timetables.courseEvents, { courseId })).toMatchObject([
      { lessonId: first },
    ]);
    expect(await planner.call(timetables.events, { courseTableId: id })).toMatchObject([
      { lessonId: second, startDate: '2026-09-12', lessonDuration: 60 },
    ]);
  });
});

describe('calendars', () => {
  test("a student's has the lessons of each stay in a class", async () => {
    const [target, { id: studentId }] = [await addClass(), await addStudent()];
    expect(await desk1.call(calendars.ofStudent, { studentId })).toEqual([]);
    for (const [at, day] of ['2026-09-04', '2026-09-05', '2026-09-07', '2026-09-09'].entries())
      await addLesson(target, at + 1, day);
    await addLesson(await addClass(), 1, '2026-09-05');
    const signUp = () => desk1.call(enrolments.signUp, { studentId, classId: target.id });
    await signUp();
    await db
      .updateTable('enrolment')
      .set({ leaveTime: '2026-09-06 12:00:00' })
      .where('studentId', '=', studentId)
      .execute();
    await onAnotherDay(3, signUp);

    expect(await desk1.call(calendars.ofStudent, { studentId })).toMatchObject([
      {
        startDate: '2026-09-05',
        lessonTitle: '第2课',
        clazzId: target.id,
        endHour: 10,
        endMinute: 30,
      },
      { startDate: '2026-09-09' },
    ]);
    expect((await desk2.refusal(calendars.ofStudent, { studentId })).field).toBe('studentId');
  });

  test("a week runs from Monday to Sunday, within the reader's campuses", async () => {
    const teacherId = userIds.get('teacher2')!;
    const room = await admin.call(classrooms.add, {
      name: '画室',
      capacity: 30,
      schoolId: campus1,
    });
    const [here, there] = [await addClass(), await addClass({ schoolId: campus2 })];
    for (const [at, day] of ['2026-10-04', '2026-10-05', '2026-10-11', '2026-10-12'].entries())
      await addLesson(here, at + 1, day, { teacherId, classroomId: at === 1 ? room.id : null });
    await addLesson(there, 1, '2026-10-07', { teacherId });

    const daysFor = async (reader: typeof admin, whose: object) =>
      (await reader.call(calendars.week, { startDate: '2026-10-11', ...whose })).map(
        ({ startDate }) => startDate.slice(5),
      );
    expect(await daysFor(await world.as('teacher2'), { teacherId })).toEqual([
      '10-05',
      '10-07',
      '10-11',
    ]);
    expect(await daysFor(desk1, { teacherId })).toEqual(['10-05', '10-11']);
    expect(await daysFor(desk1, { classroomId: room.id })).toEqual(['10-05']);
    expect((await desk1.refusal(calendars.week, { startDate: '2026-10-11' })).message).toBe(
      '请选择教师或教室',
    );
    const options = await desk1.call(calendars.weekOptions, { schoolId: campus1 });
    expect(options.classrooms).toEqual([{ value: room.id, text: '画室' }]);
    expect(options.teachers.at(-1)?.value).toBe(userIds.get('manager1'));

    expect(await desk1.call(calendars.classroomNames, { classId: here.id })).toEqual(['画室']);
    expect(await desk1.call(calendars.teacherNames, { classId: here.id })).toHaveLength(1);
  });
});
