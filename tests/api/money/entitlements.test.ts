import { expect, test } from 'vitest';
import { dateOf, DAY_MS } from '@shared/platform';
import { contract } from '@shared/boot';
import { expectReconciled } from '../../support/scenes/finance';
import { cash, startShop } from '../../support/scenes/shop';
import { expectTalliesRight } from '../../support/scenes/tallies';

const { charges, entitlements, orders, products, refunds, reports, rollCalls } = contract;
const shop = await startShop();
const { admin, desk1, desk2, manager, academic, campus1, campus2 } = shop;
const { openClass, addPack, addCard, sell, place, goToDay, dayOf, creditOf } = shop;

const unpaidOf = async (studentId: string) =>
  (await admin.call(charges.unpaidLessons, { studentId })).total;
const why = async (...call: Parameters<typeof manager.refusal>) =>
  (await manager.refusal(...call)).message;

async function correct(id: string, studentId: string, chosen: object) {
  const { version } = await academic.call(rollCalls.get, { id });
  const marks = [{ studentId, mark: 'present', ...chosen }];
  return (await academic.send(rollCalls.save, { id, version, marks })).body!.message;
}

test('a roll shows what will pay and what has, and both the source and the 课时 can be corrected', async () => {
  const art = await openClass({ unitsPerLesson: 1.5 });
  const first = await sell(await addPack());
  const { studentId } = first;
  const second = await sell(await addPack(), { studentId });
  const stranger = await sell(await addPack());
  await place(art, studentId);
  const entry = async () => (await academic.call(rollCalls.get, { id: art.lesson(1) })).entries[0]!;
  const used = async () => [
    (await first.charge()).pastLessonNumber,
    (await second.charge()).pastLessonNumber,
  ];
  expect(await entry()).toMatchObject({
    isPaid: false,
    draws: [{ id: first.chargeId, lessonNumber: 1.5 }],
  });

  await art.call(1);
  await correct(art.lesson(1), studentId, { payerId: second.chargeId, units: 0.5 });
  expect(await used()).toEqual([0, 0.5]);
  expect(await entry()).toMatchObject({
    isPaid: true,
    draws: [{ id: second.chargeId, lessonNumber: 0.5 }],
  });
  expect(await correct(art.lesson(1), studentId, { payerId: stranger.chargeId })).toContain(
    '不能用于这节课',
  );
  await correct(art.lesson(1), studentId, { payerId: null, units: null });
  expect(await used()).toEqual([1.5, 0]);
  await academic.call(rollCalls.withdraw, { id: art.lesson(1) });
  expect(await used()).toEqual([0, 0]);
});

test("a lesson takes the end of one pack and the rest from the next, and a class's own come first", async () => {
  const art = await openClass({ unitsPerLesson: 2 });
  const studentId = await art.join({ lessonNumber: 1, practicalAmount: 150 });
  const small = await addPack({ units: 3, giftUnits: 0, price: 300 });
  const [first, second] = [await sell(small, { studentId }), await sell(small, { studentId })];
  for (const number of [1, 2, 3]) await art.call(number);
  expect(await shop.usedBy(studentId)).toEqual([1, 3, 1]);
  await art.call(3, { [studentId]: 'leave' });
  expect(await shop.usedBy(studentId)).toEqual([1, 2, 0]);

  await art.call(3, { [studentId]: 'present' });
  await manager.call(charges.void, first.of());
  expect([(await second.charge()).pastLessonNumber, await unpaidOf(studentId)]).toEqual([2, 1]);
});

test('a new pack pays for lessons already taken, and says so first', async () => {
  const art = await openClass();
  const studentId = await art.join(null);
  await art.call(1);
  const pack = await addPack();
  const asked = { studentId, lines: [{ productId: pack.id }] };
  expect(await desk1.consequences(contract.checkout.add, asked)).toMatchObject([
    { affected: [{ text: '共 1 节' }] },
  ]);
  expect((await sell(pack, { studentId })).charges[0]!.pastLessonNumber).toBe(1);
});

test('expiry stops use and forfeits nothing, until a manager says so; both can be undone', async () => {
  const art = await openClass();
  const pack = await sell(await addPack({ validDays: 2, price: 5200 }));
  const { studentId } = pack;
  await place(art, studentId);
  expect(await why(entitlements.forfeit, pack.of())).toBe('还没有过期，不能转为收入');
  for (const number of [1, 2, 3]) await art.call(number);
  expect(await pack.charge()).toMatchObject({ endDate: dayOf(2), residueAmount: 5000 });
  expect(await correct(art.lesson(3), studentId, { payerId: pack.chargeId })).toContain(
    `已于 ${dayOf(2)} 到期`,
  );

  expect((await desk1.refusal(entitlements.forfeit, pack.of())).message).toContain('权限');
  const gone = await manager.call(entitlements.forfeit, pack.of());
  expect(gone).toMatchObject({ status: 'forfeited', forfeitedAmount: 5000, residueAmount: 0 });
  await manager.call(entitlements.restore, pack.of());
  expect(await unpaidOf(studentId)).toBe(1);
  const back = await manager.call(entitlements.extend, pack.of({ endDate: dayOf(9) }) as never);
  expect(back).toMatchObject({
    status: 'open',
    endDate: dayOf(9),
    residueAmount: 4900,
    arrearsAmount: 0,
  });
  const changes = await desk1.call(entitlements.changes, pack.of());
  expect(changes.map(({ kind }) => kind)).toEqual(['forfeited', 'restored', 'extended']);
});

test('validity from first use begins with the first lesson, and not if that is taken back', async () => {
  const art = await openClass();
  const pack = await sell(await addPack({ validDays: 10, startsOnUse: true }));
  const away = { [pack.studentId]: 'leave' } as const;
  await place(art, pack.studentId);
  await art.call(1, away);
  await art.call(2);
  expect(await pack.charge()).toMatchObject({ startDate: dayOf(2), endDate: dayOf(11) });
  await art.call(2, away);
  expect(await pack.charge()).toMatchObject({ startDate: null, endDate: null });
});

test("a card keeps to its cap, can be paused and resumed, and a clerk can void today's", async () => {
  const art = await openClass();
  const product = await addCard({ weeklyCap: 2 });
  const mistake = await sell(product);
  expect(await desk1.call(charges.void, mistake.of())).toMatchObject({
    courseRemoveAmount: 0,
    owedAmount: 0,
  });

  const card = await sell(product);
  await place(art, card.studentId);
  // A Saturday and a Sunday, then three days of the next week.
  for (const number of [1, 2, 3, 4, 5]) await art.call(number);
  expect(await unpaidOf(card.studentId)).toBe(1);
  expect(
    await why(entitlements.pause, card.of({ firstDay: dayOf(4), lastDay: dayOf(14) })),
  ).toContain('上过课');
  const paused = await desk1.call(
    entitlements.pause,
    card.of({ firstDay: dayOf(5), lastDay: dayOf(14) }) as never,
  );
  expect(paused).toMatchObject({ endDate: dayOf(40), courseRemoveAmount: 120 });
  goToDay(8);
  expect(await desk1.call(entitlements.resume, card.of())).toMatchObject({
    endDate: dayOf(33),
    courseRemoveAmount: 150,
  });
  expect((await desk1.call(refunds.add, card.of({ lessonNumber: 10 }))).actualAmount).toBe(300);
  expect((await card.charge()).endDate).toBe(dayOf(23));
});

test('a lesson at another campus moves its worth there, and shows that campus no money', async () => {
  const there = await openClass({ schoolId: campus2, teacherId: null });
  const pack = await sell(await addPack({ price: 5200 }));
  const { studentId } = pack;
  await place(there, studentId);
  const figures = async (schoolId: string) =>
    (await admin.call(reports.finance, { from: dayOf(1), to: dayOf(1), schoolId })).sums!;
  const before = await figures(campus1);
  goToDay(1);
  await (await shop.as('jiaowu2')).call(rollCalls.save, { id: there.lesson(1) });

  expect(await figures(campus2)).toMatchObject({
    usedAmount: 100,
    transferInAmount: 100,
    closingAmount: 0,
  });
  expect(await figures(campus1)).toMatchObject({
    usedAmount: before.usedAmount,
    transferOutAmount: 100,
  });
  expect(await pack.charge()).toMatchObject({
    residueAmount: 5100,
    practicalAmount: 5200,
    carriedOutAmount: 0,
  });
  expect((await desk2.call(charges.list, { studentId })).total).toBe(0);
  expect(await desk2.call(entitlements.usable, { studentId })).toMatchObject([
    { residueLessonNumber: 51 },
  ]);
  expect((await desk1.call(entitlements.uses, pack.of())).records).toMatchObject([
    { className: '其他班级' },
  ]);
});

test('two rolls that race for the last 课时 spend it once', async () => {
  const classes = [await openClass(), await openClass({}, { beginTime: '09:10' })];
  const sisters = await shop.addSisters();
  const pack = await sell(await addPack({ units: 1, giftUnits: 0, price: 100, isShared: true }), {
    studentId: sisters[0],
  });
  for (const [at, target] of classes.entries()) await place(target, sisters[at]!);
  goToDay(1);
  await Promise.all(classes.map((target) => target.call(1)));
  expect((await pack.charge()).pastLessonNumber).toBe(1);
  expect((await unpaidOf(sisters[0])) + (await unpaidOf(sisters[1]))).toBe(1);
});

test('part of a pack goes to a sibling or to credit, with what is unpaid of it', async () => {
  await openClass();
  const [elder, younger] = await shop.addSisters();
  const pack = await sell(await addPack({ price: 5200, validDays: 90 }), {
    studentId: elder,
    payments: cash(4900),
  });
  const stranger = (await shop.addStudent()).id;
  expect(await why(entitlements.handOver, pack.of({ studentId: stranger }))).toContain('同一家庭');
  expect(await why(entitlements.carry, pack.of({ lessonNumber: 52.5 }))).toBe('只剩 52 课时');

  const given = await desk1.call(
    entitlements.handOver,
    pack.of({ studentId: younger, lessonNumber: 10 }) as never,
  );
  expect(given).toMatchObject({
    studentId: younger,
    residueLessonNumber: 10,
    residueAmount: 700,
    arrearsAmount: 300,
    endDate: dayOf(90),
  });
  const kept = await desk1.call(
    entitlements.carry,
    pack.of({ lessonNumber: 2, carriedAmount: 200 }),
  );
  expect(kept).toMatchObject({ residueLessonNumber: 40, residueAmount: 4000, arrearsAmount: 0 });
  await desk1.call(orders.payArrears, {
    id: given.orderId,
    creditAmount: 200,
    payments: cash(100),
  });
  expect(await creditOf(elder)).toEqual([]);
});

test('a gift is used last and costs nothing', async () => {
  const art = await openClass();
  const studentId = await art.join({ lessonNumber: 1, practicalAmount: 150 });
  const [{ id: chargeId } = { id: '' }] = await shop.chargesOf(studentId);
  expect(await why(entitlements.give, { chargeId, reason: '补偿', lessonNumber: 0.5 })).toBe(
    '节数须为整数',
  );
  await manager.call(entitlements.give, { chargeId, reason: '补偿', lessonNumber: 2 });
  for (const number of [1, 2]) await art.call(number);
  expect(await shop.chargesOf(studentId)).toMatchObject([
    { courseRemoveAmount: 150 },
    { origin: 'gift', residueLessonNumber: 1, courseRemoveAmount: 0, remark: '补偿' },
  ]);
});

test('holders gain a course that is added to their pack, and keep one that is dropped', async () => {
  const go = await openClass({ courseId: shop.go.id });
  const product = await addPack({ courseIds: [shop.course.id] });
  const { studentId } = await sell(product);
  await place(go, studentId);
  await go.call(1);
  await admin.call(products.edit, { id: product.id, courseIds: [shop.go.id] });
  expect(await unpaidOf(studentId)).toBe(0);
  const art = await openClass();
  expect(await desk1.call(entitlements.usable, { studentId, classId: art.id })).toHaveLength(1);
});

test('after all that, the books agree', async () => {
  goToDay(20);
  await expectReconciled(admin, { from: '2026-09-01', to: '2026-09-30' });
  await expectTalliesRight(shop.db);
  expect((await admin.call(reports.finance, {})).sums!.usedAmount).toBeGreaterThan(0);
});

test('days that a card earned under a clock running ahead are given back', async () => {
  const own = await startShop();
  const { clock, as, dayOf: day } = own;
  const card = await own.sell(await own.addCard());
  async function believe(errorMs: number) {
    const user = await as('admin');
    clock.errorMs = errorMs;
    await user.call(contract.clock.confirm, { day: dateOf(clock.now + errorMs) });
    return as('admin');
  }
  const usedOn = async (user: typeof admin) =>
    (await user.call(charges.get, { id: card.chargeId })).courseRemoveAmount;

  expect(await usedOn(await believe(365 * DAY_MS))).toBe(900);
  const user = await believe(0);
  expect(await usedOn(user)).toBe(30);
  clock.now += 2 * DAY_MS;
  const later = await as('admin');
  expect(await usedOn(later)).toBe(90);
  const [from, to] = [dateOf(clock.now), day(300)];
  expect((await later.call(reports.finance, { from, to })).sums!.usedAmount).toBe(30);
});
