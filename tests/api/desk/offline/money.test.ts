import { rm } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { HOUR_MS, UserStatus } from '@shared/platform';
import { offlineDesk } from '@shared/desk';
import { contract } from '@shared/boot';
import { startOutages } from '../../../support/scenes/outages';
import { tablesHolding } from '../../../support/servers/search-tables';

const { dayCloses, offline } = contract;
const school = await startOutages();
const { admin, desk1, manager, db, campus1, chargesOf, dayOf, outage, later } = school;

const setStatus = (username: string, status: number) =>
  db.updateTable('account').set({ status }).where('username', '=', username).execute();

test('a class has filled: the day close says so, and it becomes the family’s credit', async () => {
  const { art, desk, pay, entries, named, sheet } = await outage('desk1', { capacity: 3 });
  const student = { name: '新来的', phone: '13500000002' };
  await pay({ studentId: null, student, purpose: 'class', targetId: art.id, lessonNumber: 2 });
  await art.join(null);
  expect(await named()).toEqual([]);
  later(4);
  expect(await named()).toMatchObject([{ isCertain: false }]);

  await desk.reconnect();
  const [held] = await entries();
  expect(held).toMatchObject({
    state: 'held',
    reason: expect.stringContaining('已满'),
    phone: student.phone,
  });
  expect(await named()).toMatchObject([
    { isCertain: true, text: expect.stringContaining('300.00') },
  ]);
  expect((await desk1.call(contract.home.work, {})).heldEntries).toBe(1);
  const id = held!.id;
  expect((await manager.refusal(offline.retry, { id })).message).toContain('已满');
  expect((await desk1.refusal(offline.dismiss, { id, reason: '不要了' })).message).toContain(
    '冲正权限',
  );

  const { studentId } = await manager.call(offline.store, { id });
  expect(await desk1.call(contract.credit.balances, { studentId: studentId! })).toMatchObject([
    { creditAmount: 300 },
  ]);
  expect((await sheet()).lines).toMatchObject([
    { cashierId: school.userIds.get('desk1'), netAmount: 300 },
  ]);
  expect(await named()).toEqual([]);
  expect((await manager.refusal(offline.store, { id })).message).toContain('已经处理过');
});

test('the day has been closed: it counts for the next, once a person has seen that', async () => {
  const { day, desk, pay, entries, sheet } = await outage();
  await pay();
  await manager.call(dayCloses.close, { schoolId: campus1, countedAmount: 0 });
  await desk.reconnect();
  const [{ id, reason }] = (await entries()) as [{ id: string; reason: string }];
  expect(reason).toContain('已经日结');
  expect((await desk1.consequences(offline.retry, { id }))[0]!.title).toContain(dayOf(day + 1));
  await desk1.call(offline.retry, { id });
  expect([(await sheet()).netAmount, (await sheet(day + 1)).netAmount]).toEqual([0, 300]);
});

test('the clerk has been frozen: the desk still says what it holds, and a colleague delivers it', async () => {
  const { desk, pay, entries, named, owing } = await outage();
  await pay();
  await desk.signOut();
  await setStatus('desk1', UserStatus.frozen);
  await desk.reconnect();
  expect(await named()).toMatchObject([
    { isCertain: true, text: expect.stringContaining('300.00 元没有上传') },
  ]);

  await desk.signIn('desk2');
  expect(desk.status()).toMatchObject({
    pendingAmount: 300,
    trouble: expect.stringContaining('别的校区'),
  });
  expect(desk.line.seen.filter(({ url }) => url.pathname === offline.deliver.path)).toEqual([]);
  await desk.signIn('jiaowu1');
  await setStatus('desk1', UserStatus.active);
  const [held] = await entries();
  expect(held!.reason).toContain('已冻结');
  await manager.call(offline.retry, { id: held!.id });
  expect((await chargesOf(owing))[0]!.arrearsAmount).toBe(0);
});

test('a payment whose answer was lost is not booked again from its slip', async () => {
  const { desk, pay, entries, owing } = await outage();
  const payments = [{ amount: 500, payMethod: 'cash' }];
  await desk1.call(contract.checkout.add, {
    studentId: owing,
    lines: [{ topUp: 'stored', unitPrice: 500 }],
    payments,
  });
  later(2);
  await pay({ purpose: 'stored', amount: 500 });
  await pay({ purpose: 'stored', amount: 200 });
  await pay({ purpose: 'stored', amount: 200 });
  await desk.reconnect();
  expect((await entries()).map(({ amount, state }) => `${amount} ${state}`).toSorted()).toEqual([
    '200 applied',
    '200 applied',
    '500 held',
  ]);
});

test('a voided slip is not booked, and does not vanish either', async () => {
  const { desk, pay, entries, owing } = await outage();
  const { entryId } = await pay();
  expect((await desk.refusal(offlineDesk.withdraw, { entryId })).field).toBe('reason');
  await desk.call(offlineDesk.withdraw, { entryId, reason: '收错人了' });
  expect(desk.status()).toMatchObject({ pendingCount: 1, pendingAmount: 0 });
  await desk.reconnect();
  const [held] = await entries();
  expect(held!.reason).toBe('前台已作废：收错人了');
  expect((await manager.call(offline.dismiss, { id: held!.id, reason: '已退回' })).state).toBe(
    'dismissed',
  );
  expect((await chargesOf(owing))[0]!.arrearsAmount).toBe(300);
});

test('a price has risen, or the server no longer knows the desk', async () => {
  const { art, desk, pay, entries } = await outage();
  await pay({ purpose: 'class', targetId: art.id, lessonNumber: 2 });
  await db.updateTable('class').set({ lessonPrice: 16_000 }).where('id', '=', art.id).execute();
  await desk.reconnect();
  await desk.cutOff();
  later(1);
  await pay();
  await db.deleteFrom('offlinePass').execute();
  await desk.reconnect();
  expect((await entries()).map(({ reason }) => reason)).toEqual([
    expect.stringContaining('320.00'),
    expect.stringContaining('无法核实'),
  ]);
  expect(desk.status().copyTime).not.toBeNull();
});

test('nobody books in a colleague’s name, or before their own pass, by saying so', async () => {
  const { day, owing } = await outage();
  const signature = { secret: 'x'.repeat(43), schoolId: campus1, deskName: '自己的' };
  await desk1.call(offline.openPass, signature);
  const deliver = async (entryId: string, username: string, number: number) =>
    (
      await desk1.call(offline.deliver, {
        ...signature,
        entryId,
        authorId: school.userIds.get(username)!,
        authorName: username,
        time: `${dayOf(number)} 08:45:00`,
        summary: '预存',
        deed: {
          kind: 'payment',
          studentId: owing,
          purpose: 'stored',
          amount: 9,
          dueAmount: 9,
          payMethod: 'cash',
          slipNo: entryId,
        },
      })
    ).state;
  expect([
    await deliver('a', 'manager1', day),
    await deliver('b', 'desk1', day - 1),
    await deliver('c', 'desk1', day + 1),
    await deliver('d', 'desk1', day),
  ]).toEqual(['held', 'held', 'held', 'applied']);
});

test('another campus’s child is held as one who does not exist', async () => {
  const { desk, pay, entries } = await outage();
  const { id: studentId } = await school.addStudent({}, school.desk2);
  await pay({ purpose: 'stored' });
  await desk.reconnect();
  const { body } = desk.line.seen.find(({ url }) => url.pathname === offline.deliver.path)!;
  await desk.call(offline.deliver, {
    ...body,
    entryId: 'theirs',
    deed: { ...(body['deed'] as object), studentId },
  } as never);
  expect((await entries()).filter(({ state }) => state === 'held')).toMatchObject([
    { studentId: null, reason: '学员不存在，或不属于您的校区' },
  ]);
});

test('an anonymised child leaves nothing in the entries', async () => {
  const { desk, pay, entries } = await outage();
  const student = { name: '澹台若虚', phone: '13500000003' };
  const { entryId } = await pay({
    studentId: null,
    student,
    purpose: 'stored',
    remark: '澹台若虚的奶奶交的',
  });
  await desk.reconnect();
  const [{ studentId: id, receiptId }] = (await entries()) as [
    { studentId: string; receiptId: string },
  ];
  const { orderId } = await db
    .selectFrom('receipt')
    .selectAll()
    .where('id', '=', receiptId)
    .executeTakeFirstOrThrow();
  await admin.call(contract.orders.void, { id: orderId, reason: entryId });
  await admin.call(contract.studentCare.anonymise, {
    id,
    no: (await admin.call(contract.students.get, { id })).no,
  });
  expect(await tablesHolding(db, student.name, student.phone)).toEqual([]);
});

test('money that cannot be written down is refused, not promised', async () => {
  const { desk, pay } = await outage();
  await rm(desk.folder, { recursive: true });
  await expect(pay()).rejects.toThrow('没能保存到本机');
  expect(desk.status().pendingCount).toBe(0);
});

test('a debt is paid for the child on the slip, though a sibling owes on the same order', async () => {
  const { art, desk, pay, entries } = await outage();
  const [elder, younger] = [(await school.addStudent()).id, (await school.addStudent()).id];
  const { id: targetId } = await desk1.call(contract.checkout.add, {
    studentId: elder,
    lines: [elder, younger].map((studentId) => ({ studentId, clazzId: art.id, lessonNumber: 2 })),
    payments: [],
  });
  await desk.reconnect();
  later(15);
  await desk.catchUp();
  await desk.cutOff();
  await pay({ studentId: younger, targetId });
  await desk.reconnect();
  expect([...(await chargesOf(elder)), ...(await chargesOf(younger))]).toMatchObject([
    { arrearsAmount: 300 },
    { arrearsAmount: 0 },
  ]);
  expect(await entries()).toMatchObject([{ state: 'applied', studentId: younger }]);
});

test('a slip that the server could never take is refused, and blocks nothing behind it', async () => {
  const { art, desk, pay, entries } = await outage('desk1', { lessonPrice: 1200 });
  await expect(pay({ purpose: 'class', targetId: art.id, lessonNumber: 999 })).rejects.toThrow(
    '应收金额',
  );
  await pay();
  await desk.reconnect();
  expect(await entries()).toMatchObject([{ state: 'applied' }]);
});

test('a desk that cannot write to its disk still goes back to its server', async () => {
  const { id, paid, desk, pay } = await outage();
  await pay();
  await rm(desk.folder, { recursive: true });
  await expect(desk.reconnect()).rejects.toThrow('ENOENT');
  expect(desk.status()).toMatchObject({
    isAway: false,
    pendingAmount: 300,
    trouble: expect.stringContaining('磁盘'),
  });
  await desk.call(contract.checkIn.add, { id, studentId: paid });
  expect(await school.usedBy(paid)).toEqual([1]);
});

test('the day close names a desk whose user could take money only after signing in', async () => {
  const { desk, pay, named, entries } = await outage('teacher2');
  await desk.reconnect();
  const { roleId } = await db
    .selectFrom('accountRole')
    .select('roleId')
    .where('userId', '=', school.userIds.get('desk1')!)
    .executeTakeFirstOrThrow();
  await db
    .insertInto('accountRole')
    .values({ userId: school.userIds.get('teacher2')!, roleId })
    .execute();
  later(15);
  await desk.catchUp();
  await desk.cutOff();
  await pay();
  later(4);
  expect(await named()).toMatchObject([{ isCertain: false }]);
  await desk.reconnect();
  expect(await entries()).toMatchObject([{ state: 'applied' }]);
  expect(await named()).toEqual([]);
});

test('a desk whose clock has been put back goes on reporting', async () => {
  const { desk, named } = await outage();
  await desk.reconnect();
  desk.clock.errorMs = -5 * HOUR_MS;
  await desk.catchUp();
  later(4);
  await desk.catchUp();
  expect(await named()).toEqual([]);
});

test('a child who was anonymised during the outage is not named again by a held entry', async () => {
  const { desk, pay, entries } = await outage();
  const name = '慕容未央';
  const { id, no } = await school.addStudent({ name });
  await desk.reconnect();
  later(15);
  await desk.catchUp();
  await desk.cutOff();
  await pay({ studentId: id, purpose: 'stored' });
  await admin.call(contract.studentCare.anonymise, { id, no });
  await desk.reconnect();
  expect(await entries()).toMatchObject([{ state: 'held', studentId: id }]);
  expect(await tablesHolding(db, name)).toEqual([]);
});

test('a change of campus whose answer was lost does not book money to the old campus', async () => {
  const { desk, pay, entries } = await outage('admin');
  const { list } = await admin.call(contract.session.myCampuses);
  const codeOf = (campusId: string) => list.find(({ id }) => id === campusId)!.orgCode;
  const { id: studentId } = await school.addStudent({}, school.desk2);
  await desk.reconnect();
  await desk.call(contract.session.selectCampus, { orgCode: codeOf(campus1) });
  await desk.catchUp();
  desk.line.interfere = ({ url }) =>
    url.pathname === contract.session.selectCampus.path ? 'drop' : undefined;
  await desk.send(contract.session.selectCampus, { orgCode: codeOf(school.campus2) });
  later(15);
  await desk.catchUp();
  await desk.cutOff();
  await pay({ studentId, purpose: 'stored' });
  await desk.reconnect();
  expect(await entries()).toEqual([]);
  expect((await admin.call(dayCloses.sheet, { schoolId: school.campus2 })).netAmount).toBe(300);
});
