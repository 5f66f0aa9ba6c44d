import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { said, startTerms } from '../../support/scenes/terms';

const school = await startTerms();
const { admin, academic, desk1, userIds, teacher1, teacher2 } = school;
const { addTerm, openClass, join, column, goToDay, dayOf } = school;
const { classes, scheduling, terms, classMoves, leave, calendars } = contract;

const classNow = (id: string) => admin.call(classes.get, { id });

test('a teacher from lesson N on is the class’s, and a past lesson’s can be corrected with its hours', async () => {
  const art = await openClass({}, { lessons: 4, beginTime: '06:00' });
  const classId = art.id;
  await art.call(1);
  await academic.call(terms.setTeacher, { classId, id: art.lesson(3), teacherId: teacher2 });
  expect(await column(classId, 'teacherId')).toEqual([null, null, teacher2, teacher2]);
  await academic.call(scheduling.setTeacher, { id: art.lesson(2), teacherId: teacher1 });
  expect(await classNow(classId)).toMatchObject({ teacherId: teacher2, nextTeacherName: '陆青禾' });
  await art.call(2);
  expect(await classNow(classId)).toMatchObject({ teacherId: teacher2, nextTeacherName: null });

  const correcting = { id: art.lesson(2), teacherId: teacher2 };
  expect(said(await academic.consequences(scheduling.correctTeacher, correcting))[1]).toContain(
    '90 分钟：从陆青禾转给',
  );
  await academic.call(scheduling.correctTeacher, correcting);
  const { records } = await admin.call(contract.reports.teacherHours, {});
  const minutesOf = (id: string) => records.find(({ teacherId }) => teacherId === id)?.minutes;
  expect([minutesOf(teacher1), minutesOf(teacher2)]).toEqual([undefined, 90]);
  expect(
    (await academic.refusal(scheduling.correctTeacher, { ...correcting, id: art.lesson(4) }))
      .message,
  ).toContain('这节课还没有上');
  expect(
    (
      await academic.refusal(scheduling.correctTeacher, {
        ...correcting,
        teacherId: userIds.get('desk1'),
      })
    ).message,
  ).toContain('该校区没有这位任课教师');
  expect((await desk1.refusal(scheduling.correctTeacher, correcting)).message).toContain(
    '没有权限',
  );
});

test('顺延 leaves leave, a guest and a stand-in on their day', async () => {
  const [{ classId, lesson }, other] = [
    await addTerm(14, { teacherId: teacher1 }),
    await addTerm(16),
  ];
  const [away, early, guest] = [await join(classId), await join(classId), await join(other.id)];
  const ask = (studentId: string, lessonId: string, leaveDate: string) =>
    desk1.call(leave.add, { studentId, lessonId, leaveDate });
  await ask(away, lesson(2), '2026-10-24');
  await ask(away, lesson(3), '2026-10-31');
  await ask(early, lesson(1), '2026-10-17');
  const { id } = await ask(guest, other.lesson(1), '2026-10-17');
  await desk1.call(leave.bookMakeUp, { id, lessonId: lesson(2) });
  await academic.call(scheduling.setTeacher, { id: lesson(3), teacherId: teacher2 });

  expect(await academic.consequences(terms.postpone, { classId })).toMatchObject([
    {
      title: expect.stringContaining('1 名学员的请假因改期而失效'),
      affected: [{ link: { id: early } }],
    },
  ]);
  await academic.call(terms.postpone, { classId });
  expect(await column(classId, 'teacherId')).toEqual([teacher1, teacher2, teacher1]);
  const marked = async (studentId: string) =>
    (await desk1.call(calendars.ofStudent, { studentId }))
      .filter(({ clazzId }) => clazzId === classId)
      .map(({ startDate, mark }) => [startDate, mark]);
  expect(await marked(away)).toEqual([
    ['2026-10-24', 'leave'],
    ['2026-10-31', 'leave'],
    ['2026-11-07', null],
  ]);
  expect(await marked(guest)).toEqual([['2026-10-24', 'makeUp']]);

  const back = { classId, id: lesson(1), startDate: '2026-10-17', startHour: 14, startMinute: 0 };
  await academic.call(scheduling.setDate, back);
  expect((await marked(early))[0]).toEqual(['2026-10-17', 'leave']);
});

test('顺延 keeps the teacher who has a weekday to themselves', async () => {
  const { classId, lesson } = await addTerm(
    17,
    { teacherId: teacher1, lessonCount: 4 },
    { goCourseWeekTime: '6,7' },
  );
  for (const number of [2, 4])
    await admin.call(scheduling.setTeacher, { id: lesson(number), teacherId: teacher2 });
  await admin.call(terms.postpone, { classId });
  expect(await column(classId, 'teacherId')).toEqual([teacher1, teacher2, teacher1, teacher2]);
});

test('a paid lesson whose roll was withdrawn can be unscheduled, and held again', async () => {
  const art = await openClass({}, { lessons: 1 });
  const studentId = await art.join();
  await art.call(1);
  await academic.call(contract.rollCalls.withdraw, { id: art.lesson(1) });
  await academic.call(scheduling.cancel, { id: art.lesson(1) });
  expect(await school.ledgerOf(studentId)).toMatchObject([{ lessons: 1 }, { lessons: -1 }]);
  const uses = await admin.call(contract.reports.uses, { startDate: dayOf(1), endDate: dayOf(1) });
  expect(uses.records.filter(({ lessonDate }) => !lessonDate)).toHaveLength(2);

  const id = await school.addLesson(art, 1, dayOf(1));
  await academic.call(contract.rollCalls.save, { id, marks: [] });
  expect(await school.usedBy(studentId)).toEqual([1]);
  await expect(
    school.db.updateTable('lessonUse').set({ classLessonId: id }).execute(),
  ).rejects.toThrow('append-only');
});

test('a calendar agrees with the rolls after a make-up, a suspension and a move', async () => {
  const [art, twin] = [
    await openClass({}, { lessons: 4 }),
    await openClass({}, { lessons: 4, beginTime: '14:00' }),
  ];
  const studentId = await art.join(null);
  const { id } = await art.askLeave(studentId, 1);
  await desk1.call(leave.bookMakeUp, { id, lessonId: twin.lesson(2) });
  const suspending = { studentId, classId: art.id, reason: '出游' };
  const during = (number: number) => ({
    ...suspending,
    firstDay: dayOf(number),
    lastDay: dayOf(number),
  });
  expect(said(await desk1.consequences(contract.suspensions.add, during(2)))[0]).toContain(
    '补课会被取消',
  );
  await art.call(1);
  await art.call(2, { [studentId]: 'late' });
  await twin.call(2);
  await desk1.call(contract.suspensions.add, during(3));
  // Marked as the lesson begins, and moved at the desk straight after.
  goToDay(4, 9);
  await art.call(4);
  await desk1.call(classMoves.change, { studentId, oldClassId: art.id, classId: twin.id });

  const shown = await desk1.call(calendars.ofStudent, { studentId });
  expect(shown.map((lesson) => [lesson.id, lesson.mark])).toEqual([
    [art.lesson(1), 'leave'],
    [art.lesson(2), 'late'],
    [twin.lesson(2), 'makeUp'],
    [art.lesson(4), 'present'],
    [twin.lesson(4), null],
  ]);
});

test('a teacher who sees only their own classes keeps one until their last lesson in it is over', async () => {
  const { classId, lesson } = await addTerm(18, { teacherId: teacher1 });
  await join(classId);
  const { id: roleId } = (await admin.call(contract.roles.all)).find(
    ({ roleCode }) => roleCode === 'teacher',
  )!;
  await admin.call(contract.roles.saveGrants, { roleId, ruleIds: 'rule:ownClasses' });
  await academic.call(terms.setTeacher, { classId, id: lesson(2), teacherId: teacher2 });
  expect(await column(classId, 'teacherId')).toEqual([teacher1, teacher2, teacher2]);
  goToDay(43, 18);
  await school.teacher.call(contract.rollCalls.save, { id: lesson(1), marks: [] });
  expect(await school.teacher.call(classes.get, { id: classId })).toMatchObject({
    teacherId: teacher2,
  });
  goToDay(44);
  expect((await school.teacher.refusal(classes.get, { id: classId })).message).toContain(
    '班级不存在',
  );
});

test('of two desks that postpone the same class, the second is told', async () => {
  const { classId } = await addTerm(18);
  const input = { classId, version: (await classNow(classId)).version };
  await academic.call(terms.postpone, input);
  expect((await admin.refusal(terms.postpone, input)).message).toContain('排到 2026-11-07');
});

test('so they are when the class is half scheduled, and its last day stays', async () => {
  const { classId, lesson } = await addTerm(7);
  await academic.call(scheduling.cancel, { id: lesson(3) });
  const { version, startClassEndTime } = await classNow(classId);
  const input = { classId, id: lesson(2), version };
  await academic.call(terms.postpone, input);
  const postponed = await classNow(classId);
  expect(postponed.startClassEndTime).toBe(startClassEndTime);
  expect((await admin.refusal(terms.postpone, input)).message).toContain('排到 2026-10-31');
  await admin.call(terms.postpone, { ...input, version: postponed.version });
});

test('a new teacher says whether a stand-in stays or goes', async () => {
  const { classId, lesson } = await addTerm(19, { teacherId: teacher1 });
  await admin.call(scheduling.setTeacher, { id: lesson(2), teacherId: teacher2 });
  const standIn = '第 2 节 2026-10-24：单文澈';
  const teacherId = userIds.get('teacher6')!;
  expect(said(await admin.consequences(classes.edit, { id: classId, teacherId }))).toEqual([
    '这些课节另有安排，不会跟着换',
    standIn,
  ]);
  expect(said(await admin.consequences(terms.setTeacher, { classId, teacherId }))).toEqual([
    '这些课节原来另有安排，也会一并更换',
    standIn,
  ]);
});
