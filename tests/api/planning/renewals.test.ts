import { describe, expect, test } from 'vitest';
import { FAMILY_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import { startRolloverWorld } from '../../support/scenes/rollover';
import { said } from '../../support/scenes/terms';
import { ApiUser } from '../../support/servers/api-user';
import { paidInFull } from '../../support/servers/world';

const { charges, classes, classMoves, courses, enrolments, rollovers, termRenewals, waiting } =
  contract;
const world = await startRolloverWorld();
const { admin, academic, desk1, clock, userIds } = world;
const { termId, teacherId, addClass, addStudent } = world;
const { addWeekly, addSpringClass, draftOf, publish, join } = world;

const heldIn = (...classIds: string[]) =>
  Promise.all(classIds.map(async (id) => (await admin.call(classes.get, { id })).heldNumber));
const standingsIn = async (classId: string) =>
  (await desk1.call(termRenewals.students, { classId })).map(({ standing }) => standing);
/** Gives the classes that follow them, in the same order. */
async function rollOver(...sources: { id: string }[]) {
  let id = '';
  for (const source of sources) ({ id } = await draftOf(source));
  return publish(id);
}
async function parentOf(studentId: string) {
  const { secret } = await admin.call(contract.familyLinks.make, { studentId });
  return new ApiUser(world.url, undefined, { [FAMILY_HEADER]: secret });
}

test('two records of one child are left with one held place, until the later day', async () => {
  const first = await addWeekly();
  const [keptId, duplicateId] = [await join(first.id), await join(first.id)];
  const [classId = ''] = await rollOver(first);
  await desk1.call(termRenewals.hold, { classId, studentIds: duplicateId, lastDay: '2027-02-20' });
  await desk1.call(classMoves.quit, { studentId: duplicateId, classId: first.id });
  await admin.call(contract.studentCare.merge, { keptId, duplicateId });
  expect(await heldIn(classId)).toEqual([1]);
  expect(await desk1.call(termRenewals.students, { classId })).toMatchObject([
    { heldUntil: '2027-02-20' },
  ]);
});

test('renewals are followed child by child, and a place given up goes to the waiting list', async () => {
  const { familyInvitations, home } = contract;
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
  const parent = await parentOf(declines);
  const invitations = () => parent.call(familyInvitations.invitations, { studentId: declines });
  const work = () => admin.call(home.work, where);
  expect(await invitations()).toEqual([]);

  await admin.call(enrolments.signUp, { studentId: stays, classId });
  await admin.call(enrolments.signUp, { studentId: moves, classId: otherHour.id });
  await admin.call(classMoves.quit, {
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
  await admin.call(classes.edit, { id: classId, capacity: 4 });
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
    { standing: 'leaving', departure: '已离开原班级：搬家' },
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

describe('a held place', () => {
  test('is given up by a renewal at another hour, before publishing or after', async () => {
    const [source, otherHour] = [await addWeekly(), await addSpringClass()];
    const [early, late] = [await join(source.id), await join(source.id)];
    await desk1.call(enrolments.signUp, { studentId: early, classId: otherHour.id });
    const [classId = ''] = await rollOver(source);
    expect(await heldIn(classId)).toEqual([1]);
    const renewal = { studentId: late, classId: otherHour.id };
    expect(await desk1.consequences(enrolments.signUp, renewal)).toMatchObject([
      { title: expect.stringContaining('原先保留的名额') },
    ]);
    await desk1.call(enrolments.signUp, renewal);
    expect(await heldIn(classId)).toEqual([0]);
  });

  test('stays, and the renewal is counted once, when a child renews one of two classes of a course', async () => {
    const [one, other] = [await addWeekly(), await addWeekly()];
    const studentId = await join(one.id);
    await desk1.call(enrolments.signUp, { studentId, classId: other.id });
    const [first = '', second = ''] = await rollOver(one, other);
    await desk1.call(enrolments.signUp, { studentId, classId: first });
    expect([await standingsIn(first), await standingsIn(second)]).toEqual([
      ['renewed'],
      ['silent'],
    ]);
    expect(await heldIn(first, second)).toEqual([0, 1]);
  });

  test("follows a change of class, and a change into next term's is a renewal", async () => {
    const [one, other] = [await addWeekly(), await addWeekly()];
    const studentId = await join(one.id);
    const [first = '', second = ''] = await rollOver(one, other);
    await desk1.call(classMoves.change, { studentId, oldClassId: one.id, classId: other.id });
    expect(await heldIn(first, second)).toEqual([0, 1]);
    await desk1.call(classMoves.change, { studentId, oldClassId: other.id, classId: second });
    expect([await standingsIn(first), await standingsIn(second)]).toEqual([[], ['renewed']]);
  });

  test('is known to a smaller class, the offline desk, a repeat purchase and the solver', async () => {
    const [one, other] = [await addWeekly({ capacity: 2 }), await addWeekly()];
    const studentId = await join(one.id, { charge: paidInFull });
    const classmate = await join(one.id);
    await desk1.call(enrolments.signUp, { studentId, classId: other.id });
    const { id, classes: rows } = await draftOf(one).then(() => draftOf(other));
    const { id: courseId } = await admin.call(courses.add, {
      title: '水彩',
      lessonPrice: 150,
      lessonCount: 12,
    });
    await admin.call(rollovers.editClasses, { id, ids: rows[0]!.id, courseId });
    const [first = '', second = ''] = await publish(id);

    expect((await admin.refusal(classes.edit, { id: first, capacity: 1 })).message).toContain(
      '保留着 2 个名额',
    );
    expect((await desk1.call(contract.offline.copy)).prices.classes).toContainEqual(
      expect.objectContaining({ id: first, freePlaces: 0, holderIds: [studentId, classmate] }),
    );
    const [charge] = (await desk1.call(charges.list, { studentId })).records;
    const again = await desk1.call(contract.renewals.propose, { studentId, chargeId: charge!.id });
    expect(again.nextClasses[0]?.id).toBe(first);

    const teacherIds = [teacherId, userIds.get('teacher2')];
    const { unplaced } = await admin.call(contract.termPlans.propose, {
      classes: [first, second].map((clazzId, index) => ({
        clazzId,
        minutes: 60,
        teacherId: teacherIds[index],
      })),
      openings: [{ weekday: 1, from: '09:00', to: '10:00' }],
    });
    expect(unplaced).toMatchObject([{ reason: expect.stringContaining('学员') }]);
  });
});

test("a family's answer keeps the desk's note, and gives way to leaving the class and to the desk's no", async () => {
  const { answerInvitation, invitations } = contract.familyInvitations;
  const source = await addWeekly({ capacity: 1 });
  const studentId = await join(source.id);
  const [classId = ''] = await rollOver(source);
  const [parent, child] = [await parentOf(studentId), { classId, studentId }];
  const listed = () => desk1.call(termRenewals.students, { classId });
  const { fullClasses } = await parent.call(contract.familyChoices.bookingChoices, { studentId });
  expect(fullClasses.map(({ id }) => id)).not.toContain(classId);

  await desk1.call(termRenewals.invite, { classIds: classId });
  await desk1.call(termRenewals.record, { ...child, intention: 'thinking', note: '周五再打' });
  await parent.call(answerInvitation, { ...child, intention: 'willing' });
  expect(await listed()).toMatchObject([
    { standing: 'willing', isFromFamily: true, note: '周五再打' },
  ]);

  clock.now += 60_000;
  await desk1.call(enrolments.signUp, child);
  await desk1.call(classMoves.quit, { ...child, reason: '搬家' });
  expect(await listed()).toMatchObject([
    { standing: 'leaving', departure: '续班后又退了班：搬家' },
  ]);
  expect(await parent.call(invitations, { studentId })).toEqual([]);

  await desk1.call(termRenewals.record, { ...child, intention: 'leaving', reason: 'price' });
  const { message } = await parent.refusal(answerInvitation, { ...child, intention: 'willing' });
  expect(message).toContain('不用答复');
});

test('a class that a data rule hides is not named as the one renewed into', async () => {
  const { dataRules, roles } = contract;
  const source = await addWeekly({ teacherId });
  const studentId = await join(source.id);
  const [classId = ''] = await rollOver(source);
  await desk1.call(enrolments.signUp, { studentId, classId: (await addSpringClass()).id });
  const [rule] = await admin.call(dataRules.ofPage, { permissionId: 'menu:classes' });
  const role = (await admin.call(roles.all)).find(({ roleCode }) => roleCode === 'academic');
  await admin.call(roles.saveGrants, { roleId: role!.id, ruleIds: rule!.id });
  const own = world.db.updateTable('class').where('id', 'in', [source.id, classId]);
  await own.set({ teacherId: userIds.get('jiaowu1') }).execute();
  expect(await academic.call(termRenewals.students, { classId })).toMatchObject([
    { standing: 'renewed', renewedInto: '别的班' },
  ]);
});
