import { describe, expect, test } from 'vitest';
import { FAMILY_HEADER, type InputOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { SeatType } from '@shared/teaching';
import { nameForTerm } from '@shared/planning';
import { said } from '../../support/scenes/terms';
import { ApiUser } from '../../support/servers/api-user';
import { paidInFull, startWorld } from '../../support/servers/world';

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
const world = await startWorld();
const { campus1: schoolId, course, userIds, clock, addClass, addStudent } = world;
let { admin, desk1 } = world;

const spring = await admin.call(schoolTerms.add, {
  name: '2027 春季',
  startDate: '2027-02-21',
  endDate: '2027-06-30',
});
const termId = spring.id;
const teacherId = userIds.get('teacher1')!;

async function goTo(day: string) {
  clock.now = Date.parse(`${day}T10:00:00+08:00`);
  [admin, desk1] = [await world.as('admin'), await world.as('desk1')];
}

let hour = 7;
const addWeekly = (fields: Partial<InputOf<typeof classes.add>> = {}) =>
  addClass({
    goCourseWeekTime: '6',
    goCourseBeginTime: `${++hour}:00`,
    goCourseEndTime: `${hour}:45`,
    startClassTime: '2026-09-05',
    ...fields,
  });
const planOf = (id: string) => admin.call(rollovers.get, { id });
const draftOf = async (...sources: { id: string }[]) =>
  planOf(
    (await admin.call(rollovers.add, { schoolId, termId, classIds: sources.map(({ id }) => id) }))
      .id,
  );
async function publish(id: string, more = {}) {
  await admin.call(rollovers.publish, { id, version: (await planOf(id)).version, ...more });
  return (await planOf(id)).classes.map(({ classId }) => classId!);
}
const troublesOf = async (id: string) =>
  (await planOf(id)).classes.map(({ troubles }) => troubles.map(({ text }) => text));
async function join(classId: string, more = {}) {
  const { id: studentId } = await addStudent({}, desk1);
  await desk1.call(enrolments.signUp, { studentId, classId, ...more });
  return studentId;
}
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
      [admin, await world.as('manager1')].map((desk) => desk.send(rollovers.publish, seen)),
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

  test('can be taken back until something rests on it', async () => {
    const source = await addWeekly({ className: '丙' });
    const studentId = await join(source.id);
    const { id } = await draftOf(source);
    const before = await classCount();
    await publish(id);
    await admin.call(rollovers.takeBack, { id });
    expect([await classCount(), (await planOf(id)).publishTime]).toEqual([before, null]);

    const [classId = ''] = await publish(id);
    await desk1.call(enrolments.signUp, { studentId, classId });
    expect((await admin.refusal(rollovers.takeBack, { id })).message).toContain(
      '“2027春季 丙”已有学员报名',
    );
  });
});

test('renewals are followed child by child, and a place given up goes to the waiting list', async () => {
  const { familyInvitations, familyLinks, home, termRenewals } = contract;
  const where = { schoolId: world.campus3, termId };
  const source = await addWeekly({
    ...where,
    className: '戊',
    capacity: 5,
    teacherId: userIds.get('teacher5'),
  });
  const ids = [];
  for (const name of ['阿一', '波二', '陈三', '丁四', '鄂五']) {
    const { id: studentId } = await addStudent({ name, schoolId: where.schoolId }, admin);
    await admin.call(enrolments.signUp, { studentId, classId: source.id });
    ids.push(studentId);
  }
  const [stays, moves, quits, declines, wavers] = ids as [string, string, string, string, string];
  const { id } = await admin.call(rollovers.add, { ...where, classIds: source.id });
  const [classId = ''] = await publish(id);
  const otherHour = await addClass({
    ...where,
    className: '别的时间',
    startClassTime: '2027-03-01',
    startClassEndTime: '2027-06-01',
  });
  const { secret } = await admin.call(familyLinks.make, { studentId: declines });
  const parent = new ApiUser(world.url, undefined, { [FAMILY_HEADER]: secret });
  const invitations = () => parent.call(familyInvitations.invitations, { studentId: declines });
  const work = () => admin.call(home.work, where);
  expect(await invitations()).toEqual([]);

  await admin.call(enrolments.signUp, { studentId: stays, classId });
  await admin.call(enrolments.signUp, { studentId: moves, classId: otherHour.id });
  await admin.call(contract.classMoves.quit, {
    studentId: quits,
    classId: source.id,
    reason: '搬家',
  });
  const told = said(await admin.consequences(termRenewals.invite, { classIds: classId }));
  expect(told).toEqual(expect.arrayContaining(['邀请 2 名学员', '鄂五']));
  expect(told).not.toContain('丁四');
  await admin.call(termRenewals.invite, { classIds: classId });
  expect((await admin.refusal(termRenewals.invite, { classIds: classId })).message).toContain(
    '没有还要邀请的',
  );
  await admin.call(termRenewals.record, { classId, studentId: wavers, intention: 'thinking' });
  await admin.call(waiting.add, {
    classId,
    studentId: (await addStudent({ name: '候补生', schoolId: where.schoolId }, admin)).id,
  });

  await parent.call(familyInvitations.answerInvitation, {
    classId,
    studentId: declines,
    intention: 'leaving',
    reason: 'price',
  });
  expect(await invitations()).toMatchObject([{ intention: 'leaving', heldUntil: '2027-02-14' }]);
  expect(await work()).toMatchObject({ renewalAnswers: 1, classesToFill: 0 });
  const released = { classId, studentIds: declines };
  expect(said(await admin.consequences(termRenewals.release, released))).toContain(
    '候补生：2026-09-05 起候补',
  );
  await admin.call(termRenewals.release, released);
  expect(await work()).toMatchObject({ renewalAnswers: 0, classesToFill: 1 });

  expect(await admin.call(termRenewals.students, { classId })).toMatchObject([
    { standing: 'renewed', renewedInto: null },
    { standing: 'renewed', renewedInto: '别的时间' },
    { standing: 'leaving', note: '已离开原班级：搬家' },
    { standing: 'leaving', reason: 'price', heldUntil: null },
    { standing: 'thinking' },
  ]);
  const tally = { dueCount: 5, renewedCount: 2, leavingCount: 2, thinkingCount: 1 };
  expect(await admin.call(termRenewals.overview, where)).toMatchObject({
    teachers: [{ ...tally, name: source.teacherName }],
    courses: [{ ...tally, name: '创意美术' }],
  });

  await admin.call(termRenewals.hold, { ...released, lastDay: '2027-02-20' });
  expect(await invitations()).toMatchObject([{ heldUntil: '2027-02-20' }]);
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

  await goTo('2027-02-14');
  expect((await planOf(id)).leftoverCount).toBe(2);
  await admin.call(rollovers.carry, { id });
  expect([await arrearsOf(stayer), await arrearsOf(waverer)]).toEqual([500, 0]);
  expect(
    (await admin.call(contract.credit.balances, { studentId: waverer }))[0]?.creditAmount,
  ).toBe(150);
  expect(
    (await desk1.refusal(enrolments.signUp, { studentId: newcomer, classId })).message,
  ).toContain('为老学员保留');

  await goTo('2027-02-15');
  await desk1.call(enrolments.signUp, { studentId: newcomer, classId, seatId: seatIds[0] });
  expect(
    (await desk1.refusal(enrolments.signUp, { studentId: waverer, classId })).message,
  ).toContain('已满');
});
