import { beforeEach, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { startSms } from '../../support/outside/stand-ins';
import { ApiUser } from '../../support/servers/api-user';
import { startWorld } from '../../support/servers/world';

const { signIn, services, session, setup, users } = contract;
const { url, db, as, admin, campus1, userIds } = await startWorld();
const visitor = new ApiUser(url);
const roles = await admin.call(contract.roles.all);
const roleId = (code: string) => roles.find(({ roleCode }) => roleCode === code)!.id;
const atFrontDesk = { selectedroles: roleId('desk'), selecteddeparts: campus1 };
const password = 'shen-qing-1';

let made = 0;
const applicant = () => ({ username: `new${++made}`, password, phone: `${13_600_000_000 + made}` });

async function register(extra = {}) {
  const input = { ...applicant(), ...extra };
  await visitor.call(signIn.register, input);
  const waiting = await admin.call(users.registrations);
  return waiting.find(({ username }) => username === input.username)!;
}

beforeEach(() => db.deleteFrom('attempt').execute());

test('registration is off until head office switches it on', async () => {
  expect(await visitor.call(setup.status)).toMatchObject({ isRegistrationOpen: false });
  expect((await visitor.refusal(signIn.register, applicant())).message).toContain('没有开放');
  await admin.call(services.save, { service: 'registration', isEnabled: true });
  expect(await visitor.call(setup.status)).toMatchObject({ isRegistrationOpen: true });
});

test('an applicant gets nothing that they ask for, and no login until approved', async () => {
  const { id, username } = await register({ ...atFrontDesk, realname: '方小满', status: 1 });
  await expect(ApiUser.signedIn(url, username, password)).rejects.toThrow('等待管理员审批');
  expect(await db.selectFrom('accountRole').selectAll().where('userId', '=', id).execute()).toEqual(
    [],
  );

  expect((await admin.call(users.list, { username })).total).toBe(0);
  for (const endpoint of [users.freeze, users.edit, users.resetPassword]) {
    const refusal = await admin.refusal(endpoint, { id, ids: id, status: 1, username, password });
    expect(refusal.message).toContain('员工不存在');
  }

  await admin.call(users.approve, { id, ...atFrontDesk });
  const user = await ApiUser.signedIn(url, username, password);
  expect((await user.call(session.myCampuses)).list).toMatchObject([{ id: campus1 }]);
  expect(await admin.call(users.get, { id })).toMatchObject({ realname: '方小满', status: 1 });
  for (const endpoint of [users.approve, users.reject])
    expect((await admin.refusal(endpoint, { id, ...atFrontDesk })).message).toContain('已经处理过');
});

test('a name or number that is taken is refused at its field, and a rejection frees it', async () => {
  const { id, username, phone } = await register();
  const again = { ...applicant(), phone };
  expect(await visitor.refusal(signIn.register, again)).toMatchObject({ field: 'phone' });
  expect(await visitor.refusal(signIn.isFree, { username })).toMatchObject({ field: 'username' });
  await admin.call(users.reject, { id });
  expect(await visitor.call(signIn.isFree, { username, phone })).toBe(true);
});

test('only head office decides, and gives no more than it has', async () => {
  const { id } = await register();
  const manager = await as('manager1');
  expect(await manager.call(users.registrations)).toEqual([]);
  expect((await manager.refusal(users.approve, { id, ...atFrontDesk })).code).toBe(510);

  const [headOffice] = await admin.call(contract.departments.tree);
  await admin.call(users.edit, { id: userIds.get('manager1')!, selecteddeparts: headOffice!.id });
  const tooMuch = { id, ...atFrontDesk, selectedroles: roleId('admin') };
  expect(await manager.refusal(users.approve, tooMuch)).toMatchObject({ field: 'selectedroles' });
  await manager.call(users.approve, { id, ...atFrontDesk });
});

test('an address can apply ten times an hour', async () => {
  for (let count = 0; count < 10; count++) await register();
  expect((await visitor.refusal(signIn.register, applicant())).message).toContain('申请注册 10 次');
});

test('with SMS, the number must be proved, and still opens no login before approval', async () => {
  const sms = await startSms();
  await admin.call(services.save, sms.settings);
  const input = applicant();
  const mobile = input.phone;
  expect(await visitor.refusal(signIn.register, input)).toMatchObject({ field: 'smscode' });

  await visitor.call(signIn.sendCode, { mobile, smsmode: '1' });
  const smscode = sms.codeFor(mobile);
  const stranger = { ...applicant(), smscode };
  expect(await visitor.refusal(signIn.register, stranger)).toMatchObject({ field: 'smscode' });
  await visitor.call(signIn.register, { ...input, smscode });
  const refusal = await visitor.refusal(signIn.sendCode, { mobile, smsmode: '0' });
  expect(refusal.message).toContain('没有找到');
});

test('an address can have thirty codes an hour sent, to whatever numbers', async () => {
  const send = () => visitor.send(signIn.sendCode, { mobile: applicant().phone, smsmode: '1' });
  const replies = await Promise.all(Array.from({ length: 30 }, send));
  expect(replies.every(({ body }) => body?.success)).toBe(true);
  expect((await send()).body?.message).toContain('从同一网络获取验证码 30 次');
});
