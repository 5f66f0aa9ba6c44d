import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { accepting, said, startTerms } from '../../support/scenes/terms';

const school = await startTerms();
const { admin, academic, desk1, desk2, campus1, campus2, teacher2 } = school;
const { addClass, addStudent, addTerm, join, column, goToDay } = school;
const { classes, scheduling, terms, enrolments, classMoves, calendars, lessons } = contract;

let rooms = 0;
const addRoom = (seatTemplateId?: string) =>
  admin.call(contract.classrooms.add, {
    name: `教室${++rooms}`,
    capacity: 20,
    schoolId: campus1,
    seatTemplateId,
  });

test('every route to a new clash shows it first, and an old one is not asked about again', async () => {
  const { id: classroomId } = await addRoom();
  const busy = await addTerm(10, { className: '甲班', teacherId: teacher2, classroomId });
  const { classId, lesson } = await addTerm(10);
  const editing = { id: classId, teacherId: teacher2, classroomId };
  const found = await admin.consequences(classes.edit, editing);
  expect(found).toMatchObject([{ title: '会产生 3 处时间冲突' }]);
  expect(found[0]!.affected[0]).toEqual({
    text: expect.stringMatching(/^第 1 节教师、教室冲突：.+ 甲班 2026-10-17 10:00–11:00$/),
    link: { to: 'schedule', id: busy.id },
  });
  expect(await admin.consequences(terms.setClassroom, { classId, classroomId })).toHaveLength(1);
  expect(
    await admin.consequences(scheduling.setTeacher, { id: lesson(1), teacherId: teacher2 }),
  ).toHaveLength(1);
  expect(await column(classId, 'teacherId')).toEqual([null, null, null]);

  await admin.call(classes.edit, { ...editing, ...accepting(found) });
  expect(
    await admin.consequences(scheduling.setTime, { id: lesson(1), startHour: 10, startMinute: 5 }),
  ).toEqual([]);
});

test('a new weekly time says that the scheduled lessons stay', async () => {
  const { id } = await addTerm(10);
  expect(said(await admin.consequences(classes.edit, { id, goCourseWeekTime: '7' }))[0]).toBe(
    '已排好的课不会跟着改时间',
  );
});

test('joining a class that overlaps their own is shown, but not the class that is left for it', async () => {
  const [own, twin, later] = [
    await addTerm(11, { className: '乙班' }),
    await addTerm(11),
    await addTerm(12),
  ];
  const studentId = await join(own.id);
  const overlap = expect.stringContaining('乙班，2026-10-17 11:00–12:00 起 3 节');
  const wanted = { studentId, classId: twin.id };
  expect(said(await desk1.consequences(enrolments.signUp, wanted))).toContainEqual(overlap);
  expect(
    said(
      await desk1.consequences(enrolments.signUpWithoutSeat, {
        classId: twin.id,
        studentIds: studentId,
      }),
    ),
  ).toContainEqual(overlap);
  expect(await desk1.consequences(enrolments.signUp, { studentId, classId: later.id })).toEqual([]);
  expect(
    said(await desk1.consequences(classMoves.change, { ...wanted, oldClassId: later.id })),
  ).toContainEqual(overlap);
  expect(await desk1.consequences(classMoves.change, { ...wanted, oldClassId: own.id })).toEqual(
    [],
  );
});

test("another campus's overlapping class is not named", async () => {
  const [far, near] = [await addTerm(11, { schoolId: campus2 }), await addTerm(11)];
  const { id: studentId } = await addStudent();
  await admin.call(enrolments.signUp, { studentId, classId: far.id });
  const [found] = await desk1.consequences(enrolments.signUp, { studentId, classId: near.id });
  expect(found!.affected).toEqual([{ text: expect.stringContaining('的其他班级') }]);
  await admin.call(enrolments.signUp, { studentId, classId: near.id });
  expect(await desk2.call(calendars.ofStudent, { studentId })).toHaveLength(3);
});

test('the last place is not given past the waiting list unseen', async () => {
  const { id: classId } = await addClass({ capacity: 1 });
  await join(classId);
  const [first, second, walkIn] = [await addStudent(), await addStudent(), await addStudent()];
  for (const { id } of [first, second])
    await desk1.call(contract.waiting.add, { classId, studentId: id });
  await admin.call(classes.edit, { id: classId, capacity: 2 });
  const signUp = ({ id }: { id: string }) =>
    desk1.consequences(enrolments.signUp, { classId, studentId: id });
  for (const jumper of [walkIn, second])
    expect(await signUp(jumper)).toMatchObject([{ affected: [{ link: { id: first.id } }] }]);
  expect(await signUp(first)).toEqual([]);
  await admin.call(classes.edit, { id: classId, capacity: 4 });
  expect(await signUp(walkIn)).toEqual([]);
});

test('a closed day is shown for a lesson and a template, and once accepted is settled', async () => {
  const { classId, lesson } = await addTerm(10);
  const moving = { classId, id: lesson(1), startDate: '2026-10-03', startHour: 10, startMinute: 0 };
  const found = await academic.consequences(scheduling.setDate, moving);
  expect(said(found)).toEqual(['这些课排在了停课日', '第 1 节 2026-10-03：国庆节放假']);
  await academic.call(scheduling.setDate, { ...moving, ...accepting(found) });
  expect((await admin.call(contract.holidays.lessons, {})).total).toBe(0);

  const { id: courseId } = await admin.call(contract.courses.add, {
    title: '陶艺',
    lessonPrice: 100,
    lessonCount: 1,
  });
  const { id: lessonId } = await admin.call(lessons.add, {
    courseId,
    title: '拉坯',
    sortNo: 1,
    petal: 0,
  });
  const scope = { courseId, schoolId: campus1 };
  const { id: courseTableId } = await admin.call(contract.timetables.add, {
    ...scope,
    name: '秋季',
  });
  const drag = (startDate: string) =>
    admin.consequences(contract.timetables.addEvent, {
      ...scope,
      courseTableId,
      lessonId,
      startDate,
    });
  expect(said(await drag('2026-10-10'))).toContain('2026-10-10：国庆节调休上学');
  expect(await drag('2026-10-17')).toEqual([]);
});

test('a new room or layout keeps the seats that fit, and going back restores the rest', async () => {
  const draw = (count: number) =>
    admin.call(contract.seats.save, {
      schoolId: campus1,
      templateName: `${count} 座`,
      seats: Array.from({ length: count }, (_, at) => ({ x: at + 1, y: 1, type: 0 })),
    });
  const [wide, narrow] = [await draw(2), await draw(1)];
  const [old, small] = [await addRoom(wide.id), await addRoom(narrow.id)];
  const { classId } = await addTerm(13, { classroomId: old.id });
  const { seats } = await admin.call(contract.seats.plan, { id: wide.id });
  const ids = [await join(classId, seats[0]!.id), await join(classId, seats[1]!.id)];
  const seating = async () => {
    const roster = await desk1.call(enrolments.roster, { classId });
    return ids.map((id) => roster.find((member) => member.id === id)!.seatName);
  };

  for (const found of [
    await admin.consequences(classes.edit, { id: classId, classroomId: small.id }),
    await admin.consequences(terms.setClassroom, { classId, classroomId: small.id }),
    await admin.consequences(contract.classrooms.edit, { id: old.id, seatTemplateId: narrow.id }),
  ])
    expect(found).toMatchObject([{ affected: [{ link: { id: ids[1] } }] }]);
  await admin.call(classes.edit, { id: classId, classroomId: small.id });
  expect(await seating()).toEqual(['1排1座', null]);
  expect(await admin.consequences(classes.edit, { id: classId, classroomId: old.id })).toEqual([]);
  expect(await seating()).toEqual(['1排1座', '1排2座']);
});

test('reordering a course leaves what was taught, with or without a roll, and shows the rest', async () => {
  goToDay(1, 7);
  const { id: courseId } = await admin.call(contract.courses.add, {
    title: '书法',
    lessonPrice: 100,
    lessonCount: 3,
  });
  const written = [];
  for (const [at, title] of ['横', '竖', '撇'].entries())
    written.push(await admin.call(lessons.add, { courseId, title, sortNo: at + 2, petal: 0 }));
  const { classId, className, lesson } = await addTerm(10, { courseId });
  await admin.call(scheduling.cancel, { id: lesson(2) });
  goToDay(44);
  const reordering = { id: written[2]!.id, sortNo: 1 };
  expect(said(await admin.consequences(lessons.edit, reordering))).toEqual([
    '这些还没上的课会换成别的课节',
    `梧桐路校区 ${className}：第 3 节`,
  ]);
  await admin.call(lessons.edit, reordering);
  const { records } = await admin.call(scheduling.catalogue, { classId });
  expect(records.map(({ title }) => title)).toEqual(['横', '撇', '竖']);
  expect(
    said(await admin.consequences(lessons.edit, { id: written[0]!.id, title: '点' })),
  ).toContain(`梧桐路校区 ${className}：第 1 节`);
});
