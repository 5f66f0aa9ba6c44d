import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { startSchool } from '../../support/scenes/attendance';
import { tablesHolding } from '../../support/servers/search-tables';

const { checkIn, rollCalls } = contract;
const school = await startSchool();
const { desk1, desk2, admin, teacher, academic, openClass, goToDay, chargesOf } = school;

const leftOf = async (studentId: string) => (await chargesOf(studentId))[0]!.residueLessonNumber;

/** A class of two on the morning of its first lesson, which is at nine. */
async function saturday() {
  const art = await openClass();
  const [early, other] = [await art.join({ practicalAmount: 1500 }), await art.join()];
  goToDay(1, 8.75);
  const id = art.lesson(1);
  const onBoard = async (studentId: string) =>
    (await desk1.call(checkIn.board))
      .find((lesson) => lesson.id === id)!
      .children.find((child) => child.studentId === studentId)!;
  return {
    art,
    id,
    early,
    other,
    onBoard,
    arrive: (studentId = early, by = desk1) => by.call(checkIn.add, { id, studentId }),
  };
}

test('a check-in uses one lesson of that child alone, however often and wherever it is repeated', async () => {
  const { art, id, early, other, arrive } = await saturday();
  const answers = await Promise.all([arrive(), arrive(early, academic), arrive()]);
  expect(answers.filter(({ isRepeat }) => !isRepeat)).toHaveLength(1);
  // Any of the three may be first. Each is told the outcome, as far as its rights allow.
  expect(answers.map(({ arrearsAmount }) => arrearsAmount)).toEqual([300, null, 300]);
  expect(answers[0].lessons).toMatchObject([
    { presence: 'here', left: ['创意美术 剩 11 节'], isLow: false },
  ]);
  expect([await leftOf(early), await leftOf(other)]).toEqual([11, 12]);

  const roll = await teacher.call(rollCalls.get, { id });
  expect(roll.version).toBe(0);
  expect(roll.entries.filter(({ isSaved }) => isSaved)).toMatchObject([
    { studentId: early, mark: 'present', isPaid: true, arriveTime: '2026-09-05 08:45:00' },
  ]);
  await art.call(1, { [other]: 'leave' });
  expect([await leftOf(early), await leftOf(other)]).toEqual([11, 12]);
});

test('a mistake is undone, before the roll and after it', async () => {
  const { art, id, early, other, arrive, onBoard } = await saturday();
  await arrive();
  await desk1.call(checkIn.undo, { id, studentId: early });
  expect([await leftOf(early), (await onBoard(early)).presence]).toEqual([12, 'expected']);
  expect((await desk1.refusal(checkIn.undo, { id, studentId: early })).message).toContain(
    '还没有签到',
  );

  await arrive();
  const { version } = await art.call(1, { [other]: 'leave' });
  expect((await desk1.refusal(checkIn.undo, { id, studentId: early })).message).toContain(
    '老师已经点名',
  );
  await arrive(other);
  expect(await leftOf(other)).toBe(11);
  const stale = { id, version, marks: [{ studentId: other, mark: 'absent' }] };
  expect((await teacher.refusal(rollCalls.save, stale)).message).toContain('尚未保存');
  await desk1.call(checkIn.undo, { id, studentId: other });
  expect([await leftOf(other), (await onBoard(other)).presence]).toEqual([12, 'leave']);
});

test('withdrawing the roll leaves those who came through the door, and their lesson keeps its day', async () => {
  const { art, id, early, other, arrive } = await saturday();
  await arrive();
  await art.call(1);
  await academic.call(rollCalls.withdraw, { id });
  expect([await leftOf(early), await leftOf(other)]).toEqual([11, 12]);
  const leave = { studentId: early, lessonId: id, leaveDate: '2026-09-05' };
  expect((await desk1.refusal(contract.leave.add, leave)).message).toContain('已经签到');
  const moved = await academic.refusal(contract.scheduling.setDate, {
    id,
    classId: art.id,
    startDate: '2026-10-20',
    startHour: 9,
    startMinute: 0,
  });
  expect(moved.message).toContain('已有学员签到');
});

test('only a child of that lesson, on its day, at its campus', async () => {
  const { art, id, early } = await saturday();
  const refusal = async (input: object, by = desk1) =>
    (await by.refusal(checkIn.add, { id, studentId: early, ...input })).message;
  expect(await refusal({ studentId: (await school.addStudent()).id })).toContain(
    '不在这节课的名单里',
  );
  expect(await refusal({ id: art.lesson(2) })).toContain('这节课在 2026-09-06');
  expect(await refusal({ time: '09:30' })).toContain('不能晚于现在');
  expect(await refusal({}, desk2)).toContain('不存在');
  expect(await leftOf(early)).toBe(12);

  goToDay(2);
  await desk1.call(checkIn.add, { id, studentId: early, time: '2026-09-05 08:50:00' });
  expect(await leftOf(early)).toBe(11);
});

test('a make-up is paid for by the class that was missed, and a child with nothing left is let in and owes', async () => {
  const [own, host] = [await openClass(), await openClass({}, { beginTime: '14:00' })];
  const [guest, broke] = [await own.join(), await host.join(null)];
  const absence = await own.askLeave(guest, 1);
  await desk1.call(contract.leave.bookMakeUp, { id: absence.id, lessonId: host.lesson(1) });
  goToDay(1, 14);
  const id = host.lesson(1);
  const { lessons } = await desk1.call(checkIn.add, { id, studentId: guest });
  expect(lessons.find((lesson) => lesson.id === id)).toMatchObject({
    isGuest: true,
    left: ['创意美术 剩 11 节'],
  });
  expect(await desk1.call(checkIn.add, { id, studentId: broke })).toMatchObject({
    unpaidLessons: 1,
    lessons: [{ left: [], isLow: true }],
  });
});

test('a card, a tail, initials or a name finds the child, with siblings who have a lesson', async () => {
  const [art, go] = [await openClass(), await openClass({}, { beginTime: '10:30' })];
  const elder = await school.addStudent({ name: '欧阳朔', phone: '13712349876' });
  const younger = await school.addStudent({
    name: '欧阳望',
    phone: '13712340001',
    siblingId: elder.id,
  });
  for (const studentId of [elder.id, younger.id]) await art.pay(studentId);
  await go.pay(elder.id);
  await desk1.call(checkIn.editDoorNote, { studentId: elder.id, careNote: '花生过敏' });
  const [card] = await desk1.call(checkIn.cards, { studentId: elder.id });
  expect(await desk1.call(checkIn.cards, { classId: go.id })).toEqual([card]);
  goToDay(1, 8.5);

  const find = (keyword: string, by = desk1) => by.call(checkIn.find, { keyword });
  for (const keyword of [card!.cardNo, '9876', 'oys', '欧阳朔'])
    expect((await find(keyword)).visitors).toMatchObject([
      { name: '欧阳朔', careNote: '花生过敏', lessonAtHand: art.lesson(1) },
      { name: '欧阳望' },
    ]);
  expect(await find(card!.cardNo, desk2)).toMatchObject({ isCard: false, visitors: [] });
  expect(
    (await desk1.refusal(checkIn.editDoorNote, { studentId: younger.id, cardNo: card!.cardNo }))
      .field,
  ).toBe('cardNo');

  await desk1.call(checkIn.add, { id: art.lesson(1), studentId: elder.id });
  const atHand = async (hour: number) => (
    goToDay(1, hour),
    (await find('oys')).visitors[0]!.lessonAtHand
  );
  expect([await atHand(9.5), await atHand(10.3), await atHand(13)]).toEqual([
    art.lesson(1),
    go.lesson(1),
    null,
  ]);
});

test('a kiosk checks in by card and can do nothing else, and a desk that is only locked is no kiosk', async () => {
  const { early } = await saturday();
  const [{ cardNo, name }] = (await desk1.call(checkIn.cards, { studentId: early })) as [
    { cardNo: string; name: string },
  ];
  const [kiosk, locked] = [await school.as('desk1'), await school.as('desk1')];
  await kiosk.call(checkIn.startKiosk);
  await locked.call(contract.handOver.lock);
  expect((await locked.refusal(checkIn.kiosk, { cardNo })).message).toContain('权限');
  expect((await kiosk.refusal(checkIn.find, { keyword: name })).message).toContain('已锁屏');
  expect((await kiosk.refusal(checkIn.kiosk, { cardNo: name })).message).toContain('不认识这张卡');
  expect(await kiosk.call(checkIn.kiosk, { cardNo })).toEqual({
    name,
    isRepeat: false,
    clazzName: expect.any(String),
    classroomName: null,
    beginTime: '09:00',
  });
  expect(await leftOf(early)).toBe(11);
});

test('the board says who is missing, who is still here, and who collected whom', async () => {
  const { id, early, other, arrive, onBoard } = await saturday();
  await desk1.call(checkIn.editDoorNote, {
    studentId: early,
    collectors: '外婆、桂阿姨',
    careNote: '对青霉素过敏',
  });
  await arrive();
  goToDay(1, 9.1);
  await desk1.call(checkIn.noteCall, { id, studentId: other, callNote: '堵车' });
  expect(await onBoard(other)).toMatchObject({
    presence: 'missing',
    callNote: '堵车',
    phone: expect.stringMatching(/^137/),
  });
  expect(
    (await desk1.refusal(checkIn.depart, { id, studentId: other, collector: '外婆' })).message,
  ).toContain('还没有签到');

  const leaving = { id, studentId: early };
  expect(
    await desk1.consequences(checkIn.depart, { ...leaving, collector: '陌生人' }),
  ).toMatchObject([{ affected: [{ text: '陌生人' }] }]);
  expect((await onBoard(early)).presence).toBe('here');
  expect(await desk1.consequences(checkIn.depart, { ...leaving, collector: '桂阿姨' })).toEqual([]);
  expect(await onBoard(early)).toMatchObject({
    presence: 'gone',
    collector: '桂阿姨',
    departTime: '2026-09-05 09:06:00',
  });
  expect(
    (await academic.refusal(checkIn.depart, { ...leaving, collector: '外婆' })).message,
  ).toContain('桂阿姨');
  await desk1.call(checkIn.undoDeparture, leaving);
  expect((await onBoard(early)).presence).toBe('here');
});

test('an anonymised child leaves no allergy or collector behind', async () => {
  const { id: studentId, no } = await school.addStudent();
  await desk1.call(checkIn.editDoorNote, { studentId, careNote: '对头孢过敏' });
  await desk1.call(checkIn.editDoorNote, { studentId, collectors: '蓝阿姨' });
  await admin.call(contract.studentCare.anonymise, { id: studentId, no });
  expect(await tablesHolding(school.db, '头孢', '蓝阿姨')).toEqual([]);
});

test('a child who comes with nothing left, and pays before the roll, has that lesson taken from the purchase', async () => {
  const art = await openClass();
  const studentId = await art.join(null);
  goToDay(1, 8.75);
  await desk1.call(checkIn.add, { id: art.lesson(1), studentId });
  const unpaid = async () =>
    (await desk1.call(contract.charges.unpaidLessons, { studentId })).total;
  expect(await unpaid()).toBe(1);
  await art.pay(studentId);
  expect([await unpaid(), await leftOf(studentId)]).toEqual([0, 11]);
});
