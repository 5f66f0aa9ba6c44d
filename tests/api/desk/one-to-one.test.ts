import { beforeEach, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { startShop } from '../../support/scenes/shop';

const { bookings, calendars, classes, courses, leave, oneToOne, rollCalls, students, studentCare } =
  contract;
const shop = await startShop();
const { admin, desk1, manager, teacher, userIds, goToDate } = shop;
const piano = await admin.call(courses.add, {
  title: '钢琴',
  lessonPrice: 260,
  lessonCount: 20,
  isOneToOne: 1,
});
const room = await admin.call(contract.classrooms.add, {
  name: '琴房',
  capacity: 2,
  schoolId: shop.campus1,
});
beforeEach(() => goToDate('2026-09-05'));

async function pupil(beginTime: string, units = 10) {
  const sold = await shop.sell(await shop.addPack({ courseIds: [piano.id], units, giftUnits: 0 }));
  const { studentId } = sold;
  const slot = {
    teacherId: userIds.get('teacher1')!,
    classroomId: room.id,
    startDate: '2026-09-17',
    beginTime,
    endTime: beginTime.replace(':00', ':45'),
  };
  const asked = (fields = {}) => ({ studentId, courseId: piano.id, ...slot, ...fields });
  const coming = async () =>
    (await admin.call(bookings.list, { studentId, scope: 'coming' })).records;
  return {
    ...sold,
    name: (await desk1.call(students.get, { id: studentId })).name,
    slot,
    asked,
    book: (fields = {}) => desk1.call(oneToOne.add, asked(fields)),
    coming,
    times: async () =>
      (await coming()).map((one) => `${one.number} ${one.startDate.slice(5)} ${one.beginTime}`),
  };
}

test('weekly lessons go around holidays, are paid from the pack, and make no class that staff see', async () => {
  const counted = async () => [
    (await desk1.call(classes.list, {})).total,
    (await desk1.call(contract.home.summary, {})).openClassCount,
    (await desk1.call(bookings.openLessons, {})).length,
  ];
  const before = await counted();
  const child = await pupil('10:00');
  const { studentId, name } = child;
  await child.book({ lessonNumber: 3, unitsPerLesson: 2 });
  expect(await child.times()).toEqual(['1 09-17 10:00', '2 09-24 10:00', '3 10-08 10:00']);
  expect(await counted()).toEqual(before);
  expect(await desk1.call(bookings.balances, { studentId })).toMatchObject([
    { residueLessonNumber: 10, bookedNumber: 6 },
  ]);

  const [first, second] = await child.coming();
  const classId = first!.clazzId;
  const { id: other } = await shop.addStudent();
  for (const [call, input] of [
    [contract.enrolments.signUp, { classId, studentId: other }],
    [bookings.add, { classId, studentId: other, lessonIds: [first!.lessonId] }],
    [classes.add, { ...(await shop.addClass()), className: '琴班', courseId: piano.id }],
    [courses.edit, { id: piano.id, isOneToOne: 0 }],
  ] as const)
    expect((await admin.refusal(call, input)).message).toMatch(/一对一|班型/);

  const away = await desk1.call(leave.add, {
    studentId,
    lessonId: second!.lessonId,
    leaveDate: '2026-09-24',
  });
  expect(away).toMatchObject({ clazzName: `一对一 · ${name}`, state: 'single' });
  goToDate('2026-09-17');
  await teacher.call(rollCalls.save, { id: first!.lessonId });
  expect((await child.charge()).residueLessonNumber).toBe(8);
  await desk1.call(students.edit, { id: studentId, name: '林小琴' });
  expect((await desk1.call(calendars.ofStudent, { studentId }))[0]).toMatchObject({
    clazzName: '一对一 · 林小琴',
    mark: 'present',
  });
});

test('clashes of the teacher, the room and the child are shown before booking', async () => {
  const [one, other] = [await pupil('11:00'), await pupil('11:00')];
  await one.book();
  const kindsOf = async (asked: ReturnType<typeof one.asked>) =>
    (await desk1.call(oneToOne.preview, asked)).lessons[0]!.clashes.flatMap(({ kinds }) => kinds);
  expect(await kindsOf(other.asked())).toEqual(['teacher', 'classroom']);
  expect(await kindsOf(one.asked({ classroomId: null }))).toEqual(['teacher', 'student']);
  expect(await desk1.consequences(oneToOne.add, other.asked())).toMatchObject([
    { title: '会产生 1 处时间冲突' },
  ]);
  expect(await other.coming()).toEqual([]);
});

test('one lesson, or the rest of its weekly time, can be moved or cancelled', async () => {
  const child = await pupil('13:00');
  await child.book({ startDate: '2026-10-15', lessonNumber: 3 });
  await child.book({ startDate: '2026-10-27' });
  const move = async (at: number, fields: object) =>
    desk1.call(oneToOne.move, { id: (await child.coming())[at]!.id, ...child.slot, ...fields });
  await move(1, { startDate: '2026-10-23', beginTime: '14:00', endTime: '15:00', withRest: true });
  await move(0, { startDate: '2026-10-24' });
  expect(await child.times()).toEqual([
    '1 10-23 14:00',
    '2 10-24 13:00',
    '3 10-27 13:00',
    '4 10-30 14:00',
  ]);

  const [first] = await child.coming();
  const [told] = await shop.academic.consequences(contract.terms.postpone, {
    classId: first!.clazzId,
  });
  expect(told!.title).toContain('请通知家长');
  expect(await desk1.call(bookings.cancel, { id: first!.id, withRest: true })).toEqual({
    count: 2,
  });
  expect(await child.times()).toEqual(['1 10-24 13:00', '2 10-27 13:00']);
  await manager.call(studentCare.archive, { id: child.studentId });
  expect((await admin.send(classes.get, { id: first!.clazzId })).body!.success).toBe(false);
});

test('lessons beyond the pack are booked with a warning, and none without a pack', async () => {
  const child = await pupil('16:00', 2);
  const [warning] = await desk1.consequences(oneToOne.add, child.asked({ lessonNumber: 3 }));
  expect(warning!.affected[0]!.text).toContain('2026-10-08 起约的 1 节扣不了课时');
  await child.book({ lessonNumber: 2 });
  const why = async (fields: object) =>
    (await desk1.refusal(oneToOne.add, child.asked(fields))).message;
  expect(await why({ startDate: '2026-11-05' })).toContain('剩余的课时不够');
  expect(await why({ courseId: shop.course.id })).toContain('不是一对一');
  expect(await why({ startDate: '2026-09-01' })).toContain('不能早于今天');
  expect(await why({ endTime: '15:00' })).toContain('须晚于');

  const eager = await pupil('18:00', 2);
  await eager.book({ lessonNumber: 3 });
  expect((await eager.coming())[2]).toMatchObject({
    payment: { draws: [] },
    balances: [{ residueLessonNumber: 2, bookedNumber: 3 }],
  });
});

test('the lessons take the kept record’s name in a merge, and lose it when the child is anonymised', async () => {
  const child = await pupil('17:00', 1);
  await child.book();
  const kept = await shop.addStudent();
  await admin.call(studentCare.merge, { keptId: kept.id, duplicateId: child.studentId });
  const [lesson] = await desk1.call(calendars.ofStudent, { studentId: kept.id });
  expect(lesson!.clazzName).toBe(`一对一 · ${kept.name}`);

  goToDate('2026-09-17');
  await teacher.call(rollCalls.save, { id: lesson!.id });
  await admin.call(studentCare.anonymise, { id: kept.id, no: kept.no });
  expect((await admin.call(classes.get, { id: lesson!.clazzId })).className).not.toContain(
    kept.name,
  );
});

test("a child who is only taught one-to-one is among the campus's students", async () => {
  const counted = async () =>
    (await admin.call(contract.home.trends, {})).campuses!.find(({ id }) =>
      id.includes(shop.campus1),
    )!.students;
  const [before, child] = [await counted(), await pupil('06:00')];
  await child.book();
  await child.book({ startDate: '2026-09-18' });
  expect(await counted()).toBe(before + 1);
});
