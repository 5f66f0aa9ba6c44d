import { describe, expect, test } from 'vitest';
import { timestampOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { everyCampus } from '@server/platform';
import { dropBookings } from '@server/teaching/attendance/drop-bookings';
import { startSchool } from '../../support/scenes/attendance';

const school = await startSchool();
const { db, admin, desk1, desk2, academic, openClass, dayOf, goToDay, usedBy } = school;
const { add, cancel, list, ofStudent, bookMakeUp, cancelMakeUp, makeUpChoices } = contract.leave;

const absencesIn = async (clazzId: string) => (await desk1.call(list, { clazzId })).records;
const statesIn = async (clazzId: string) => (await absencesIn(clazzId)).map(({ state }) => state);
const rollOf = async (id: string) => (await academic.call(contract.rollCalls.get, { id })).entries;

test('leave belongs to one lesson of the day, and a repeat is refused', async () => {
  const target = await openClass({}, { lessons: 1 });
  const [studentId, leaveDate] = [await target.join(), dayOf(1)];
  const afternoon = await school.addLesson(target, 2, leaveDate, { beginTime: '14:00' });
  const evening = await school.addLesson(target, 3, leaveDate, { beginTime: '16:00' });
  const morning = { studentId, leaveDate, lessonId: target.lesson(1) };
  await desk1.call(add, morning);
  await desk1.call(add, { ...morning, lessonId: afternoon, reason: '看牙' });

  expect((await desk1.refusal(add, morning)).message).toBe('这节课已经请过假了');
  expect(await rollOf(evening)).toMatchObject([{ mark: 'present' }]);
  expect(await desk1.call(ofStudent, { studentId, classId: target.id })).toMatchObject([
    { leaveLessonName: '09:00 第1课', reason: null },
    { leaveLessonName: '14:00 第2课', reason: '看牙', leaveDate },
  ]);
  expect(await desk2.call(ofStudent, { studentId, classId: target.id })).toEqual([]);
});

test.each([
  [{ leaveDate: '' }, '请输入请假日期!'],
  [{ leaveDate: undefined }, '请输入请假日期!'],
  [{ leaveDate: '2026-09-04' }, '日期不能早于今天!'],
  [{ leaveDate: '2026-09-06' }, '这节课在 2026-09-05，与请假日期不符'],
  [{ lessonId: undefined }, '请选择请假课节!'],
  [{ lessonId: 'other' }, '该学员没有这节课'],
])('%j is refused: %s', async (fault, message) => {
  const { join, lesson } = await openClass({}, { lessons: 1 });
  const request = { studentId: await join(), lessonId: lesson(1), leaveDate: dayOf(1), ...fault };
  expect((await desk1.refusal(add, request)).message).toBe(message);
});

test('it lapses when its lesson moves to another day, and goes when that is unscheduled', async () => {
  const { id, join, lesson, askLeave, cellsOf } = await openClass({}, { lessons: 2 });
  const studentId = await join();
  await askLeave(studentId, 1);
  await askLeave(studentId, 2);
  await db
    .updateTable('classLesson')
    .set({ day: dayOf(8) })
    .where('id', '=', lesson(1))
    .execute();
  await db.deleteFrom('classLesson').where('id', '=', lesson(2)).execute();

  expect([await statesIn(id), await cellsOf(studentId)]).toEqual([['lapsed'], [2, 2]]);
  expect(await rollOf(lesson(1))).toMatchObject([{ mark: 'present' }]);
  await desk1.call(add, { studentId, lessonId: lesson(1), leaveDate: dayOf(8) });
  expect(await cellsOf(studentId)).toEqual([0, 2]);
});

test('it can be cancelled until the roll is called, which has the last word', async () => {
  const { id, join, askLeave, call, cellsOf } = await openClass({}, { lessons: 2 });
  const studentId = await join();
  const [first, second] = [await askLeave(studentId, 1), await askLeave(studentId, 2)];
  await call(1, { [studentId]: 'present' });
  await desk1.call(cancel, second);
  expect((await desk1.refusal(cancel, first)).message).toContain('已经点名');
  expect([await statesIn(id), await cellsOf(studentId)]).toEqual([['attended'], [1, 2]]);
});

describe('a make-up', () => {
  async function missLesson(mark: 'leave' | 'absent', chargeMode = 0) {
    const host = await openClass({ capacity: 1 }, { beginTime: '14:00' });
    const home = await openClass();
    const studentId = await home.join({ chargeMode });
    await home.call(1, { [studentId]: mark });
    const { id } = (await absencesIn(home.id))[0]!;
    return { host, home, studentId, id };
  }

  test.each([
    ['leave', 0, 0],
    ['absent', 0, 1],
    ['leave', 1, 1],
  ] as const)('for %s in mode %i leaves one lesson used in all', async (mark, mode, usedBefore) => {
    const { host, home, studentId, id } = await missLesson(mark, mode);
    await desk1.call(bookMakeUp, { id, lessonId: host.lesson(2) });
    expect(await usedBy(studentId)).toEqual([usedBefore]);
    expect(await rollOf(host.lesson(2))).toMatchObject([{ isGuest: true, mark: 'makeUp' }]);

    await host.call(2);
    expect([await usedBy(studentId), await statesIn(home.id)]).toEqual([[1], ['madeUp']]);
    expect((await home.cellsOf(studentId))[0]).toBe(6);
    expect((await desk1.refusal(bookMakeUp, { id, lessonId: host.lesson(3) })).message).toContain(
      '这节课已补课',
    );
    expect((await desk1.refusal(cancelMakeUp, { id })).message).toContain('这节课已经补过');
    await home.call(1, { [studentId]: 'present' });
    expect(await usedBy(studentId)).toEqual([1]);
  });

  test('that is missed or unscheduled costs nothing, and can be booked again', async () => {
    const { host, home, studentId, id } = await missLesson('leave');
    await desk1.call(bookMakeUp, { id, lessonId: host.lesson(2) });
    await host.call(2, { [studentId]: 'absent' });
    expect([await usedBy(studentId), await statesIn(home.id)]).toEqual([[0], ['open']]);
    await desk1.call(bookMakeUp, { id, lessonId: host.lesson(3) });
    await db.deleteFrom('classLesson').where('id', '=', host.lesson(3)).execute();
    expect(await statesIn(home.id)).toEqual(['open']);
  });

  test('needs room, the same course and a free hour; two desks cannot take one place', async () => {
    const course = { title: '围棋', lessonPrice: 100, lessonCount: 6 };
    const { id: courseId } = await admin.call(contract.courses.add, course);
    const [otherCourse, sameHour] = [
      await openClass({ courseId }, { beginTime: '14:00' }),
      await openClass(),
    ];
    const { host, home, id } = await missLesson('leave');
    for (const { lesson } of [otherCourse, sameHour, home])
      expect((await desk1.refusal(bookMakeUp, { id, lessonId: lesson(2) })).field).toBe('lessonId');

    const rival = await home.askLeave(await home.join(), 3);
    const lessonId = host.lesson(2);
    const replies = await Promise.all([
      desk1.send(bookMakeUp, { id, lessonId }),
      academic.send(bookMakeUp, { id: rival.id, lessonId }),
    ]);
    expect(replies.filter(({ body }) => !body!.success)).toMatchObject([
      { body: { message: expect.stringContaining('已满') } },
    ]);

    const member = await host.join();
    const placesAt = async (number: number) =>
      (await desk1.call(makeUpChoices, { id })).find((one) => one.id === host.lesson(number))!
        .freePlaces;
    await host.askLeave(member, 5);
    expect([await placesAt(4), await placesAt(5)]).toEqual([0, 1]);
  });

  test('goes, with leave still to come, when the student leaves the class', async () => {
    const { host, home, studentId, id } = await missLesson('leave');
    await desk1.call(bookMakeUp, { id, lessonId: host.lesson(3) });
    await home.askLeave(studentId, 4);
    goToDay(2);
    const writer = {
      db,
      unruled: everyCampus(db),
      now: timestampOf(school.clock.now),
      changes: [],
    };
    await dropBookings(writer, { classId: home.id, studentId });
    expect(await absencesIn(home.id)).toMatchObject([{ id, state: 'open' }]);
    expect(await rollOf(host.lesson(3))).toEqual([]);
  });
});
