import { beforeEach, describe, expect, test } from 'vitest';
import { DAY_MS } from '@shared/platform';
import type { SmsMode } from '@shared/admin';
import { contract } from '@shared/boot';
import { startSms } from '../../support/outside/stand-ins';
import { ApiUser } from '../../support/servers/api-user';
import { START_MS, startWorld } from '../../support/servers/world';

const { signIn, services, session, users } = contract;
const { url, db, clock, as, admin, userIds } = await startWorld();
const sms = await startSms();
await admin.call(services.save, sms.settings);

const MINUTE_MS = 60_000;
const WRONG = '验证码错误或已失效';
const visitor = new ApiUser(url);
const [phone, otherPhone] = ['13800000123', '13900000456'];
const [id, otherId] = [userIds.get('desk1')!, userIds.get('desk2')!];

beforeEach(async () => {
  clock.now = START_MS;
  await db.deleteFrom('attempt').execute();
  await admin.call(users.edit, { id: otherId, phone: otherPhone });
  await admin.call(users.edit, { id, phone, expirationTime: null });
});

async function codeFor(smsmode: SmsMode, mobile = phone) {
  clock.now += MINUTE_MS;
  await visitor.call(signIn.sendCode, { mobile, smsmode });
  return sms.codeFor(mobile);
}

const unlike = (code: string) => (code === '000000' ? '000001' : '000000');
const loginRefusal = async (captcha: string, mobile = phone) =>
  (await visitor.refusal(signIn.bySms, { mobile, captcha })).message;

describe('SMS login', () => {
  test('a code opens one login, however many race for it; a wrong one is refused', async () => {
    const captcha = await codeFor('0');
    expect(await loginRefusal(unlike(captcha))).toBe(WRONG);
    const user = new ApiUser(url);
    const input = { mobile: '138 0000 0123', captcha };
    const replies = await Promise.all([1, 2, 3].map(() => user.send(signIn.bySms, input)));
    expect(replies.filter(({ body }) => body?.success)).toHaveLength(1);
    expect((await user.call(session.myCampuses)).orgCode).toBe('A01A01');
    expect(await loginRefusal(captcha)).toBe(WRONG);
  });

  test('a code is bound to its purpose, its number and its account', async () => {
    expect(await loginRefusal(await codeFor('2'))).toBe(WRONG);
    const captcha = await codeFor('0');
    expect(await loginRefusal(captcha, otherPhone)).toBe(WRONG);
    await admin.call(users.edit, { id, phone: null });
    await admin.call(users.edit, { id: otherId, phone });
    expect(await loginRefusal(captcha)).toBe(WRONG);
  });

  test('a code lasts ten minutes, and five wrong tries even when they come at once', async () => {
    const old = await codeFor('0');
    clock.now += 10 * MINUTE_MS;
    expect(await loginRefusal(old)).toBe(WRONG);

    const captcha = await codeFor('0');
    await Promise.all([1, 2, 3, 4, 5].map(() => loginRefusal(unlike(captcha))));
    expect(await loginRefusal(captcha)).toBe(WRONG);
  });

  test('an account that is frozen or has run out gets no code, and cannot use one it has', async () => {
    const captcha = await codeFor('0');
    await admin.call(users.edit, { id, expirationTime: '2026-09-04' });
    expect(await loginRefusal(captcha)).toBe(WRONG);
    await expect(codeFor('0')).rejects.toThrow('没有找到');

    const theirs = await codeFor('0', otherPhone);
    await admin.call(users.freeze, { ids: otherId, status: 2 });
    await expect(codeFor('2', otherPhone)).rejects.toThrow('没有找到');
    await admin.call(users.freeze, { ids: otherId, status: 1 });
    expect(await loginRefusal(theirs, otherPhone)).toBe(WRONG);
  });
});

describe('limits', () => {
  const send = () => visitor.send(signIn.sendCode, { mobile: phone, smsmode: '0' });
  const nextMessage = async () => (await send()).body?.message;

  test('a number gets one code a minute, five an hour and ten a day', async () => {
    await codeFor('2');
    expect(await nextMessage()).toContain('1 分钟内最多向同一手机号发送验证码 1 次');
    for (let count = 1; count < 5; count++) await codeFor('0');
    clock.now += MINUTE_MS;
    expect(await nextMessage()).toContain('1 小时内最多');
    clock.now += 60 * MINUTE_MS;
    for (let count = 0; count < 5; count++) await codeFor('0');
    expect(await nextMessage()).toContain('24 小时内最多');
    clock.now += DAY_MS;
    expect(await nextMessage()).toBe('验证码已发送');
  });

  test('a burst sends at most one', async () => {
    const before = sms.sent.length;
    await Promise.all(Array.from({ length: 8 }, send));
    expect(sms.sent.length - before).toBeLessThanOrEqual(1);
  });

  test('an address gets 60 look-ups and 20 wrong codes in a quarter of an hour', async () => {
    for (let count = 0; count < 60; count++)
      await visitor.call(signIn.isFree, { username: `nobody${count}` });
    for (const endpoint of [signIn.isFree, signIn.findAccount, signIn.sendCode]) {
      const input = { username: 'desk1', mobile: phone, smsmode: '0' };
      expect((await visitor.refusal(endpoint, input)).message).toContain('最多查询账号 60 次');
    }
    for (let count = 10; count < 30; count++) await loginRefusal('000000', `137000000${count}`);
    expect(await loginRefusal('000000')).toContain('最多验证失败 20 次');
    clock.now += 15 * MINUTE_MS;
    expect(await nextMessage()).toBe('验证码已发送');
  });
});

describe('password reset', () => {
  const password = 'xin-mi-ma-9';

  test('a look-up masks whichever half the visitor did not know', async () => {
    expect(await visitor.call(signIn.findAccount, { username: 'DESK1' })).toEqual({
      username: 'desk1',
      phone: '138****0123',
    });
    expect(await visitor.call(signIn.findAccount, { phone })).toEqual({ username: 'd***', phone });
    for (const clues of [
      {},
      { username: 'teacher1' },
      { username: 'nobody' },
      { username: 'd***' },
    ])
      expect((await visitor.refusal(signIn.findAccount, clues)).message).toContain('没有找到');
  });

  test('a client that echoes the masked number resets it, which ends every login', async () => {
    const signedIn = await as('desk1');
    const account = await visitor.call(signIn.findAccount, { username: 'desk1' });
    await visitor.call(signIn.sendCode, { mobile: account.phone, smsmode: '2' });
    const typed = { phone: account.phone, smscode: sms.codeFor(phone) };
    const smscode = await visitor.call(signIn.verifyPhone, typed);

    const query = new URLSearchParams({ ...account, smscode, password }).toString();
    const reset = async () => (await fetch(`${url}${signIn.resetPassword.path}?${query}`)).json();
    expect((await reset()).success).toBe(true);
    expect((await reset()).message).toBe(WRONG);
    expect((await signedIn.send(session.rights)).status).toBe(401);
    await expect(ApiUser.signedIn(url, 'desk1')).rejects.toThrow('用户名或密码错误');
    await ApiUser.signedIn(url, 'desk1', password);
  });

  test('two numbers with one mask are told apart by the account', async () => {
    await admin.call(users.edit, { id: otherId, phone: '13899990123' });
    const input = { mobile: '138****0123', smsmode: '2' } as const;
    expect((await visitor.refusal(signIn.sendCode, input)).message).toContain('没有找到');
    await visitor.call(signIn.sendCode, { ...input, username: 'desk2' });
    expect(sms.sent.at(-1)?.phone).toBe('13899990123');
  });

  test('the last step checks the code itself: its digits, its account and its age', async () => {
    const smscode = await codeFor('2');
    const proof = { username: 'desk1', phone, smscode, password };
    await visitor.call(signIn.verifyPhone, proof);
    const refusal = async (changes: object) =>
      (await visitor.refusal(signIn.resetPassword, { ...proof, ...changes })).message;
    expect(await refusal({ smscode: unlike(smscode) })).toBe(WRONG);
    expect(await refusal({ username: 'admin' })).toBe(WRONG);
    clock.now += 10 * MINUTE_MS;
    expect(await refusal({})).toBe(WRONG);
  });
});

test('no code or password is stored or logged as it was typed', async () => {
  await codeFor('0');
  const stored = JSON.stringify([
    await db.selectFrom('audit').select('input').execute(),
    await db.selectFrom('auditChange').select(['before', 'after']).execute(),
    await db.selectFrom('smsCode').selectAll().execute(),
  ]);
  expect(stored).toContain(phone);
  for (const secret of [...sms.sent.map(({ code }) => code), 'xin-mi-ma-9'])
    expect(stored).not.toContain(`"${secret}`);
});

test('switched off, every step says so and nothing is sent', async () => {
  const code = await codeFor('0');
  await admin.call(services.save, { ...sms.settings, isEnabled: false });
  const before = sms.requests.length;
  const input = { mobile: phone, phone, smsmode: '0', captcha: code, smscode: code };
  for (const endpoint of [signIn.sendCode, signIn.bySms, signIn.findAccount, signIn.verifyPhone])
    expect((await visitor.refusal(endpoint, input)).message).toContain('没有开通短信验证');
  expect(sms.requests).toHaveLength(before);
});
