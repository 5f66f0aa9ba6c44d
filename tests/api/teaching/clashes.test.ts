import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '@shared/platform';
import { findClashes } from '@shared/teaching';
import { contract } from '@shared/boot';
import { startSchedulingWorld } from '../../support/scenes/scheduling';

const world = await startSchedulingWorld();
const { db, admin, planner, campus1, campus2, userIds } = world;
const { addClass, addTerm, addLesson, addRoom, addStudent, lessonsOf } = world;
const { scheduling, terms, enrolments } = contract;
const [local, shared] = [userIds.get('teacher1')!, userIds.get('teacher2')!];

test("a teacher's clash at another campus is saved, named and flagged on both sides", async () => {
  const theirs = await addTerm({
    className: '滨江围棋班',
    schoolId: campus2,
    teacherId: shared,
    lessonCount: 1,
  });
  const { id: classId } = await addTerm(
    { teacherId: shared, lessonCount: 1 },
    { goCourseBeginTime: '14:00', goCourseEndTime: '15:00' },
  );
  const { id } = (await lessonsOf(classId))[0]!;
  const startAt = async (startMinute: number) =>
    (await planner.send(scheduling.setTime, { id, startHour: 10, startMinute })).body;

  const other = {
    clazzId: null,
    clazzName: '滨江围棋班',
    schoolName: '滨江校区',
    number: 1,
    startDate: '2026-09-05',
    beginTime: '09:00',
    endTime: '10:30',
  };
  const answer = await startAt(0);
  expect(answer).toMatchObject({ success: true, message: 'true' });
  expect(answer?.result).toEqual({
    count: 1,
    warnings: [],
    clashes: [{ id, number: 1, kinds: ['teacher'], studentNames: [], other }],
  });
  expect((await lessonsOf(theirs.id))[0]!.isClash).toBe(true);
  const offered = await planner.call(terms.availability, { classId, resource: 'teacher' });
  expect(offered.filter(({ busyCount }) => busyCount > 0)).toEqual([offered.at(-1)]);
  expect(offered.at(-1)!.value).toBe(shared);

  expect(await startAt(30)).toMatchObject({ message: '操作成功！', result: { clashes: [] } });
  expect((await lessonsOf(theirs.id))[0]!.isClash).toBe(false);
});

test("a student's clash names the student, but not their class at another campus", async () => {
  const { id: studentId } = await addStudent({ name: '何小满' });
  const pattern = { startDate: '2026-11-07' };
  const own = await addTerm({ lessonCount: 1 }, pattern);
  const away = await addTerm({ lessonCount: 1, schoolId: campus2 }, pattern);
  for (const { id: classId } of [own, away])
    await admin.call(enrolments.signUp, { studentId, classId });
  expect(await planner.call(scheduling.clashes, { classId: own.id })).toMatchObject([
    { kinds: ['student'], studentNames: ['何小满'], other: { clazzId: null, clazzName: null } },
  ]);
});

test('two schedulers who take one room at once both see the clash', async () => {
  const { id: classroomId } = await addRoom();
  const pattern = { startDate: '2026-12-05' };
  const pair = [
    await addTerm({ lessonCount: 1 }, pattern),
    await addTerm({ lessonCount: 1 }, pattern),
  ];
  const outcomes = await Promise.all(
    [admin, planner].map((user, index) =>
      user.call(terms.setClassroom, { classId: pair[index]!.id, classroomId }),
    ),
  );
  expect(outcomes.flatMap(({ clashes }) => clashes)).toHaveLength(1);
  for (const { id } of pair) expect(await lessonsOf(id)).toMatchObject([{ isClash: true }]);
});

test('the server finds what the rule finds among all lessons, however long they run', async () => {
  const rooms = [(await addRoom()).id, (await addRoom()).id, null];
  const students = [await addStudent(), await addStudent()];
  const lesson = fc.record({
    day: fc.nat(12).map((days) => addDays('2027-03-01', days)),
    beginTime: fc.constantFrom('00:00', '09:00', '10:30', '23:30'),
    minutes: fc.constantFrom(30, 90, 120, 9999),
    teacherId: fc.constantFrom(local, shared, null, null),
    classroomId: fc.constantFrom(...rooms),
  });
  const drawn = fc.sample(fc.array(lesson, { minLength: 1, maxLength: 3 }), {
    seed: 5,
    numRuns: 20,
  });
  const classIds = [];
  for (const [index, term] of drawn.entries()) {
    const target = await addClass({ schoolId: index % 2 ? campus1 : campus2 });
    classIds.push(target.id);
    const student = students[index % 3];
    if (student) await admin.call(enrolments.signUp, { studentId: student.id, classId: target.id });
    for (const [number, columns] of term.entries())
      await addLesson(target, number + 1, columns.day, columns);
  }

  const all = (await Promise.all(classIds.map((id) => lessonsOf(id)))).flat();
  const places = await db.selectFrom('enrolment').selectAll().execute();
  const ownIds = classIds.filter((_id, index) => index % 2);
  const own = (await Promise.all(ownIds.map((id) => lessonsOf(id, planner)))).flat();
  const expected = findClashes(own, all, places).map(({ lesson: { id }, other, kinds }) =>
    [id, other.startDate, other.beginTime, other.number, kinds].join(),
  );
  const found = own.flatMap(({ clashes }) =>
    clashes.map(({ id, other, kinds }) =>
      [id, other.startDate, other.beginTime, other.number, kinds].join(),
    ),
  );
  expect(found.toSorted()).toEqual(expected.toSorted());
  for (const kind of ['teacher', 'classroom', 'student']) expect(found.join()).toContain(kind);
});
