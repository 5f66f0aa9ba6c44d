import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { startSchool } from '../../support/scenes/attendance';
import { tablesHolding } from '../../support/servers/search-tables';

const { checkIn, leads, trialCheckIn, trials } = contract;
const { db, admin, desk1, desk2, teacher, academic, openClass, goToDay } = await startSchool();

/** On the morning of a trial at nine. */
async function onTrial(name: string, phone: string) {
  const art = await openClass();
  const lessonId = art.lesson(1);
  const { id: leadId } = await desk1.call(leads.add, { name, phone, motherName: '司徒岚' });
  const { id: trialId } = await desk1.call(trials.book, { leadId, lessonId });
  goToDay(1, 8.75);
  const onBoard = async () =>
    (await desk1.call(checkIn.board)).find(({ id }) => id === lessonId)!.trials[0]!;
  return { art, leadId, lessonId, trial: { trialId }, onBoard };
}

test('a child on a trial is expected, missed, checked in once and collected', async () => {
  const { lessonId, trial, onBoard } = await onTrial('司徒朗', '13712345501');
  const stateOnRoll = async () => (await teacher.call(trials.atLesson, { lessonId }))[0]!.state;
  expect(await onBoard()).toMatchObject({
    presence: 'expected',
    mayCollect: ['母亲司徒岚', '父亲'],
  });
  const leaving = { ...trial, collector: '父亲' };
  expect((await desk1.refusal(trialCheckIn.depart, leaving)).message).toContain('还没有签到');

  goToDay(1, 9.25);
  await desk1.call(trialCheckIn.noteCall, { ...trial, callNote: '在找车位' });
  expect(await onBoard()).toMatchObject({ presence: 'missing', callNote: '在找车位' });
  await desk1.call(trialCheckIn.add, trial);
  await desk1.call(trialCheckIn.undo, trial);
  expect(await stateOnRoll()).toBe('booked');

  const answers = [
    await desk1.call(trialCheckIn.add, trial),
    await academic.call(trialCheckIn.add, trial),
  ];
  expect(answers.map(({ isRepeat }) => isRepeat)).toEqual([false, true]);
  expect(await stateOnRoll()).toBe('attended');
  await desk1.call(trialCheckIn.depart, leaving);
  expect((await desk1.refusal(trialCheckIn.depart, leaving)).message).toContain('09:15 登记离校');
  await desk1.call(trialCheckIn.undoDeparture, trial);
  expect(await onBoard()).toMatchObject({ presence: 'here', arriveTime: '2026-09-05 09:15:00' });

  await teacher.call(trials.mark, { id: trial.trialId, state: 'missed' });
  expect(await onBoard()).toMatchObject({ presence: 'missing', arriveTime: null });
  goToDay(2);
  expect((await desk1.refusal(trialCheckIn.add, trial)).message).toContain('今天的试听');
});

test('the door finds a trial on its day and at its campus, and by card once the family has paid', async () => {
  const { art, leadId, trial } = await onTrial('上官晴', '13712345502');
  const find = (keyword: string, by = desk1) => by.call(checkIn.find, { keyword });
  for (const keyword of ['上官晴', 'sgq', '5502'])
    expect((await find(keyword)).trials).toMatchObject([
      { ...trial, isAtHand: true, lesson: { beginTime: '09:00' } },
    ]);
  expect((await find('上官晴', desk2)).trials).toEqual([]);

  const { studentId } = await desk1.call(leads.convert, { id: leadId });
  await art.pay(studentId);
  await desk1.call(checkIn.editDoorNote, { studentId, careNote: '芒果过敏', cardNo: 'TRIAL-0001' });
  expect(await find('TRIAL-0001')).toMatchObject({
    visitors: [],
    trials: [{ ...trial, careNote: '芒果过敏' }],
  });
  goToDay(2, 8.75);
  expect(await find('上官晴')).toMatchObject({ visitors: [{ studentId }], trials: [] });
});

test('anonymising leaves nothing of who collected a child from a trial', async () => {
  const { leadId, trial } = await onTrial('南宫月', '13712345503');
  await desk1.call(trialCheckIn.noteCall, { ...trial, callNote: '邻居诸葛婶送来' });
  await desk1.call(trialCheckIn.add, trial);
  await desk1.call(trialCheckIn.depart, { ...trial, collector: '诸葛婶' });
  const { studentId } = await desk1.call(leads.convert, { id: leadId });
  const { no } = await desk1.call(contract.students.get, { id: studentId });
  await admin.call(contract.studentCare.anonymise, { id: studentId, no });
  expect(await tablesHolding(db, '诸葛婶')).toEqual([]);
});
