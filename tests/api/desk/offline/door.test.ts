import { describe, expect, test } from 'vitest';
import { offlineDesk } from '@shared/desk';
import { contract } from '@shared/boot';
import { startOutages } from '../../../support/scenes/outages';

const { checkIn, offline } = contract;
const school = await startOutages();
const { desk1, manager, db, chargesOf, goToDay, dayOf, outage, later, marksOf } = school;

test('the door goes on, and what was done is booked once, on its own day and in its clerk’s name', async () => {
  const { day, id, next, owing, paid, desk, pay, entries, sheet } = await outage();
  const { name } = await desk1.call(contract.students.get, { id: owing });
  expect((await desk.call(checkIn.find, { keyword: name })).visitors[0]).toMatchObject({
    arrearsAmount: 300,
    lessonAtHand: id,
    lessons: [{ presence: 'expected', left: ['创意美术 剩 12 节（断开前）'] }],
  });
  const arrive = () => desk.call(checkIn.add, { id, studentId: owing });
  expect((await Promise.all([arrive(), arrive()])).map(({ isRepeat }) => isRepeat)).toEqual([
    false,
    true,
  ]);
  later(5);
  await pay();
  await desk.call(offlineDesk.leave, { studentId: paid, lessonId: next, reason: '发烧' });
  await desk.call(offlineDesk.lead, { name: '路过的孩子', phone: '13500000001' });
  later(120);
  const leaving = { id, studentId: owing, collector: '陌生人' };
  expect(await desk.consequences(checkIn.depart, leaving)).toMatchObject([
    { affected: [{ text: '陌生人' }] },
  ]);
  await desk.call(checkIn.depart, { ...leaving, collector: '自己离开' });

  await desk.restart();
  await desk.catchUp();
  expect(desk.status()).toMatchObject({ isAway: true, pendingCount: 5, pendingAmount: 300 });
  expect((await desk.call(contract.session.rights)).menu).not.toEqual([]);
  const board = (await desk.call(checkIn.board)).find((lesson) => lesson.id === id)!;
  expect(Object.fromEntries(board.children.map((one) => [one.studentId, one.presence]))).toEqual({
    [owing]: 'gone',
    [paid]: 'missing',
  });
  expect(
    (
      await desk.refusal(offlineDesk.pay, {
        studentId: owing,
        purpose: 'arrears',
        targetId: (await chargesOf(owing))[0]!.orderId,
        amount: 300,
        payMethod: 'cash',
      })
    ).message,
  ).toContain('已经付清');
  expect((await desk.send(contract.refunds.add, {})).status).toBe('unreachable');

  // A colleague brings it in the next morning.
  await desk.signOut();
  goToDay(day + 1, 8);
  await desk.reconnect();
  await desk.signIn('teacher1');
  expect(desk.status()).toMatchObject({ isAway: false, pendingCount: 0 });
  expect((await entries()).map(({ state }) => state)).toEqual(Array(5).fill('applied'));
  expect(await chargesOf(owing)).toMatchObject([{ residueLessonNumber: 11, arrearsAmount: 0 }]);
  expect((await sheet()).lines).toMatchObject([
    { cashierId: school.userIds.get('desk1'), netAmount: 300 },
  ]);
  const { receiptId } = (await entries()).find(({ kind }) => kind === 'payment')!;
  expect((await desk1.call(contract.receipts.get, { id: receiptId! })).createTime).toBe(
    `${dayOf(day)} 08:50:00`,
  );
  expect(
    await db.selectFrom('arrival').selectAll().where('classLessonId', '=', id).execute(),
  ).toMatchObject([
    {
      arriveTime: `${dayOf(day)} 08:45:00`,
      departTime: `${dayOf(day)} 10:50:00`,
      createBy: 'desk1',
    },
  ]);
  expect((await marksOf(next))[paid]).toBe('leave');
  expect((await desk1.call(contract.leads.list, { keyword: '路过的孩子' })).total).toBe(1);
});

test('a mistake is undone whether or not the server had heard of it', async () => {
  const { id, owing, paid, desk, entries } = await outage();
  await desk.call(checkIn.add, { id, studentId: owing });
  await desk.call(checkIn.undo, { id, studentId: owing });
  await desk.reconnect();
  expect(await entries()).toEqual([]);

  await desk.call(checkIn.add, { id, studentId: owing });
  await desk.cutOff();
  await desk.call(checkIn.undo, { id, studentId: owing });
  await desk.reconnect();
  expect((await chargesOf(owing))[0]!.residueLessonNumber).toBe(12);

  desk.line.interfere = () => 'drop';
  await desk.call(checkIn.add, { id, studentId: paid });
  expect((await chargesOf(paid))[0]!.residueLessonNumber).toBe(11);
  await desk.call(checkIn.undo, { id, studentId: paid });
  desk.line.interfere = () => undefined;
  await desk.catchUp();
  expect((await chargesOf(paid))[0]!.residueLessonNumber).toBe(12);
});

test('a child on a trial is found, checked in and collected like any other', async () => {
  const { day, id, desk } = await outage();
  const lead = await desk1.call(contract.leads.add, { name: '来试听的', phone: '13500007777' });
  const { id: trialId } = await desk1.call(contract.trials.book, { leadId: lead.id, lessonId: id });
  await desk.reconnect();
  later(15);
  await desk.catchUp();
  await desk.cutOff();
  expect((await desk.call(checkIn.find, { keyword: 'lstd' })).trials).toMatchObject([
    { trialId, isAtHand: true, presence: 'missing' },
  ]);
  await desk.call(contract.trialCheckIn.add, { trialId });
  later(90);
  await desk.call(contract.trialCheckIn.depart, { trialId, collector: '母亲' });
  const onBoard = async (by: typeof desk1) =>
    (await by.call(checkIn.board)).find((one) => one.id === id)!.trials;
  const gone = [{ presence: 'gone', arriveTime: `${dayOf(day)} 09:00:00`, collector: '母亲' }];
  expect(await onBoard(desk)).toMatchObject(gone);
  await desk.reconnect();
  expect(await onBoard(desk1)).toMatchObject(gone);
});

describe('a roll called from the copy', () => {
  const callWith = async ({ desk, id }: Awaited<ReturnType<typeof outage>>, absentId: string) => {
    const { seats } = (await desk.call(offlineDesk.overview)).rolls.find((roll) => roll.id === id)!;
    const marks = seats.map(({ studentId, mark: seen }) => ({
      studentId,
      seen,
      mark: studentId === absentId ? ('absent' as const) : ('present' as const),
    }));
    await desk.call(offlineDesk.roll, { lessonId: id, marks });
  };

  test('is saved, may be corrected, and yields to a child who came afterwards', async () => {
    const scene = await outage('teacher1');
    const { id, owing, paid, desk } = scene;
    later(20);
    await callWith(scene, paid);
    await callWith(scene, owing);
    later(10);
    await desk1.call(checkIn.add, { id, studentId: owing });
    await desk.reconnect();
    expect((await scene.entries()).map(({ state }) => state)).toEqual(['applied', 'applied']);
    expect(await marksOf(id)).toEqual({ [owing]: 'present', [paid]: 'present' });
  });

  test('is held if another desk has marked otherwise, until somebody who may call it chooses', async () => {
    const scene = await outage('teacher1');
    const { id, owing, paid, desk } = scene;
    await desk1.call(checkIn.add, { id, studentId: owing });
    later(20);
    await callWith(scene, owing);
    await desk.reconnect();
    const [held] = await scene.entries();
    expect((await desk1.refusal(offline.retry, { id: held!.id })).message).toContain('权限');
    expect(await manager.consequences(offline.retry, { id: held!.id })).toMatchObject([
      { affected: [{ text: expect.stringContaining('到课，记为缺勤') }] },
    ]);
    await manager.call(offline.retry, { id: held!.id });
    expect(await marksOf(id)).toEqual({ [owing]: 'absent', [paid]: 'present' });
  });

  test('keeps a child present, so an earlier check-in is no longer undone at the door', async () => {
    const scene = await outage('manager1');
    const { id, owing, paid, desk } = scene;
    await desk.call(checkIn.add, { id, studentId: owing });
    await callWith(scene, paid);
    expect((await desk.refusal(checkIn.undo, { id, studentId: owing })).message).toContain('点名');

    await desk.call(checkIn.add, { id, studentId: paid });
    await desk.call(checkIn.undo, { id, studentId: paid });
    await desk.reconnect();
    expect(await marksOf(id)).toEqual({ [owing]: 'present', [paid]: 'absent' });
  });

  test('follows a child who has been merged meanwhile, as do a check-in and money', async () => {
    const scene = await outage('manager1');
    const { id, owing, paid, desk, pay } = scene;
    await desk.call(checkIn.add, { id, studentId: owing });
    await pay();
    await pay({ purpose: 'stored', amount: 50 });
    await callWith(scene, paid);
    const { id: keptId } = await school.addStudent();
    await school.admin.call(contract.studentCare.merge, { keptId, duplicateId: owing });
    await desk.reconnect();
    expect((await scene.entries()).map(({ reason }) => reason)).toEqual(Array(4).fill(null));
    expect(await marksOf(id)).toEqual({ [keptId]: 'present', [paid]: 'absent' });
    expect(await chargesOf(keptId)).toMatchObject([{ pastLessonNumber: 1, arrearsAmount: 0 }]);
  });
});

test('a kiosk goes on taking cards, and its locked login hands in only what its own desk queued', async () => {
  const { paid, desk } = await outage();
  const [card] = await desk1.call(checkIn.cards, { studentId: paid });
  await desk.reconnect();
  later(15);
  await desk.catchUp();
  await desk.call(checkIn.startKiosk);
  await desk.cutOff();
  expect(await desk.call(checkIn.kiosk, card)).toMatchObject({ name: card!.name, isRepeat: false });
  await desk.reconnect();
  expect((await chargesOf(paid))[0]!.residueLessonNumber).toBe(11);

  const { body } = desk.line.seen.find(({ url }) => url.pathname === offline.deliver.path)!;
  const madeUp = { ...body, entryId: 'made-up', secret: 'x'.repeat(43) };
  expect((await desk.refusal(offline.deliver, madeUp)).message).toContain('已锁屏');
});

test('a tunnel that answers for a server that has gone is not taken for it', async () => {
  const { id, paid, desk } = await outage();
  desk.line.interfere = () => ({ status: 404, json: { error: 'no such tunnel' } });
  await desk.reconnect();
  await desk.call(checkIn.add, { id, studentId: paid });
  expect(desk.status()).toMatchObject({ isAway: true, pendingCount: 1 });
});
