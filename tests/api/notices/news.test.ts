import { beforeEach, describe, expect, test } from 'vitest';
import { MINUTE_MS, timestampOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { Outbox } from '@server/notices';
import { bindPlainly, startWechat } from '../../support/outside/wechat';
import { startSchool } from '../../support/scenes/attendance';

const { checkIn, notices, rollCalls, scheduling, terms } = contract;
const school = await startSchool();
const { url, db, outbox, clock, admin, desk1, academic, course, openClass, dayOf, goToDay } =
  school;
const wechat = await startWechat(() => clock.now);

const switchOn = (...kinds: string[]) =>
  wechat.switchOn(
    admin,
    url,
    Object.fromEntries(
      kinds.flatMap((kind) => [
        [`${kind}Template`, kind],
        [`${kind}Fields`, 'thing1,thing2,time3,thing4'],
      ]),
    ),
  );

beforeEach(async () => {
  await outbox.flush();
  for (const table of ['message', 'news', 'wechatBinding', 'restoration'] as const)
    await db.deleteFrom(table).execute();
  Object.assign(wechat, { delivered: [], mishaps: [], tries: 0 });
});

const setConsent = (id: string, consentGuardian: string | null) =>
  db.updateTable('student').set({ consentGuardian }).where('id', '=', id).execute();

async function bind(studentId: string, openid = 'parent') {
  await setConsent(studentId, '林女士');
  await bindPlainly(db, studentId, openid);
}

/** Its lessons are daily from 09:00 to 10:30. */
async function pupil(lessonNumber = 12) {
  const art = await openClass();
  const studentId = await art.join({ lessonNumber });
  await bind(studentId);
  return { art, studentId };
}

/** Gives what has reached the families since it was last asked. */
async function toldBy(day: number, hour: number) {
  goToDay(day, hour);
  await outbox.flush();
  return wechat.delivered.splice(0).map(({ data }) => data['thing4']!.value);
}

async function sell(studentId: string, fields: object) {
  const product = await admin.call(contract.products.add, {
    name: `商品${studentId}${clock.now % 1000}`.slice(-20),
    kind: 'pack',
    price: 600,
    courseIds: [course.id],
    ...fields,
  });
  clock.now += 1;
  const { charges } = await desk1.call(contract.checkout.add, {
    studentId,
    lines: [{ productId: product.id }],
    payments: [{ amount: 600, payMethod: 'cash' }],
  });
  return charges[0]!.id;
}

const restore = () =>
  db
    .insertInto('restoration')
    .values({ id: '1', place: 1, createTime: timestampOf(clock.now), backupTime: '' })
    .execute();

test('nothing is noted until the school gives a template, nor told afterwards', async () => {
  await switchOn();
  const { art } = await pupil(2);
  await art.call(1);
  expect(await db.selectFrom('news').selectAll().execute()).toEqual([]);
  const cutShort = { expiryTemplate: 'expiry', expiryFields: 'thing1,-,-,phrase4' };
  await expect(wechat.switchOn(admin, url, cutShort)).rejects.toThrow('最后一个须是 thing');
  await switchOn('lessonUsed', 'lowBalance');
  expect(await toldBy(1, 12)).toEqual([]);
});

describe('a lesson used', () => {
  beforeEach(() => switchOn('lessonUsed'));

  test('is told once after it ends, by one of two processes, though a roll follows the check-in', async () => {
    const { art, studentId } = await pupil();
    await desk1.call(contract.wechat.createCode, { studentId });
    await wechat.scan(url, 'parent');
    goToDay(1, 8.75);
    await desk1.call(checkIn.add, { id: art.lesson(1), studentId });
    expect(await toldBy(1, 10.5)).toEqual([]);
    await art.call(1);

    const { database, installation } = school;
    const second = new Outbox(database, installation.dataDir, installation.clockWatch, (error) =>
      expect.unreachable(String(error)),
    );
    goToDay(1, 11);
    second.start();
    await Promise.all([second.flush(), outbox.flush()]);
    await second.stop();
    expect(wechat.delivered).toMatchObject([{ url: expect.stringContaining('/history/') }]);
    expect((await desk1.call(notices.list, {})).records).toMatchObject([
      { senderName: '自动发送', text: expect.stringContaining('的课扣 1 节，还剩 11 节。') },
    ]);

    const { version } = await academic.call(rollCalls.get, { id: art.lesson(1) });
    const correction = {
      id: art.lesson(1),
      version,
      marks: [{ studentId, mark: 'leave' as const }],
    };
    expect(await academic.consequences(rollCalls.save, correction)).toMatchObject([
      { title: '扣课通知已经发出，不会再发更正' },
    ]);
    await art.call(1, { [studentId]: 'leave' });
    await art.call(1, { [studentId]: 'present' });
    await toldBy(1, 12);
    expect(wechat.tries).toBe(1);
  });

  test('is not told if corrected or withdrawn in time, or filled in days later', async () => {
    const { art, studentId } = await pupil();
    await art.call(1);
    await art.call(1, { [studentId]: 'leave' });
    await art.call(2);
    await academic.call(rollCalls.withdraw, { id: art.lesson(2) });
    expect(await toldBy(2, 12)).toEqual([]);
    goToDay(5);
    await art.call(3);
    expect(await toldBy(5, 12)).toEqual([]);
  });

  test('waits for the morning, as does a second try, and says what is left by then', async () => {
    const { art, studentId } = await pupil();
    goToDay(1, 20.5);
    await art.call(1);
    wechat.mishaps.push(45_009);
    for (const hour of [20.9, 21.5, 31.9]) expect(await toldBy(1, hour)).toEqual([]);
    await art.pay(studentId, { lessonNumber: 4 });
    expect(await toldBy(2, 8)).toEqual(['扣1节，还剩15节']);
  });

  test('is dropped if consent is withdrawn or the roll corrected between two tries', async () => {
    const [one, other] = [await pupil(), await pupil()];
    for (const { art } of [one, other]) await art.call(1);
    wechat.mishaps.push(45_009, 45_009);
    await toldBy(1, 11);
    await setConsent(one.studentId, null);
    await other.art.call(1, { [other.studentId]: 'leave' });
    expect(await toldBy(1, 12)).toEqual([]);
    const { records } = await desk1.call(notices.list, { status: 'unsent' });
    expect(records).toHaveLength(2);
  });
});

describe('a low balance', () => {
  beforeEach(() => switchOn('lowBalance'));

  test('is told once for each purchase, and not if the family renews first', async () => {
    const { art, studentId } = await pupil(4);
    const told = [];
    for (const number of [1, 2, 3]) {
      await art.call(number);
      told.push(await toldBy(number, 12));
    }
    expect(told).toEqual([[], ['还剩 2 节'], []]);
    await art.pay(studentId, { lessonNumber: 2 });
    goToDay(4, 22);
    await art.call(4);
    await art.pay(studentId, { lessonNumber: 1 });
    expect(await toldBy(5, 8)).toEqual([]);
    await art.call(5);
    expect(await toldBy(5, 12)).toEqual(['还剩 2 节']);
  });

  test('of a pack that sisters share is told once to each parent', async () => {
    const art = await openClass();
    const [studentId, siblingId] = [await art.join(null), await art.join(null)];
    await admin.call(contract.families.join, { studentId, siblingId });
    await sell(studentId, { units: 4, isShared: true });
    for (const id of [studentId, siblingId]) await bind(id);
    await bind(siblingId, 'other');
    await art.call(1);
    expect(await toldBy(1, 12)).toEqual(['还剩 2 课时', '还剩 2 课时']);
  });

  test('is not told again by restored data, which has forgotten what was sent', async () => {
    await switchOn('lowBalance', 'lessonUsed');
    const { art } = await pupil(3);
    goToDay(1, 15);
    await restore();
    await art.call(1);
    expect(await toldBy(1, 16)).toEqual([]);
    await art.call(2);
    expect(await toldBy(2, 12)).toEqual(['扣1节，还剩1节']);
  });
});

describe('a change of time', () => {
  beforeEach(() => switchOn('timeChange'));

  const moveOf = (art: { id: string; lesson: (at: number) => string }, day: number) => ({
    classId: art.id,
    id: art.lesson(6),
    startDate: dayOf(day),
    startHour: 9,
    startMinute: 0,
  });

  test('is told as it ends up, and not if it is put back', async () => {
    const { art } = await pupil();
    goToDay(1, 12);
    expect((await academic.consequences(scheduling.setDate, moveOf(art, 8))).at(-1)).toMatchObject({
      affected: [{ text: expect.stringContaining('9月10日 09:00-10:30 的课改到 9月12日 09:00') }],
    });
    for (const day of [8, 6]) await academic.call(scheduling.setDate, moveOf(art, day));
    expect(await toldBy(1, 13)).toEqual([]);

    await academic.call(scheduling.setDate, moveOf(art, 8));
    clock.now += 9 * MINUTE_MS;
    await academic.call(scheduling.setDate, moveOf(art, 9));
    expect(await toldBy(1, 13.25)).toEqual([]);
    expect(await toldBy(1, 14)).toEqual(['原9月10日09:00的课改到此时']);
    await academic.call(scheduling.cancel, moveOf(art, 9));
    expect(await toldBy(1, 15)).toEqual(['原9月13日09:00的课取消']);
  });

  test('of a whole term is one message, and the clerk is told when morning is too late', async () => {
    const { art } = await pupil();
    await art.call(1);
    goToDay(1, 22);
    expect((await academic.consequences(terms.postpone, { classId: art.id })).at(-1)).toMatchObject(
      {
        title: expect.stringContaining('早上 8 点'),
        advice: expect.stringContaining('打电话'),
      },
    );
    await academic.call(terms.postpone, { classId: art.id });
    expect(await toldBy(2, 7)).toEqual([]);
    expect(await toldBy(2, 8)).toEqual(['5节课有调整，请看课表']);
  });

  test("is left to a clerk's own notice of it", async () => {
    const { art } = await pupil();
    goToDay(1, 12);
    await academic.call(scheduling.setDate, moveOf(art, 8));
    await admin.call(notices.classChange, { classId: art.id, lessonId: art.lesson(6) });
    expect(await toldBy(1, 13)).toEqual(['梧桐路校区']);
  });
});

test('an expiry is told once, two weeks ahead, and again only after a long extension', async () => {
  await switchOn('expiry');
  const art = await openClass();
  const [studentId, renewerId] = [await art.join(null), await art.join(null)];
  for (const id of [studentId, renewerId]) await bind(id);
  const chargeId = await sell(studentId, { units: 4, validDays: 30 });
  for (const validDays of [30, 90]) await sell(renewerId, { kind: 'timeCard', validDays });
  const extend = (day: number) =>
    admin.call(contract.entitlements.extend, { chargeId, endDate: dayOf(day), reason: '生病' });

  expect([await toldBy(15, 9), await toldBy(16, 7), await toldBy(16, 8)]).toEqual([
    [],
    [],
    ['还剩 4 课时'],
  ]);
  expect((await desk1.call(notices.list, {})).records).toMatchObject([
    { className: '', text: expect.stringContaining('将于2026年10月4日到期') },
  ]);
  await extend(33);
  expect(await toldBy(20, 9)).toEqual([]);
  await extend(70);
  expect([await toldBy(50, 9), await toldBy(56, 9)]).toEqual([[], ['还剩 4 课时']]);

  await db.deleteFrom('message').execute();
  await restore();
  expect(await toldBy(57, 9)).toEqual([]);
});

test('an invitation is told in the morning with the place held, unless the family has renewed or declined by then', async () => {
  const { rollovers, schoolTerms, termRenewals } = contract;
  await switchOn('invitation');
  const art = await openClass();
  const [asked, renews, declines] = [await art.join(), await art.join(), await art.join()];
  for (const id of [asked, renews, declines]) await bind(id, `parent of ${id}`);
  const term = { name: '2027 春季', startDate: '2027-02-21', endDate: '2027-06-30' };
  const { id: termId } = await admin.call(schoolTerms.add, term);
  const draft = await academic.call(rollovers.add, {
    schoolId: art.schoolId,
    termId,
    classIds: art.id,
  });
  await academic.call(rollovers.publish, await academic.call(rollovers.get, draft));
  const classId = (await academic.call(rollovers.get, draft)).classes[0]!.classId!;

  goToDay(1, 22);
  await desk1.call(termRenewals.invite, { classIds: classId });
  expect(await toldBy(1, 23)).toEqual([]);
  await desk1.call(contract.enrolments.signUp, { studentId: renews, classId });
  await desk1.call(termRenewals.record, {
    classId,
    studentId: declines,
    intention: 'leaving',
    reason: 'price',
  });
  expect([await toldBy(2, 8), await toldBy(3, 8)]).toEqual([['名额保留到2027年2月14日'], []]);
});
