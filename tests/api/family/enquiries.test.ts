import { describe, expect, test } from 'vitest';
import { HOUR_MS, type InputOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { CODE_CLOSED, enquiries, enquiryCodes, enquiryForm, familyReferrals } from '@shared/family';
import { parentOf } from '../../support/scenes/family-page';
import { ApiUser } from '../../support/servers/api-user';
import { tablesHolding } from '../../support/servers/search-tables';
import { startWorld } from '../../support/servers/world';

const world = await startWorld({ trustProxy: 'loopback' });
const { db, admin, desk1, desk2, clock } = world;
const { leads, trials, studentCare } = contract;
const { form, send } = enquiryForm;

type Sent = Partial<InputOf<typeof send>>;

const stranger = new ApiUser(world.url);
const codeIn = (url: string) => new URL(url).hash.slice(1);
let made = 0;
const child = () => ({ name: `访客${++made}`, phone: `${13_900_000_000 + made}` });

async function poster(fields: InputOf<typeof enquiryCodes.add> = {}) {
  const { id, localUrl, channel } = await desk1.call(enquiryCodes.add, {
    channel: `海报${++made}`,
    ...fields,
  });
  const code = codeIn(localUrl);
  const filled = (sent: Sent) => ({ code, ...child(), guardian: '家长', consents: true, ...sent });
  return {
    id,
    code,
    channel,
    ask: (sent: Sent = {}, by = stranger) => by.call(send, filled(sent)),
    why: async (sent: Sent = {}, by = stranger) => (await by.refusal(send, filled(sent))).message,
    offers: async (lessonId: string) =>
      (await stranger.call(form, { code })).lessons.some((lesson) => lesson.id === lessonId),
    counts: async () => (await desk1.call(enquiryCodes.list, { selections: id })).records[0],
  };
}

/** Each on a day or at an hour of its own, so that no two overlap. */
let lessons = 0;
async function lessonFor(capacity: number) {
  const beginTime = `${8 + 2 * (++lessons % 6)}:00`.padStart(5, '0');
  const day = `2026-09-1${Math.floor(lessons / 6)}`;
  return world.addLesson(await world.addClass({ capacity }), 1, day, { beginTime });
}

const heardOf = async (keyword: string) => (await desk1.call(enquiries.list, { keyword })).records;

test('an enquiry makes a lead with its trial but no wider consent, and waits for the desk', async () => {
  const [{ ask, channel, counts }, lessonId, who] = [await poster(), await lessonFor(9), child()];
  const sent = { ...who, guardian: '王芳', note: '六岁', lessonId, requestId: 'once' };
  expect([await ask(sent), await ask(sent)]).toEqual([{ isBooked: true }, { isBooked: true }]);

  const [heard, ...others] = await heardOf(who.phone);
  expect(others).toEqual([]);
  expect(await desk1.call(leads.detail, { id: heard!.leadId })).toMatchObject({
    ...who,
    recruitWay: channel,
    consentGuardian: null,
    remark: '六岁',
    auditionCourseList: [{ lessonId, state: 'booked' }],
  });
  const waiting = async (desk = desk1) => (await desk.call(contract.home.work)).enquiries;
  expect([await waiting(), await waiting(desk2)]).toEqual([1, 0]);
  await desk1.call(enquiries.mark, { id: heard!.id, isReplied: true });
  expect(await waiting()).toBe(0);
  await desk1.call(leads.convert, { id: heard!.leadId });
  expect(await counts()).toMatchObject({ enquiryCount: 1, leadCount: 1, convertedCount: 1 });
});

test('nothing is kept without consent, a real phone and an open code', async () => {
  const { id, code, ask, why, counts } = await poster();
  expect(await why({ consents: false })).toContain('同意');
  expect(await why({ phone: '139****0001' })).toContain('11 位手机号');
  expect(await why({ code: 'mistyped' })).toBe(CODE_CLOSED);
  await desk1.call(enquiryCodes.edit, { id, isOpen: false });
  expect(await why()).toBe(CODE_CLOSED);
  expect((await stranger.refusal(form, { code })).message).toBe(CODE_CLOSED);
  await desk1.call(enquiryCodes.edit, { id, isOpen: true });
  await ask();
  expect(await counts()).toMatchObject({ enquiryCount: 1 });
});

describe('whom the school knows', () => {
  const people: Record<string, (lessonId: string) => Promise<{ name: string; phone: string }>> = {
    'a new child': () => Promise.resolve(child()),
    'a lead': () => desk1.call(leads.add, child()),
    'a student': () => world.addStudent(),
    async 'a lead who has booked that very lesson'(lessonId) {
      const lead = await desk1.call(leads.add, child());
      await desk1.call(trials.book, { leadId: lead.id, lessonId });
      return lead;
    },
  };

  test.each(Object.entries(people))('%s gets one answer and takes one place', async (_, find) => {
    const [{ ask }, lessonId] = [await poster(), await lessonFor(9)];
    const { name, phone } = await find(lessonId);
    const { id: leadId } = await desk1.call(leads.add, child());
    const places = async () =>
      (await desk1.call(trials.choices, { leadId })).find(({ id }) => id === lessonId)!.freePlaces;
    const before = await places();
    expect(await ask({ name, phone, lessonId })).toEqual({ isBooked: true });
    expect(await places()).toBe(before - 1);
    expect(await heardOf(phone)).toMatchObject([{ name, isReplied: 0 }]);
  });

  test('the desk is told, and a known lead keeps its details', async () => {
    const { ask, counts } = await poster();
    const lead = await desk1.call(leads.add, { ...child(), recruitWay: '地推', remark: '原备注' });
    const student = await world.addStudent();
    for (const { name, phone } of [lead, student])
      await ask({ name, phone, guardian: '冒名', note: '新留言', interestCourse: '围棋' });
    expect(await desk1.call(leads.get, lead)).toEqual(lead);
    expect(await heardOf(lead.phone)).toMatchObject([{ leadId: lead.id, note: '新留言' }]);
    expect(await heardOf(student.phone)).toMatchObject([{ knownStudentId: student.id }]);
    expect(await counts()).toMatchObject({ enquiryCount: 2, leadCount: 1 });

    const { name, phone } = await world.addStudent({}, desk2);
    await ask({ name, phone });
    expect(await heardOf(phone)).toMatchObject([{ knownStudentId: null }]);
  });
});

describe('strangers cannot fill a class', () => {
  test('of a rush through two codes, two get a trial and all are heard', async () => {
    const [one, other, lessonId] = [await poster(), await poster(), await lessonFor(20)];
    const rush = [one, other, one, other, one].map(({ ask }) => ask({ lessonId }));
    expect((await Promise.all(rush)).filter(({ isBooked }) => isBooked)).toHaveLength(2);
    expect(await one.offers(lessonId)).toBe(false);
    expect(await one.counts()).toMatchObject({ leadCount: 3 });
  });

  test('the last place, and lessons that the form does not list, are never given', async () => {
    const [{ ask, offers }, small] = [await poster(), await lessonFor(2)];
    expect(await offers(small)).toBe(true);
    await ask({ lessonId: small });
    const [here, elsewhere] = [
      await world.addClass(),
      await world.addClass({ schoolId: world.campus2 }),
    ];
    for (const lessonId of [
      small,
      await world.addLesson(here, 1, '2026-09-05'),
      await world.addLesson(here, 2, '2026-09-20'),
      await world.addLesson(elsewhere, 1, '2026-09-10'),
    ])
      expect([await offers(lessonId), await ask({ lessonId })]).toEqual([
        false,
        { isBooked: false },
      ]);
    const plain = await poster({ offersTrial: false });
    expect(await plain.ask({ lessonId: await lessonFor(9) })).toEqual({ isBooked: false });
  });
});

test('it is throttled by phone, by address and by code', async () => {
  const [{ ask, why }, other] = [await poster(), await poster()];
  const from = (address: string) =>
    new ApiUser(world.url, undefined, { 'x-forwarded-for': address });
  const [visitor, { phone }] = [from('203.0.113.7'), child()];
  for (let sent = 0; sent < 30; sent++) {
    if (sent === 4) expect(await why({ phone }, visitor)).toContain('用同一电话提交 4 次');
    await ask(sent < 4 ? { phone } : {}, visitor);
  }
  expect(await why({}, visitor)).toContain('从同一网络提交 30 次');
  await other.ask({}, visitor);
  // All whom a tunnel leaves unnamed have its address, so only the code counts them.
  await ask({}, from('203.0.113.8'));
  for (let sent = 31; sent < 60; sent++) await ask();
  expect(await why()).toContain('通过这个二维码提交 60 次');
  clock.now += HOUR_MS;
  expect(await ask({}, visitor)).toEqual({ isBooked: false });
});

test('a family’s code tells nothing of it, counts for it, and stays closed once closed', async () => {
  const { referral, makeReferral } = familyReferrals;
  const student = await world.addStudent({ name: '欧阳推荐' });
  const sibling = await world.addStudent({ phone: student.phone, siblingId: student.id });
  const parent = await parentOf(world, student);
  expect(await parent.call(referral, parent)).toEqual({ state: 'none', url: null });
  const { url } = await parent.call(makeReferral, parent);
  expect(await parent.call(makeReferral, { studentId: sibling.id })).toMatchObject({ url });
  expect((await desk1.refusal(enquiryCodes.add, { studentId: sibling.id })).field).toBe(
    'studentId',
  );
  const outsider = { studentId: (await world.addStudent()).id };
  expect((await parent.refusal(makeReferral, outsider)).message).toContain('学员不存在');

  const [code, friend] = [codeIn(url!), child()];
  const shown = url! + JSON.stringify(await stranger.call(form, { code }));
  for (const secret of [student.name, student.id, parent.secret, parent.linkId])
    expect(shown).not.toContain(secret);
  await stranger.call(send, { code, ...friend, guardian: '朋友', consents: true });
  expect(await heardOf(friend.phone)).toMatchObject([{ referrerName: student.name }]);

  const [listed] = (await desk1.call(enquiryCodes.list, { keyword: student.name })).records;
  await desk1.call(enquiryCodes.edit, { id: listed!.id, isOpen: false });
  expect(await parent.call(makeReferral, parent)).toEqual({ state: 'closed', url: null });
  await admin.call(studentCare.anonymise, student);
  expect(await heardOf(friend.phone)).toMatchObject([{ referrerName: null }]);
});

test('an enquiry moves with its lead, and is erased with its child', async () => {
  const { ask } = await poster();
  const sent = { name: '诸葛小满', phone: '13655577777', guardian: '诸葛大满', note: '花生过敏' };
  await ask(sent);
  const { leadId: id } = (await heardOf(sent.phone))[0]!;
  await admin.call(leads.edit, { id, schoolId: world.campus2 });
  expect(await heardOf(sent.phone)).toEqual([]);
  expect((await desk2.call(enquiries.list)).total).toBe(1);

  const { studentId } = await admin.call(leads.convert, { id });
  const student = await admin.call(contract.students.get, { id: studentId });
  await admin.call(studentCare.anonymise, student);
  expect(await tablesHolding(db, ...Object.values(sent))).toEqual([]);
});
