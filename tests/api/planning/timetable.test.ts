import { range } from 'es-toolkit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, type InputOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { insertRecord } from '@server/platform';
import { startSchedulingWorld } from '../../support/scenes/scheduling';

const world = await startSchedulingWorld();
const { admin, planner, desk1, campus1, campus2, campus3, userIds, addStudent, lessonsOf } = world;
const { termPlans, travels, classes, enrolments, imports, classrooms } = contract;
type Asking = InputOf<typeof termPlans.propose>;
type Fields = Parameters<typeof world.addClass>[0];

const teachersAt = async (schoolId: string) => {
  const { id: classId } = await world.addClass({ schoolId });
  const all = await admin.call(contract.terms.availability, { classId, resource: 'teacher' });
  await admin.call(classes.remove, { id: classId });
  return all.map(({ value }) => value);
};
const teacher = userIds.get('teacher1')!;
await world.db
  .insertInto('accountDepartment')
  .values({ userId: teacher, departmentId: campus2 })
  .onConflict((conflict) => conflict.doNothing())
  .execute();
const teachers = { [campus1]: await teachersAt(campus1), [campus2]: await teachersAt(campus2) };
const colleague = teachers[campus1]!.find((id) => id !== teacher)!;
const [small, large] = [await world.addRoom(10), await world.addRoom(30)];
await admin.call(classrooms.add, { name: '二楼', capacity: 30, schoolId: campus2 });

/** Each test has weeks of its own, so the lessons of one are in no other's way. */
function newTerm() {
  const startDate = addDays('2027-03-08', 70 * terms++);
  const dates = { startClassTime: startDate, startClassEndTime: addDays(startDate, 27) };
  const usual = { ...dates, lessonCount: 4, capacity: 10, teacherId: teacher };
  return {
    startDate,
    add: async (fields: Fields = {}) => (await world.addClass({ ...usual, ...fields })).id,
    addTaught: async (fields: Fields, from = '09:00', to = '10:00') => {
      const pattern = { startDate, goCourseBeginTime: from, goCourseEndTime: to };
      return (await world.addTerm({ ...usual, ...fields }, pattern)).id;
    },
  };
}
let terms = 0;

const saturday = (from: string, to: string) => [{ weekday: 6, from, to }];
const asking = (ids: string[], to = '12:00', more: Partial<Asking> = {}): Asking => ({
  classes: ids.map((clazzId) => ({ clazzId, minutes: 60 })),
  openings: saturday('09:00', to),
  ...more,
});
const propose = (...args: Parameters<typeof asking>) =>
  admin.call(termPlans.propose, asking(...args));
const startsOf = async (...args: Parameters<typeof asking>) =>
  (await propose(...args)).placements.map(({ startTime }) => startTime).toSorted();
const enrol = (classId: string, studentId: string) =>
  admin.call(enrolments.signUp, { classId, studentId });

test('a proposal keeps the teacher, leaves the break, says what is left out and saves nothing', async () => {
  const { add } = newTerm();
  const ids = [await add(), await add(), await add(), await add({ capacity: 31 })];
  const before = await admin.call(classes.get, { id: ids[0]! });
  const { placements, unplaced } = await propose(ids, '11:10', { gapMinutes: 10 });
  expect(placements.toSorted((a, b) => a.startTime.localeCompare(b.startTime))).toMatchObject([
    { weekday: 6, startTime: '09:00', endTime: '10:00', teacherId: teacher, classroomId: small.id },
    { weekday: 6, startTime: '10:10', endTime: '11:10', teacherId: teacher },
  ]);
  expect(unplaced.map(({ reason }) => reason)).toEqual([
    expect.stringMatching(/^可排课的时段里，教师都没有空。最接近的是周六 .*有“周末\d+班”的课/),
    '校区没有坐得下 31 人的教室',
  ]);
  expect(await admin.call(classes.get, { id: ids[0]! })).toEqual(before);
});

test('lessons block only on the days that the class would meet, and never its own', async () => {
  const { add, addTaught, startDate } = newTerm();
  const taught = await addTaught({ classroomId: large.id });
  const later = {
    startClassTime: addDays(startDate, 49),
    startClassEndTime: addDays(startDate, 69),
  };
  const [now, after] = [await add(), await add({ ...later, lessonCount: 1 })];
  expect(await startsOf([now], '11:00')).toEqual(['10:00']);
  expect(await startsOf([after], '10:00')).toEqual(['09:00']);
  expect((await propose([taught, after], '10:00')).placements).toMatchObject([
    { startTime: '09:00', classroomId: large.id },
    { startTime: '09:00' },
  ]);
});

test('a class without a teacher gets one who has taught the course, within their hours', async () => {
  const { add } = newTerm();
  const { id: courseId } = await admin.call(contract.courses.add, {
    title: '围棋',
    lessonPrice: 100,
    lessonCount: 4,
  });
  await add({ courseId, teacherId: colleague });
  const writer = { db: world.db, now: '2026-09-05 07:30:00', changes: [] };
  const openings = JSON.stringify(saturday('10:45', '12:00'));
  await insertRecord(writer, 'teacherHours', { teacherId: colleague, openings });
  const { placements } = await propose([await add({ courseId, teacherId: null })]);
  await world.db.deleteFrom('teacherHours').execute();
  expect(placements).toMatchObject([{ teacherId: colleague, startTime: '11:00' }]);
});

test('no lesson ends after the legal hour, pinned or not', async () => {
  const clazzId = await newTerm().add();
  const late = { openings: saturday('19:45', '22:00') };
  expect((await propose([clazzId], '', late)).unplaced[0]?.reason).toContain('晚于规定的 20:30');
  const time = { weekdays: [6], startTime: '20:00' };
  const pinned = { classes: [{ clazzId, minutes: 60, time, isPinned: true }] };
  expect((await propose([], '22:00', pinned)).unplaced[0]?.reason).toContain('晚于规定的 20:30');
});

test('a child has time to travel, and the other campus’s class is not named', async () => {
  const { add, addTaught } = newTerm();
  const there = await addTaught({ schoolId: campus2, className: '别处的班', teacherId: null });
  const [here, child] = [await add(), await addStudent({ name: '林小满' })];
  for (const classId of [here, there]) await enrol(classId, child.id);
  expect(await startsOf([here], '11:45')).toEqual(['10:45']);
  const ways = [{ id: campus1, minutes: 90 }];
  expect((await planner.refusal(travels.save, { schoolId: campus1, ways })).message).toContain(
    '没有权限',
  );
  await admin.call(travels.save, { schoolId: campus2, ways });
  expect(await planner.call(travels.list, { schoolId: campus1 })).toMatchObject([
    { id: campus2, minutes: 90 },
    { id: campus3, minutes: 45 },
  ]);
  const openings = saturday('10:00', '11:45');
  expect(
    (await planner.call(termPlans.propose, asking([here], '', { openings }))).unplaced,
  ).toEqual([
    {
      clazzId: here,
      reason:
        '可排课的时段里，都有学员另有课。最接近的是周六 10:00：学员林小满前后另有课，来不及赶路',
    },
  ]);
});

test('two classes swap their times without a clash being foreseen, and keep their lessons', async () => {
  const { addTaught } = newTerm();
  const [one, other] = [await addTaught({}), await addTaught({}, '10:00', '11:00')];
  const before = await lessonsOf(one);
  const time = { weekdays: [6], startTime: '10:00' };
  const classList = [
    { clazzId: one, minutes: 60, time, isPinned: true },
    { clazzId: other, minutes: 60 },
  ];
  const { placements } = await propose([], '11:00', { classes: classList });
  const titles = (await planner.consequences(termPlans.adopt, { placements })).map(
    (it) => it.title,
  );
  // The first says that the year's holidays are not yet known.
  expect(titles).toEqual(['请留意', '2 个已有学员或已排课的班会改变安排']);
  expect(await planner.call(termPlans.adopt, { placements })).toMatchObject({
    count: 8,
    clashes: [],
  });
  expect(await lessonsOf(one)).toMatchObject(before.map(({ id }) => ({ id, beginTime: '10:00' })));

  const clashing = [{ ...placements[0]!, startTime: '09:00', weekdays: undefined }];
  const [, foreseen] = await planner.consequences(termPlans.adopt, { placements: clashing });
  expect(foreseen?.title).toContain('会产生 4 处时间冲突');
});

test('a proposal is adopted whole or not at all', async () => {
  const { add } = newTerm();
  const ids = [await add(), await add()];
  const [first, second] = (await propose(ids)).placements;
  const refusalOf = async (change: object) =>
    (await planner.refusal(termPlans.adopt, { placements: [first!, { ...second!, ...change }] }))
      .message;
  expect(await refusalOf({ teacherId: userIds.get('desk1') })).toBe('该校区没有这位任课教师');
  expect(await refusalOf({ weekday: null, weekdays: null })).toContain('选择上课日');
  expect(await refusalOf({ version: 9 })).toContain('有过改动');
  expect(await lessonsOf(ids[0]!)).toEqual([]);
  await world.addLesson({ id: ids[1]!, schoolId: campus1 }, 1, '2026-09-01');
  expect(await refusalOf({})).toContain('已经开课');
});

test('a solve can be cancelled, and bad input is refused', async () => {
  const id = await newTerm().add();
  const refusalOf = async (input: Asking, by = admin) =>
    (await by.refusal(termPlans.propose, input)).message;
  await admin.call(imports.cancel, { jobId: 'given-up' });
  expect(await refusalOf(asking([id], '12:00', { jobId: 'given-up' }))).toBe('已取消排课');
  expect(await refusalOf(asking([id, id]))).toBe('班级不能重复');
  expect(await refusalOf(asking(range(501).map(String)))).toBe('一次最多排 500 个班');
  expect(await refusalOf(asking([id], '08:00'))).toBe('结束时间须晚于开始时间');
  expect(await refusalOf(asking([id]), desk1)).toContain('没有权限');
});

test('the clash rule accepts every proposal', async () => {
  const children = [];
  while (children.length < 4) children.push((await addStudent()).id);
  const anyClass = fc.record({
    schoolId: fc.constantFrom(campus1, campus2),
    teacherAt: fc.nat(2),
    capacity: fc.constantFrom(10, 20),
    daysLate: fc.nat(20),
    minutes: fc.constantFrom(45, 60, 90),
    timesAWeek: fc.constantFrom(1, 1, 2),
    studentIds: fc.subarray(children, { maxLength: 2 }),
  });
  const anySchool = fc.array(anyClass, { minLength: 8, maxLength: 10 });
  for (const school of fc.sample(anySchool, { seed: 25, numRuns: 3 })) {
    const { add, addTaught, startDate } = newTerm();
    await enrol(await addTaught({ classroomId: large.id }, '10:00', '11:00'), children[0]!);
    const asked = [];
    for (const { schoolId, teacherAt, capacity, daysLate, studentIds, ...wish } of school) {
      const teacherId = [teacher, null, teachers[schoolId]![0]][teacherAt];
      const startClassTime = addDays(startDate, daysLate);
      const clazzId = await add({ schoolId, teacherId, capacity, startClassTime });
      for (const studentId of studentIds) await enrol(clazzId, studentId);
      asked.push({ clazzId, ...wish });
    }
    const openings = [6, 7].map((weekday) => ({ weekday, from: '09:00', to: '14:00' }));
    const { placements } = await admin.call(termPlans.propose, { classes: asked, openings });
    expect(placements.length).toBeGreaterThan(3);
    expect((await admin.call(termPlans.adopt, { placements })).clashes).toEqual([]);
  }
});
