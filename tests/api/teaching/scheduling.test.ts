import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { insertRecord } from '@server/platform';
import { startSchedulingWorld } from '../../support/scenes/scheduling';

const world = await startSchedulingWorld();
const { admin, planner, desk1, campus1, campus2, userIds } = world;
const { addClass, addTerm, addLesson, addRoom, addStudent, lessonsOf } = world;
const { scheduling, classes, classrooms, classTeachers } = contract;
const nine = { startHour: 9, startMinute: 0, lessonDuration: 90 };
const [teacher1, teacher2] = [userIds.get('teacher1')!, userIds.get('teacher2')!];

const unscheduledOf = async (classId: string) =>
  (await planner.call(scheduling.unscheduled, { classId })).records;

test("a timetable's dates are applied one at a time or all at once, and the rest explained", async () => {
  const writer = { db: world.db, now: '2026-09-01 09:00:00', changes: [] };
  const { id: courseId } = await admin.call(contract.courses.add, {
    title: '围棋',
    lessonPrice: 1,
    lessonCount: 4,
  });
  const addTimetable = (campusId: string) =>
    insertRecord(writer, 'timetable', { campusId, courseId, name: '秋季' });
  const [timetableId, foreign] = [await addTimetable(campus1), await addTimetable(campus2)];
  for (const [sortNo, day] of ['2026-09-01', '2026-09-12', '2026-09-19'].entries()) {
    const lesson = { courseId, title: `棋理${sortNo + 1}`, sortNo, petal: 0, minutes: 45 };
    const lessonId = await insertRecord(writer, 'lesson', lesson);
    const beginTime = sortNo === 2 ? '14:00' : null;
    await insertRecord(writer, 'timetableEvent', {
      campusId: campus1,
      timetableId,
      lessonId,
      day,
      beginTime,
      minutes: 60,
    });
  }
  const { id: classId } = await addClass({
    courseId,
    goCourseBeginTime: '09:00',
    goCourseEndTime: '10:30',
  });
  const { id } = (await unscheduledOf(classId))[1]!;
  expect((await planner.refusal(scheduling.applyDate, { id, classId })).message).toContain(
    '没有日期',
  );
  expect(
    (await admin.refusal(scheduling.chooseTimetable, { classId, courseTableId: foreign })).message,
  ).toContain('该校区的这门课程没有这张课程表');
  await planner.call(scheduling.chooseTimetable, { classId, courseTableId: timetableId });
  expect((await planner.call(classes.get, { id: classId })).courseTableId).toBe(timetableId);

  await planner.call(scheduling.applyDate, { id, classId });
  expect((await planner.refusal(scheduling.applyDate, { id, classId })).message).toContain(
    '这节课已经排过了',
  );
  expect(await planner.call(scheduling.applyDates, { classId })).toMatchObject({
    count: 1,
    warnings: ['1 节没有排：课程表上的日期早于今天', '1 节没有排：课程表上没有日期'],
  });
  expect((await desk1.call(scheduling.catalogue, { classId })).records).toMatchObject([
    { title: '棋理1', startDate: null, scheduled: null },
    { title: '棋理2', startDate: '2026-09-12', beginTime: '09:00', lessonDuration: 90 },
    { title: '棋理3', startDate: '2026-09-19', beginTime: '14:00', lessonDuration: 60 },
    { title: '第4课', scheduled: null },
  ]);
  expect(await desk1.call(scheduling.get, { id, classId })).toMatchObject({
    endHour: 10,
    endMinute: 30,
  });
  expect(await desk1.call(scheduling.catalogueEntry, { id, classId })).toMatchObject({ number: 2 });
});

test('bad dates, times and durations get their messages and change nothing', async () => {
  const { id: classId } = await addTerm({ lessonCount: 2 });
  const before = await lessonsOf(classId);
  const good = { id: before[1]!.id, classId, startDate: '2026-09-13', ...nine };
  for (const [bad, message] of [
    [{ startDate: '' }, '请选择上课日期!'],
    [{ startDate: '2026-09-04' }, '日期不能早于今天!'],
    [{ startDate: '2027-02-30' }, '不是有效的日期'],
    [{ startDate: '9999-12-31' }, '不能晚于 2099 年'],
    [{ startHour: '' }, '请输入时!'],
    [{ startHour: 24 }, '0 到 23'],
    [{ startMinute: null }, '请输入分钟!'],
    [{ startMinute: 60 }, '0 到 59'],
    [{ lessonDuration: 10_000 }, '1 到 9999'],
  ] as const) {
    expect((await planner.refusal(scheduling.setDate, { ...good, ...bad })).message).toContain(
      message,
    );
  }
  expect((await planner.refusal(scheduling.setTeacher, good)).message).toBe('请选择任课教师!');
  expect((await planner.refusal(scheduling.setClassroom, good)).message).toBe('请选择教室!');
  const stranger = { ...good, teacherId: userIds.get('teacher3') };
  expect((await planner.refusal(scheduling.setTeacher, stranger)).field).toBe('teacherId');
  const cramped = { ...good, classroomId: (await addRoom(19)).id };
  expect((await planner.refusal(scheduling.setClassroom, cramped)).message).toContain(
    '最多容纳 19',
  );
  expect(await lessonsOf(classId)).toEqual(before);
});

test("a moved lesson keeps its date in any time zone, and the class's last day follows it", async () => {
  const { id: classId } = await addTerm({ lessonCount: 2 });
  const { id } = (await lessonsOf(classId))[1]!;
  await planner.call(scheduling.setDate, { id, classId, startDate: '2027-03-06', ...nine });
  await planner.call(scheduling.setTime, { id, startHour: 0, startMinute: 5 });
  expect((await lessonsOf(classId))[1]).toMatchObject({
    startDateTime: '2027-03-06 00:05:00',
    endTime: '01:35',
  });
  expect((await planner.call(classes.get, { id: classId })).startClassEndTime).toBe('2027-03-06');
});

test('a lesson that is overdue or has had its roll called cannot be changed', async () => {
  const target = await addClass();
  const overdue = await addLesson(target, 1, '2026-09-04');
  const called = await addLesson(target, 2, '2026-09-05', { rollCallTime: '2026-09-05 07:00:00' });
  await addLesson(target, 3, '2026-09-05', { beginTime: '06:00' });
  const classId = target.id;
  for (const id of [overdue, called]) {
    const input = { id, classId, startDate: '2026-10-17', ...nine, teacherId: teacher1 };
    for (const call of [
      scheduling.setDate,
      scheduling.setTime,
      scheduling.setTeacher,
      contract.terms.postpone,
    ]) {
      expect((await planner.refusal(call, input)).message).toMatch(/已过期|已点名/);
    }
  }
  expect((await planner.refusal(scheduling.cancel, { id: called })).message).toContain(
    '不能再修改或取消',
  );
  expect((await lessonsOf(classId)).map(({ isOverdue }) => isOverdue)).toEqual([true, true, false]);
  expect((await planner.call(scheduling.finished, { classId })).total).toBe(2);
  expect(await planner.call(classes.get, { id: classId })).toMatchObject({
    heldLessonCount: 2,
    scheduledLessonCount: 3,
  });
  expect((await admin.refusal(classes.remove, target)).message).toBe('点过名的班级不能删除');
});

test('an edit of a class cannot contradict its lessons, and deleting it takes them along', async () => {
  const [own, other] = [await addRoom(30), await addRoom(20)];
  const { id } = await addTerm({ lessonCount: 3, classroomId: own.id, teacherId: teacher1 });
  const [, second] = await lessonsOf(id);
  await planner.call(scheduling.setClassroom, { id: second!.id, classroomId: other.id });
  for (const [field, value] of Object.entries({
    lessonCount: 2,
    capacity: 21,
    startClassTime: '2026-09-01',
    startClassEndTime: '2026-12-01',
    schoolId: campus2,
  })) {
    const cleared = field === 'schoolId' && { classroomId: null, teacherId: null };
    expect((await admin.refusal(classes.edit, { id, [field]: value, ...cleared })).field).toBe(
      field,
    );
  }
  expect((await admin.refusal(classrooms.edit, { id: other.id, capacity: 19 })).message).toContain(
    '不能少于',
  );
  expect(
    (await admin.refusal(classrooms.edit, { id: other.id, schoolId: campus2 })).message,
  ).toContain('已有班级使用该教室');
  expect((await admin.refusal(classrooms.remove, other)).message).toContain(
    '有班级使用的教室不能删除',
  );

  const next = await addRoom();
  await planner.call(classes.edit, { id, classroomId: next.id, teacherId: teacher2 });
  expect((await lessonsOf(id)).map((row) => [row.classroomId, row.teacherId])).toEqual([
    [next.id, teacher2],
    [other.id, teacher2],
    [next.id, teacher2],
  ]);
  await planner.call(classes.remove, { id });
  await admin.call(classrooms.remove, other);
});

test('a class with students keeps its lessons when its deletion is refused', async () => {
  const { id: classId } = await addTerm({ lessonCount: 2 });
  const { id: studentId } = await addStudent();
  await desk1.call(contract.enrolments.signUp, { studentId, classId });
  expect((await admin.refusal(classes.remove, { id: classId })).message).toContain(
    '已有学员报名的班级不能删除',
  );
  expect(await lessonsOf(classId)).toHaveLength(2);
  expect(await desk1.call(classes.ofStudent, { studentId })).toMatchObject([{ id: classId }]);
});

test('an academic-affairs teacher is assigned from the campus, and their load counted', async () => {
  const { id } = await addClass({
    className: '春季班',
    startClassTime: '2028-03-01',
    startClassEndTime: '2028-06-01',
  });
  await desk1.call(contract.enrolments.signUp, { studentId: (await addStudent()).id, classId: id });
  expect((await planner.refusal(classTeachers.assign, { id })).message).toBe('请选择教务老师!');
  expect(
    (await planner.refusal(classTeachers.assign, { id, classTeacherId: userIds.get('jiaowu2') }))
      .message,
  ).toContain('该校区没有这位教务老师');
  await planner.call(classTeachers.assign, { id, classTeacherId: userIds.get('jiaowu1')! });
  const loads = async (filter: object) => (await planner.call(classTeachers.loads, filter)).records;
  expect(await loads({ startDate: '2028-06-01' })).toMatchObject([
    { classTeacherName: '顾远山', classCount: 0 },
    { classTeacherName: '苏念慈', className: '春季班', classNumber: 1, studentNumber: 1 },
  ]);
  expect(await loads({ classTeacherName: '苏' })).toMatchObject([
    { classNames: expect.stringContaining('春季班') },
  ]);
  expect(await loads({ endDate: '2028-02-29', classTeacherName: '苏' })).toMatchObject([
    { classCount: 0 },
  ]);
});

test('recording a past lesson, and taking one back, need their own right', async () => {
  const { id: classId } = await addClass();
  const input = {
    id: (await unscheduledOf(classId))[0]!.id,
    classId,
    ...nine,
    startDate: '2026-08-29',
  };
  const early = await planner.refusal(scheduling.backfill, { ...input, startDate: '2026-09-06' });
  expect(early.message).toBe('日期不能晚于今天!');
  await planner.call(scheduling.backfill, input);
  expect(await planner.call(classes.get, { id: classId })).toMatchObject({
    startClassTime: '2026-08-29',
    classState: 2,
  });

  await world.denyPlanner('clazz:backfill');
  const { id } = (await lessonsOf(classId))[0]!;
  expect((await planner.refusal(scheduling.cancel, { id })).message).toContain('不能再修改');
  await admin.call(scheduling.cancel, { id });
  expect((await planner.refusal(scheduling.backfill, input)).message).toContain('没有权限');
  expect(await lessonsOf(classId)).toEqual([]);
});
