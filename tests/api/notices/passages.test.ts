import { beforeEach, expect, test } from 'vitest';
import { MINUTE_MS } from '@shared/platform';
import { contract } from '@shared/boot';
import { bindPlainly, startWechat } from '../../support/outside/wechat';
import { startSchool } from '../../support/scenes/attendance';

const { checkIn, notices, services } = contract;
const { url, db, outbox, clock, as, admin, desk1, academic, openClass, goToDay } =
  await startSchool();
const wechat = await startWechat(() => clock.now);
const FIELDS = 'thing1,thing2,time3,thing4';
const TEMPLATES = {
  arrivalTemplate: 'in',
  arrivalFields: FIELDS,
  departureTemplate: 'out',
  departureFields: FIELDS,
};

beforeEach(async () => {
  await db.deleteFrom('message').execute();
  Object.assign(wechat, { delivered: [], mishaps: [], tries: 0 });
  await wechat.switchOn(admin, url, TEMPLATES);
});

/** At 08:45, a bound family's child with a lesson at nine and others at the times given. */
async function saturday(...laterTimes: string[]) {
  const art = await openClass({}, { lessons: 1 });
  const studentId = await art.join();
  const later = [];
  for (const beginTime of laterTimes) {
    const other = await openClass({}, { lessons: 1, beginTime });
    await other.pay(studentId);
    later.push({ id: other.lesson(1), studentId });
  }
  await bindPlainly(db, studentId);
  await db
    .updateTable('student')
    .set({ consentGuardian: '林女士' })
    .where('id', '=', studentId)
    .execute();
  goToDay(1, 8.75);
  return { studentId, first: { id: art.lesson(1), studentId }, later };
}

/** Gives all that has reached the family by then. */
async function after(minutes: number) {
  clock.now += minutes * MINUTE_MS;
  await outbox.flush();
  return wechat.delivered.map(({ template_id, data }) =>
    [template_id, data['time3']!.value.slice(-5), data['thing4']!.value].join(' '),
  );
}

const results = async () =>
  (await desk1.call(notices.list, { order: 'asc', column: 'createTime' })).records.map(
    ({ status, reason }) => [status, reason],
  );

test('nothing is sent or listed until the school gives a template with its fields', async () => {
  await wechat.switchOn(admin, url);
  const { first } = await saturday();
  await desk1.call(checkIn.add, first);
  await desk1.call(checkIn.depart, { ...first, collector: '外婆' });
  expect([await after(2), await results()]).toEqual([[], []]);

  const { values } = (await admin.call(services.list)).find(({ service }) => service === 'wechat')!;
  const half = { service: 'wechat', isEnabled: true, values: { ...values, arrivalTemplate: 'in' } };
  expect((await admin.refusal(services.save, half)).message).toContain('到校通知的字段');
});

test('a family hears once of a coming and once of a going, with their times', async () => {
  const { first, later, studentId } = await saturday('10:45', '15:00');
  const [card] = await desk1.call(checkIn.cards, { studentId });
  const kiosk = await as('desk1');
  await kiosk.call(checkIn.startKiosk);
  await kiosk.call(checkIn.kiosk, card!);
  await academic.call(checkIn.add, first);
  expect(await after(0.5)).toEqual([]);
  expect(await after(0.5)).toEqual(['in 08:45 梧桐路校区']);

  goToDay(1, 10.5);
  await desk1.call(checkIn.add, later[0]!);
  goToDay(1, 12.5);
  await desk1.call(checkIn.depart, { ...later[0]!, collector: '外婆' });
  await after(1);
  goToDay(1, 14.75);
  await desk1.call(checkIn.add, later[1]!);
  expect(await after(1)).toEqual(['in 08:45 梧桐路校区', 'out 12:30 外婆', 'in 14:45 梧桐路校区']);
  expect((await desk1.call(notices.list, { kind: 'departure' })).records[0]!.text).toContain(
    '孩子已于2026年9月5日 12:30由外婆接走。',
  );
});

test('an undo catches a notice that is still held, and says so of one that has gone', async () => {
  const { first } = await saturday();
  await desk1.call(checkIn.add, first);
  expect(await desk1.consequences(checkIn.undo, first)).toEqual([]);
  expect([await after(5), await results()]).toEqual([[], [['unsent', '发出前已撤销']]]);

  await desk1.call(checkIn.add, first);
  await after(1);
  await desk1.call(checkIn.depart, { ...first, collector: '外婆' });
  await desk1.call(checkIn.undoDeparture, first);
  expect(await desk1.consequences(checkIn.undo, first)).toMatchObject([
    { title: '到校通知已经发出，收不回来' },
  ]);
  await desk1.call(checkIn.undo, first);
  await after(20);
  await desk1.call(checkIn.add, first);
  expect(await after(1)).toEqual(['in 08:50 梧桐路校区']);
});

test('a check-in to the wrong lesson, put right, still tells of the arrival once', async () => {
  const { first, later } = await saturday('15:00');
  await desk1.call(checkIn.add, later[0]!);
  await desk1.call(checkIn.add, first);
  await desk1.call(checkIn.undo, later[0]!);
  expect(await after(1)).toEqual(['in 08:45 梧桐路校区']);
});

test('an arrival that is recorded late has its true time, and is not sent once it is stale', async () => {
  const [lately, long, over] = [await saturday(), await saturday(), await saturday()];
  await desk1.call(checkIn.add, { ...lately.first, time: '08:35' });
  await after(1);
  await desk1.call(checkIn.add, { ...long.first, time: '08:25' });
  await after(1);
  goToDay(1, 14);
  await desk1.call(checkIn.add, over.first);
  expect(await after(1)).toEqual(['in 08:35 梧桐路校区']);
  expect(await results()).toEqual([
    ['sent', null],
    ['unsent', '事后补记的，已过了 15 分钟以上'],
  ]);
});

test('each bound parent hears once', async () => {
  const { first, studentId } = await saturday();
  await desk1.call(contract.wechat.createCode, { studentId });
  await wechat.scan(url, 'other');
  for (const clerk of [desk1, academic]) await clerk.call(checkIn.add, first);
  await after(1);
  expect(Object.fromEntries(wechat.delivered.map((sent) => [sent.touser, sent.url]))).toEqual({
    parent: undefined,
    other: expect.stringMatching(`/family/#[\\w-]{32}/history/${studentId}$`),
  });
  expect(wechat.tries).toBe(2);
});

test('it takes a bound parent and a guardian’s consent', async () => {
  const [unbound, unasked] = [await saturday(), await saturday()];
  const students = db.updateTable('student');
  await db.deleteFrom('wechatBinding').where('studentId', '=', unbound.studentId).execute();
  await students.set({ consentGuardian: null }).where('id', '=', unasked.studentId).execute();
  for (const { first } of [unbound, unasked]) await desk1.call(checkIn.add, first);
  expect([await after(1), await results()]).toEqual([[], [['unsent', '还没有登记监护人的同意']]]);
});

test('the door does not wait for WeChat, and old news is given up', async () => {
  const { first } = await saturday();
  wechat.mishaps.push(45_009);
  expect((await desk1.call(checkIn.add, first)).isRepeat).toBe(false);
  expect(wechat.tries).toBe(0);
  await after(1);
  expect([await after(30), await results()]).toEqual([
    [],
    [['failed', expect.stringContaining('直到过期都没能发出')]],
  ]);
});
