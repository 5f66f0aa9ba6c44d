import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { saturdays, startSchedulingWorld } from '../../support/scenes/scheduling';

const world = await startSchedulingWorld();
const { admin, planner, desk1, campus2, campus3, userIds } = world;
const { addClass, addTerm, addRoom, addStudent, lessonsOf } = world;
const { terms, holidays, classes, enrolments } = contract;

const daysOf = async (classId: string) =>
  (await lessonsOf(classId)).map(({ startDate }) => startDate.slice(5));

test('twelve Saturdays skip the holidays and the make-up school day, as previewed', async () => {
  const { id: classId } = await addClass();
  const preview = await planner.call(terms.preview, { classId, ...saturdays });
  expect(preview.skipped).toEqual([
    { day: '2026-09-26', reason: '中秋放假' },
    { day: '2026-10-03', reason: '国庆节放假' },
    { day: '2026-10-10', reason: '国庆节调休上学' },
  ]);
  expect([preview.warnings, await daysOf(classId)]).toEqual([[], []]);

  await planner.call(terms.generate, { classId, ...saturdays });
  expect(await daysOf(classId)).toEqual(preview.lessons.map(({ startDate }) => startDate.slice(5)));
  expect(await planner.call(classes.get, { id: classId })).toMatchObject({
    startClassTime: '2026-09-05',
    startClassEndTime: '2026-12-12',
    goCourseWeekTime: '6',
    scheduledLessonCount: 12,
  });
  expect((await planner.refusal(terms.generate, { classId, ...saturdays })).message).toBe(
    '所有课节都已排好',
  );
});

test('a year without a notice gives a warning, and a bad pattern a refusal', async () => {
  const pattern = { classId: (await addClass()).id, ...saturdays };
  const { warnings } = await planner.call(terms.preview, { ...pattern, startDate: '2098-12-01' });
  expect(warnings).toEqual([
    expect.stringContaining('2098 年'),
    expect.stringContaining('2099 年'),
  ]);
  expect((await planner.call(holidays.year, { year: 2098 })).warnings).toEqual([warnings[0]]);
  for (const [field, value] of Object.entries({
    startDate: '2026-09-04',
    goCourseWeekTime: '',
    goCourseEndTime: '09:00',
  })) {
    expect((await planner.refusal(terms.generate, { ...pattern, [field]: value })).field).toBe(
      field,
    );
  }
});

test('lessons from one on are pushed back over the holidays, once however often it is sent', async () => {
  const { id: classId } = await addTerm({ lessonCount: 4 });
  const input = { classId, id: (await lessonsOf(classId))[1]!.id, requestId: 'push' };
  await planner.call(terms.postpone, input);
  await planner.call(terms.postpone, input);
  expect(await daysOf(classId)).toEqual(['09-05', '09-19', '10-17', '10-24']);
  expect((await planner.call(classes.get, { id: classId })).startClassEndTime).toBe('2026-10-24');
});

test("a campus's own calendar overrides the statutory one, at that campus alone", async () => {
  const campus = { schoolId: campus3 };
  const earlier = await addTerm({ ...campus, lessonCount: 3 });
  await admin.call(holidays.set, {
    ...campus,
    startDate: '2026-09-10',
    endDate: '2026-09-13',
    dayKind: 'holiday',
    name: '装修',
  });
  await admin.call(holidays.set, {
    ...campus,
    startDate: '2026-09-26',
    dayKind: 'open',
    name: '中秋',
  });
  expect(await daysOf((await addTerm({ ...campus, lessonCount: 3 })).id)).toEqual([
    '09-05',
    '09-19',
    '09-26',
  ]);
  expect(await daysOf((await addTerm({ lessonCount: 3 })).id)).toEqual(['09-05', '09-12', '09-19']);
  const year = () => admin.call(holidays.year, { ...campus, year: 2026 });
  expect((await year()).affected).toMatchObject([{ day: '2026-09-12', clazzId: earlier.id }]);

  const autumn = { startDate: '2026-09-01', endDate: '2026-09-30' };
  expect((await planner.refusal(holidays.reset, { ...campus, ...autumn })).message).toContain(
    '校区不存在',
  );
  await planner.call(holidays.reset, { isForAll: true, ...autumn });
  expect((await year()).days.filter(({ isOwn }) => isOwn)).toHaveLength(5);
  await admin.call(holidays.reset, { isForAll: true, ...autumn });
  expect((await year()).days.filter(({ isOwn }) => isOwn)).toEqual([]);
  expect(
    (await admin.refusal(holidays.reset, { ...campus, ...autumn, endDate: '2026-08-31' })).message,
  ).toContain('结束日期不能早于开始日期');
});

test('a change to the remaining lessons leaves those that were held', async () => {
  const [before, after] = [userIds.get('teacher1')!, userIds.get('teacher2')!];
  const { id: classId } = await addTerm(
    { lessonCount: 3, teacherId: before },
    { startDate: '2026-08-29', isBackfill: true },
  );
  const room = await addRoom();
  await planner.call(terms.setTeacher, { classId, teacherId: after });
  await planner.call(terms.setClassroom, {
    classId,
    id: (await lessonsOf(classId))[2]!.id,
    classroomId: room.id,
  });
  expect((await lessonsOf(classId)).map((row) => [row.teacherId, row.classroomId])).toEqual([
    [before, null],
    [after, null],
    [after, room.id],
  ]);
  expect(await planner.call(classes.get, { id: classId })).toMatchObject({
    teacherId: after,
    classroomId: room.id,
  });

  await planner.call(terms.cancel, { classId });
  expect(await daysOf(classId)).toEqual(['08-29']);
  await planner.call(terms.generate, { classId, ...saturdays, goCourseWeekTime: '7' });
  expect(await daysOf(classId)).toEqual(['08-29', '09-06', '09-13']);
});

test('a copy has the next term scheduled and its students unpaid, but no teacher who has left', async () => {
  const teacherId = userIds.get('teacher6')!;
  const source = await addTerm({ lessonCount: 2, lessonPrice: 99.5, teacherId });
  await desk1.call(enrolments.signUp, { studentId: (await addStudent()).id, classId: source.id });
  await admin.call(contract.users.edit, { id: teacherId, selecteddeparts: campus2 });
  const input = {
    classId: source.id,
    className: '下一期',
    startClassTime: '2026-09-13',
    withLessons: true,
    withStudents: true,
  };
  const { id, warnings } = await planner.call(terms.copy, input);
  expect(warnings).toEqual([expect.stringContaining('贺星野')]);
  expect(await daysOf(id)).toEqual(['09-19', '10-17']);
  expect(await planner.call(classes.get, { id })).toMatchObject({
    lessonPrice: 99.5,
    studentNumber: 1,
    teacherId: null,
  });
  expect((await admin.call(contract.charges.list, {})).total).toBe(0);

  const bare = { ...input, withLessons: false, withStudents: false };
  expect(await planner.consequences(terms.copy, bare)).toMatchObject([
    { title: '这个校区同期已有同名的班级', affected: [{ link: { to: 'class', id } }] },
    { title: '请留意' },
  ]);
  const nextYear = { ...bare, startClassTime: '2027-09-13' };
  expect(await planner.consequences(terms.copy, nextYear)).toMatchObject([{ title: '请留意' }]);

  await world.denyPlanner('clazz:signUp');
  expect((await planner.refusal(terms.copy, { ...input, className: '不该有' })).message).toContain(
    '没有权限',
  );
  expect((await admin.call(classes.list, { keyword: '不该有' })).total).toBe(0);
});

test('a term that starts in the past needs the right to record past lessons', async () => {
  await world.denyPlanner('clazz:backfill');
  const { id: classId } = await addClass();
  expect(
    (
      await planner.refusal(terms.generate, {
        classId,
        ...saturdays,
        startDate: '2026-08-01',
        isBackfill: true,
      })
    ).message,
  ).toContain('没有权限');
  expect(await daysOf(classId)).toEqual([]);
});
