import { expect, test } from 'vitest';
import { CellIndex } from '@shared/teaching';
import { contract } from '@shared/boot';
import { startTill, usualOrder } from '../../support/scenes/money';

const { desk1, desk2, admin, academic, teacher, openClass, dayOf, goToDay, usedBy, ...till } =
  await startTill();
const { add, resume, withdraw, list } = contract.suspensions;
const { enrolments, leave, notices, classMoves } = contract;
const { present, suspended, notTaken } = CellIndex;

/** A class of two, and the means to suspend the first. */
async function pair(order = {}, fields = {}) {
  const art = await openClass(fields);
  const [studentId, classmate] = [await art.join(order), await art.join()];
  const place = { studentId, classId: art.id };
  const request = (first: number, last?: number) => ({
    ...place,
    firstDay: dayOf(first),
    lastDay: last ? dayOf(last) : null,
    reason: '骨折',
  });
  const suspend = (first: number, last?: number) => desk1.call(add, request(first, last));
  return { art, studentId, classmate, place, request, suspend };
}

const rollOf = async (id: string) =>
  (await academic.call(contract.rollCalls.get, { id })).entries.map(({ studentId }) => studentId);

test.each([0, 1])('in charge mode %i, the days suspended use no lessons', async (chargeMode) => {
  const { art, studentId, classmate, suspend } = await pair({ chargeMode });
  await suspend(2, 3);
  expect(await rollOf(art.lesson(2))).toEqual([classmate]);
  for (const number of [1, 2, 3, 4]) await art.call(number);

  expect([await usedBy(studentId), await usedBy(classmate)]).toEqual([[2], [4]]);
  expect(await art.cellsOf(studentId)).toEqual([
    present,
    suspended,
    suspended,
    present,
    notTaken,
    notTaken,
  ]);
  const calendar = await desk1.call(contract.calendars.ofStudent, { studentId });
  expect(calendar.map(({ number }) => number)).toEqual([1, 4, 5, 6]);
});

test('the place is kept, and both lists show the suspension until it is over', async () => {
  const { art, studentId, suspend } = await pair({}, { capacity: 2 });
  await suspend(2, 3);
  async function shown() {
    const roster = await teacher.call(enrolments.roster, { classId: art.id });
    const { records } = await desk1.call(enrolments.classesOfStudent, { studentId });
    return [roster.find(({ id }) => id === studentId)!, records[0]!].map(
      (row) => row.suspension?.state,
    );
  }

  expect(await shown()).toEqual(['planned', 'planned']);
  goToDay(3);
  expect(await shown()).toEqual(['active', 'active']);
  const newcomer = { studentId: (await till.addStudent()).id, classId: art.id };
  expect((await desk1.refusal(enrolments.signUp, newcomer)).message).toContain('已满');
  goToDay(4);
  expect(await shown()).toEqual([undefined, undefined]);
  expect((await desk1.call(list, { studentId })).records).toMatchObject([
    { state: 'ended', reason: '骨折' },
  ]);
});

test('nothing changes who belonged on a roll that has been called', async () => {
  const { art, studentId, request, suspend } = await pair();
  await art.call(1);
  expect((await desk1.refusal(add, request(1))).message).toBe(
    '2026-09-05 的课已经点名，停课最早从 2026-09-06 开始',
  );
  const { id } = await suspend(2);
  await art.call(2);
  await art.call(3);
  expect((await desk1.refusal(withdraw, { id })).message).toContain(
    '2026-09-07 的课已按停课点过名',
  );
  expect((await desk1.refusal(resume, { id, resumeDay: dayOf(3) })).message).toContain(
    '最早 2026-09-08 复课',
  );

  expect(await desk1.call(resume, { id, resumeDay: dayOf(4) })).toMatchObject({
    lastDay: dayOf(3),
  });
  await art.call(4);
  expect((await desk1.refusal(resume, { id, resumeDay: dayOf(6) })).message).toContain('不能延长');
  expect(await usedBy(studentId)).toEqual([2]);
});

test('a mistaken one is withdrawn, after its roll if that has been called', async () => {
  const { art, studentId, suspend } = await pair();
  const { id } = await suspend(1);
  await art.call(1);
  await academic.call(contract.rollCalls.withdraw, { id: art.lesson(1) });
  await desk1.call(withdraw, { id });
  await art.call(1);
  expect(await usedBy(studentId)).toEqual([1]);
  expect((await desk1.call(list, { studentId })).total).toBe(0);
});

test.each([
  [{ reason: ' ' }, '请输入停课原因!'],
  [{ lastDay: '2026-09-05' }, '最后一天不能早于停课日期'],
  [{ firstDay: '2026-09-04' }, '停课日期不能早于报名日期 2026-09-05'],
  [{ firstDay: '2026-11-29' }, '停课日期不能晚于结课日期 2026-11-28'],
  [{ studentId: 'other' }, '该学员不在这个班级，可能刚刚已经退班或转班'],
])('%j is refused: %s', async (fault, message) => {
  const { request } = await pair();
  expect((await desk1.refusal(add, { ...request(2), ...fault })).message).toBe(message);
});

test('suspensions of one place follow one another, even from two desks at once', async () => {
  const { studentId, request, suspend } = await pair();
  await Promise.all([desk1.send(add, request(1, 2)), admin.send(add, request(1, 2))]);
  const { records } = await desk1.call(list, { studentId });
  expect(records).toHaveLength(1);
  const { id } = records[0]!;
  expect((await desk1.refusal(add, request(5))).message).toContain('已办理停课');
  expect((await desk1.refusal(resume, { id, resumeDay: dayOf(1) })).message).toContain(
    '请撤销停课',
  );
  expect((await desk2.refusal(withdraw, { id })).message).toContain('不存在');

  goToDay(4);
  expect((await desk1.refusal(add, request(2))).message).toContain('上一次停课');
  await suspend(4);
  expect((await desk1.refusal(resume, { id, resumeDay: dayOf(6) })).message).toContain('最近一次');
});

test('leave and make-ups on those days are dropped, and no more are offered', async () => {
  const host = await openClass({}, { beginTime: '14:00' });
  const { art, studentId, place, suspend } = await pair();
  const [before, , after] = [
    await art.askLeave(studentId, 1),
    await art.askLeave(studentId, 3),
    await art.askLeave(studentId, 5),
  ];
  await desk1.call(leave.bookMakeUp, { id: before.id, lessonId: host.lesson(2) });
  await desk1.call(leave.bookMakeUp, { id: after.id, lessonId: host.lesson(6) });
  await suspend(2, 4);

  expect(await desk1.call(leave.ofStudent, place)).toMatchObject([
    { number: 1, state: 'open' },
    { number: 5, state: 'booked' },
  ]);
  expect((await desk1.call(leave.lessons, place)).map(({ number }) => number)).toEqual([1, 5, 6]);
  const choices = await desk1.call(leave.makeUpChoices, { id: before.id });
  expect(new Set(choices.map(({ startDate }) => startDate))).toEqual(new Set([dayOf(1), dayOf(5)]));
});

test('the family is not called to a lesson on those days', async () => {
  const { art, classmate, place, suspend } = await pair();
  await suspend(1, 2);
  const about = (number: number) => ({ classId: art.id, lessonId: art.lesson(number) });
  await admin.call(notices.lessonBegin, about(1));
  await admin.call(notices.classChange, about(2));
  const told = () =>
    till.db.selectFrom('message').select('studentId').where('classId', '=', art.id).execute();
  expect(await told()).toEqual([{ studentId: classmate }, { studentId: classmate }]);
  expect((await admin.refusal(notices.classBeginToStudent, place)).message).toContain(
    '停课，不用通知',
  );
  await admin.call(notices.classChange, about(3));
  expect(await told()).toHaveLength(4);
});

test('it ends with the place, and the whole balance follows the student', async () => {
  const next = await openClass({}, { beginTime: '14:00' });
  const { art, studentId, suspend } = await pair(usualOrder);
  await art.call(1);
  const { id } = await suspend(2);
  // The rolls of lessons 2 and 3 have not been called, and are none of this student's business.
  goToDay(3, 12);
  await desk1.call(classMoves.change, { studentId, oldClassId: art.id, classId: next.id });

  expect((await desk1.call(list, { studentId })).records).toMatchObject([
    { lastDay: dayOf(3), state: 'ended', hasLeft: true },
  ]);
  expect((await desk1.refusal(withdraw, { id })).message).toContain('已不在这个班级');
  expect(await rollOf(next.lesson(3))).toEqual([studentId]);
  expect((await till.chargesOf(studentId))[1]).toMatchObject({
    residueLessonNumber: 11,
    residueAmount: 1393.34,
  });
});

test('a refund counts only the lessons taken, and quitting drops one still to come', async () => {
  const { art, studentId, chargeId, refund } = await till.buy(usualOrder, 5);
  const place = { studentId, classId: art.id };
  await desk1.call(add, { ...place, firstDay: dayOf(6), lastDay: dayOf(6), reason: '生病' });
  goToDay(7);
  await desk1.call(add, { ...place, firstDay: dayOf(9), reason: '生病' });
  await desk1.call(classMoves.quit, place);
  expect(await refund()).toMatchObject({ chargeId, actualAmount: 886.67 });
  expect((await desk1.call(list, { studentId })).records).toMatchObject([{ firstDay: dayOf(6) }]);
});

test('a copy of the class warns of whoever is still suspended', async () => {
  const { art, suspend } = await pair();
  const { studentName } = await suspend(2);
  const copy = {
    classId: art.id,
    className: '续班',
    startClassTime: '2026-12-05',
    withStudents: true,
  };
  expect(await admin.call(contract.terms.copy, copy)).toMatchObject({
    studentCount: 2,
    warnings: [`${studentName}在原班级停课，如果新班级也不来，请另办停课`],
  });
});
