import { describe, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { SeatType } from '@shared/teaching';
import { nameForTerm } from '@shared/planning';
import { startRolloverWorld } from '../../support/scenes/rollover';
import { said } from '../../support/scenes/terms';
import { paidInFull } from '../../support/servers/world';

const {
  calendars,
  charges,
  classes,
  classrooms,
  courses,
  enrolments,
  rollovers,
  schoolTerms,
  seats,
  waiting,
} = contract;
const world = await startRolloverWorld();
const { admin, academic, manager, desk1, course, userIds } = world;
const { schoolId, termId, teacherId, addClass, addStudent, goTo } = world;
const { addWeekly, addSpringClass, planOf, draftOf, publish, join } = world;

const troublesOf = async (id: string) =>
  (await planOf(id)).classes.map(({ troubles }) => troubles.map(({ text }) => text));
const classCount = async () => (await admin.call(classes.list, {})).total;

describe('terms', () => {
  test('the next is suggested by the Spring Festival, and none overlaps another', async () => {
    expect(await admin.call(schoolTerms.suggest)).toEqual({
      name: '2027 暑假',
      startDate: '2027-07-01',
      endDate: '2027-08-31',
    });
    const summer = await admin.call(schoolTerms.add, await admin.call(schoolTerms.suggest));
    expect(await admin.call(schoolTerms.suggest)).toMatchObject({
      name: '2027 秋季',
      endDate: '2028-01-05',
    });
    const { message } = await admin.refusal(schoolTerms.edit, {
      id: summer.id,
      startDate: '2027-06-30',
    });
    expect(message).toBe('与“2027 春季”（2027-02-21 至 2027-06-30）重叠');
  });

  test('a class is of the term in which it begins and of those that it runs through, not one that it only spills into', async () => {
    const named = (className: string, startClassTime: string, startClassEndTime: string) =>
      addClass({ className, startClassTime, startClassEndTime, schoolId: world.campus2 });
    await named('顺延', '2026-09-05', '2027-02-27');
    await named('全年', '2026-09-05', '2027-06-26');
    await named('短期', '2027-06-01', '2027-06-20');
    const { records } = await admin.call(classes.list, { termId });
    expect(records.map(({ className }) => className)).toEqual(['短期', '全年']);
  });
});

test.each([
  ['2026秋季 美术A班', '2027春季 美术A班'],
  ['美术26年暑期班', '美术2027春季班'],
  ['围棋第二期班', '围棋2027春季班'],
  ['书法乙班', '2027春季 书法乙班'],
])('%s is followed by %s', (name, next) => expect(nameForTerm(name, '2027 春季')).toBe(next));

describe('a draft', () => {
  test('steps up, opens nothing until it is published, and then has every lesson around the holidays', async () => {
    const next = await admin.call(courses.add, { title: '素描', lessonPrice: 180, lessonCount: 8 });
    await admin.call(courses.edit, { id: course.id, nextCourseId: next.id });
    const source = await addWeekly({ className: '2026秋季 创意美术A班', teacherId });
    const before = await classCount();
    const {
      id,
      classes: [row],
    } = await draftOf(source);
    await admin.call(courses.edit, { id: course.id, nextCourseId: null });
    expect(row).toMatchObject({
      name: '2027春季 素描A班',
      lessonPrice: 180,
      lessonCount: 8,
      troubles: [],
    });
    await admin.call(rollovers.editClasses, { id, ids: [row!.id], priceRise: 10.5 });
    expect(await classCount()).toBe(before);

    expect(said(await admin.consequences(rollovers.publish, await planOf(id)))).toEqual(
      expect.arrayContaining([
        '新开 1 个班，共 8 节课，2027-02-27 至 2027-04-24',
        '2027春季 素描A班：150.00 → 190.50 元',
      ]),
    );
    const [classId = ''] = await publish(id);
    expect(await admin.call(classes.get, { id: classId })).toMatchObject({
      courseId: next.id,
      teacherId,
      lessonPrice: 190.5,
    });
    const days = (await admin.call(calendars.ofClass, { classId })).map(({ startDate }) =>
      startDate.slice(5),
    );
    expect(days).toEqual(['02-27', '03-06', '03-13', '03-20', '03-27', '04-10', '04-17', '04-24']);
    expect(
      (await admin.refusal(rollovers.add, { schoolId, termId, classIds: source.id })).message,
    ).toContain('不能结转');
  });

  test('is published whole or not at all, as it was seen, and once', async () => {
    const {
      id,
      version,
      classes: rows,
    } = await draftOf(
      await addWeekly(),
      await addClass({ className: '无时间', startClassTime: '2026-09-05' }),
    );
    const before = await classCount();
    expect((await admin.refusal(rollovers.publish, { id, version })).message).toBe(
      '还不能发布：“2027春季 无时间”还没有上课时间',
    );
    await admin.call(rollovers.editClasses, {
      id,
      ids: rows.map((row) => row.id),
      weekdays: '3',
      beginTime: '17:00',
    });
    expect((await admin.refusal(rollovers.publish, { id, version })).message).toContain(
      '刚刚有改动',
    );
    expect(await classCount()).toBe(before);

    const seen = await planOf(id);
    const answers = await Promise.all(
      [admin, manager].map((desk) => desk.send(rollovers.publish, seen)),
    );
    expect(answers.filter(({ body }) => body?.success)).toHaveLength(1);
    expect(await classCount()).toBe(before + 2);
  });

  test('shows a child in two classes at once, which the solver parts while it leaves a pinned class alone', async () => {
    await admin.call(classrooms.add, { name: '空教室', capacity: 30, schoolId });
    const [one, other] = [
      await addWeekly({ className: '甲', teacherId }),
      await addWeekly({ className: '乙', teacherId: userIds.get('teacher2') }),
    ];
    await desk1.call(enrolments.signUp, { studentId: await join(one.id), classId: other.id });
    const { id, classes: rows } = await draftOf(one).then(() => draftOf(other));
    const ids = rows.map((row) => row.id);
    await admin.call(rollovers.editClasses, { id, ids, weekdays: '7', beginTime: '09:00' });
    await admin.call(rollovers.editClasses, { id, ids: ids.slice(1), isPinned: true });
    expect(await troublesOf(id)).toEqual([
      ['学员与“2027春季 乙”冲突 12 节'],
      ['学员与“2027春季 甲”冲突 12 节'],
    ]);

    const { version, placements } = await admin.call(rollovers.solve, { id });
    expect(placements[1]).toMatchObject({ weekdays: '7', beginTime: '09:00' });
    expect((await troublesOf(id)).flat()).toHaveLength(2);
    await admin.call(rollovers.place, { id, version, placements });
    expect(await troublesOf(id)).toEqual([[], []]);
    await admin.call(rollovers.remove, { id });
  });

  test("takes a class's time from its lessons if it names none, and says when one hour cannot stand for two", async () => {
    const source = await addClass({ startClassTime: '2026-09-05', teacherId });
    for (const [index, day] of ['09-09', '09-12', '09-16', '09-19'].entries())
      await world.addLesson(source, index + 1, `2026-${day}`, {
        beginTime: index % 2 ? '09:00' : '18:30',
        minutes: 60,
      });
    const { id, classes: rows } = await draftOf(source);
    expect(rows).toMatchObject([{ weekdays: '3,6', beginTime: '18:30', minutes: 60 }]);
    expect(await troublesOf(id)).toEqual([[expect.stringContaining('周三 18:30、周六 09:00')]]);
    await admin.call(rollovers.remove, { id });
  });

  test('can be taken back until something rests on it', async () => {
    const source = await addWeekly({ className: '丙' });
    const studentId = await join(source.id);
    const { id } = await draftOf(source);
    const before = await classCount();
    await academic.call(rollovers.publish, await planOf(id));
    await academic.call(rollovers.takeBack, { id });
    expect([await classCount(), (await planOf(id)).publishTime]).toEqual([before, null]);

    const [classId = ''] = await publish(id);
    await desk1.call(enrolments.signUp, { studentId, classId });
    expect((await admin.refusal(rollovers.takeBack, { id })).message).toContain(
      '“2027春季 丙”已有学员报名',
    );
  });
});

test('places and seats are held until their day, and what is left pays for the renewal', async () => {
  const drawn = [1, 2].map((x) => ({ x, y: 1, type: SeatType.normal }));
  const layout = await admin.call(seats.save, { templateName: '一排', schoolId, seats: drawn });
  const room = await admin.call(classrooms.add, {
    name: '小间',
    capacity: 2,
    schoolId,
    seatTemplateId: layout.id,
  });
  const seatIds = (await admin.call(seats.plan, { id: layout.id })).seats.map((seat) => seat.id);
  const source = await addWeekly({ className: '丁', capacity: 2, classroomId: room.id });
  const stayer = await join(source.id, {
    seatId: seatIds[1],
    charge: { ...paidInFull, lessonNumber: 2, practicalAmount: 300 },
  });
  const waverer = await join(source.id, {
    seatId: seatIds[0],
    charge: { ...paidInFull, lessonNumber: 1, practicalAmount: 150 },
  });
  const { id } = await draftOf(source);
  const [classId = ''] = await publish(id, { carriesLeftovers: true });
  const arrearsOf = async (studentId: string) =>
    (await admin.call(charges.list, { studentId })).records[0]?.arrearsAmount;
  expect(await admin.call(classes.get, { id: classId })).toMatchObject({
    studentNumber: 0,
    heldNumber: 2,
  });

  const { id: newcomer } = await addStudent();
  const refused = await desk1.refusal(enrolments.signUp, { studentId: newcomer, classId });
  expect(refused.message).toContain('有 2 个为老学员保留到 2027-02-14');
  await desk1.call(waiting.add, { studentId: newcomer, classId });
  const renewal = { studentId: stayer, classId, charge: { ...paidInFull, practicalAmount: 1000 } };
  expect(
    (await desk1.refusal(enrolments.signUp, { ...renewal, seatId: seatIds[0] })).message,
  ).toContain('已被选走');
  expect(said(await desk1.consequences(enrolments.signUp, renewal)).join()).not.toContain('候补');
  expect(
    (await desk1.call(enrolments.roster, { classId })).map(({ seatName }) => seatName),
  ).toEqual(['1排2座']);

  goTo('2027-02-14');
  expect((await planOf(id)).leftoverCount).toBe(2);
  await admin.call(rollovers.carry, { id });
  expect([await arrearsOf(stayer), await arrearsOf(waverer)]).toEqual([500, 0]);
  expect(
    (await admin.call(contract.credit.balances, { studentId: waverer }))[0]?.creditAmount,
  ).toBe(150);
  expect(
    (await desk1.refusal(enrolments.signUp, { studentId: newcomer, classId })).message,
  ).toContain('为老学员保留');

  goTo('2027-02-15');
  await desk1.call(enrolments.signUp, { studentId: newcomer, classId, seatId: seatIds[0] });
  expect(
    (await desk1.refusal(enrolments.signUp, { studentId: waverer, classId })).message,
  ).toContain('已满');
});

test('what is left pays for a part of a term at another hour, and stays for a booked make-up or a refund', async () => {
  const { leave, moneyRules, refunds, rollCalls } = contract;
  const source = await addWeekly({ startClassTime: '2027-02-16', startClassEndTime: '2027-02-16' });
  const lessonId = await world.addLesson(source, 1, '2027-02-16');
  const otherHour = await addSpringClass();
  const charge = { ...paidInFull, lessonNumber: 2, practicalAmount: 300 };
  const [renewer, visitor, asker] = [
    await join(source.id, { charge }),
    await join(source.id, { charge }),
    await join(source.id, { charge }),
  ];
  const away = (studentId: string) =>
    desk1.call(leave.add, { studentId, lessonId, leaveDate: '2027-02-16' });
  await away(renewer);
  await desk1.call(leave.bookMakeUp, {
    id: (await away(visitor)).id,
    lessonId: await world.addLesson(otherHour, 1, '2027-03-01'),
  });
  const { id } = await draftOf(source);
  await publish(id);
  const part = { ...paidInFull, lessonNumber: 10, practicalAmount: 1000 };
  await desk1.call(enrolments.signUp, { studentId: renewer, classId: otherHour.id, charge: part });

  goTo('2027-02-17');
  await admin.call(rollCalls.save, { id: lessonId, marks: [] });
  await admin.call(moneyRules.edit, { approvalAbove: 100 });
  const [asked] = (await desk1.call(charges.list, { studentId: asker })).records;
  await desk1.call(refunds.add, { chargeId: asked!.id, reason: '搬家' });
  expect(said(await manager.consequences(rollovers.carry, { id }))).toEqual(
    expect.arrayContaining([
      expect.stringContaining('欠费从 500.00 变为 200.00 元，有 1 节请假还没补'),
      expect.stringContaining('约好的补课还没有上'),
      expect.stringContaining('正在申请退费'),
    ]),
  );
  await manager.call(rollovers.carry, { id });
  expect((await manager.refusal(rollovers.carry, { id })).message).toContain(
    '剩下的 2 人还不能结转',
  );
});
