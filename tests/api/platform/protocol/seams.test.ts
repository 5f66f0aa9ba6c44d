// Where enrolment, scheduling, leave and roll call meet.
import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { startSchool } from '../../../support/scenes/attendance';

const { calendars, classMoves, holidays, leave, rollCalls, scheduling, terms } = contract;
const school = await startSchool();
const { desk1, teacher, academic, dayOf, goToDay, openClass, usedBy } = school;

const rollOf = async (id: string) =>
  (await teacher.call(rollCalls.get, { id })).entries.map(({ studentId }) => studentId);

test('a child enrolled ten minutes into a lesson is on its roll and pays; one enrolled near its end is not', async () => {
  const art = await openClass();
  goToDay(1, 9 + 10 / 60);
  const late = await art.join();
  goToDay(1, 10);
  const tooLate = await art.join();

  expect(await rollOf(art.lesson(1))).toEqual([late]);
  await teacher.call(rollCalls.save, { id: art.lesson(1) });
  expect([await usedBy(late), await usedBy(tooLate)]).toEqual([[1], [0]]);
  expect(await desk1.call(calendars.ofStudent, { studentId: late })).toHaveLength(6);
  expect(await desk1.call(calendars.ofStudent, { studentId: tooLate })).toHaveLength(5);
});

test('a child who changes to the class next door as both begin is on one roll only', async () => {
  const [from, to] = [await openClass(), await openClass()];
  const studentId = await from.join();
  goToDay(1, 9 + 10 / 60);
  await desk1.call(classMoves.change, { studentId, oldClassId: from.id, classId: to.id });
  expect([await rollOf(from.lesson(1)), await rollOf(to.lesson(1))]).toEqual([[], [studentId]]);
});

async function bookedMakeUp(missed: number, hostNumber: number) {
  const [own, host] = [await openClass(), await openClass({}, { beginTime: '14:00' })];
  const studentId = await own.join();
  const { id, studentName } = await own.askLeave(studentId, missed);
  await desk1.call(leave.bookMakeUp, { id, lessonId: host.lesson(hostNumber) });
  return { own, host, studentId, studentName };
}

test('a make-up that was attended is paid for, though the child quits before its roll is called', async () => {
  const { own, host, studentId } = await bookedMakeUp(1, 2);
  await own.call(1);
  goToDay(2, 16);
  await desk1.call(classMoves.quit, { classId: own.id, studentId });
  await host.call(2);
  expect(await usedBy(studentId)).toEqual([1]);
});

test('the scheduler is told whose leave and make-ups a change upsets', async () => {
  const { own, host, studentName } = await bookedMakeUp(2, 3);
  const about = (what: string) => [expect.stringMatching(`${studentName}.*${what}`)];
  const later = { startHour: 16, startMinute: 0 };

  expect(await academic.call(scheduling.setTime, { id: own.lesson(2), ...later })).toMatchObject({
    warnings: [],
  });
  expect(await academic.call(scheduling.setTime, { id: host.lesson(3), ...later })).toMatchObject({
    warnings: about('补课.*改了时间'),
  });
  expect(await academic.call(scheduling.cancel, { id: host.lesson(3) })).toMatchObject({
    warnings: about('补课.*取消'),
  });
  expect(await academic.call(terms.postpone, { classId: own.id })).toMatchObject({
    warnings: about('请假.*失效'),
  });
});

test('lessons pushed back over a holiday on one of two weekdays stay in order', async () => {
  const art = await openClass({}, { lessons: 0 });
  for (const [at, day] of [4, 6, 11, 13].entries())
    await school.addLesson(art, at + 1, dayOf(day), { beginTime: at % 2 ? '18:00' : '16:00' });
  await academic.call(holidays.set, { startDate: dayOf(11), dayKind: 'holiday', name: '停电' });

  await academic.call(terms.postpone, { classId: art.id });
  const lessons = await academic.call(calendars.ofClass, { classId: art.id });
  expect(lessons.map(({ number, startDateTime }) => `${number} ${startDateTime}`)).toEqual([
    `1 ${dayOf(13)} 18:00:00`,
    `2 ${dayOf(18)} 16:00:00`,
    `3 ${dayOf(20)} 18:00:00`,
    `4 ${dayOf(25)} 16:00:00`,
  ]);
});
