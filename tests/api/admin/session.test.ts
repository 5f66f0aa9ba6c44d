import { expect, test } from 'vitest';
import { DAY_MS } from '@shared/platform';
import { contract } from '@shared/boot';
import { ApiUser, DEMO_PASSWORD } from '../../support/servers/api-user';
import { startWorld } from '../../support/servers/world';

const { url, db, clock, as } = await startWorld();
const { login, logout, rights, changePassword } = contract.session;

const postLogin = (username: string, headers = {}) =>
  fetch(`${url}/sys/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ username, password: DEMO_PASSWORD }),
  });

test('a login gives a token, the user and the campuses, and stores no secret in clear', async () => {
  const { code, result } = await (await postLogin('Desk1')).json();
  expect(code).toBe(200);
  expect(result).toMatchObject({
    userInfo: { username: 'desk1', realname: '林晓桐' },
    multi_depart: 1,
  });
  expect(JSON.stringify(result)).not.toContain('scrypt');

  const tables = ['session', 'account', 'audit'] as const;
  const stored = JSON.stringify(
    await Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute())),
  );
  expect(stored).toContain('scrypt$');
  expect(stored).not.toContain(result.token);
  expect(stored).not.toContain(DEMO_PASSWORD);
});

test('the client keeps the token and hands on a reply without it', async () => {
  const user = new ApiUser(url);
  const reply = await user.send(login, { username: 'desk1', password: DEMO_PASSWORD });
  expect(user.token).toMatch(/^[\w-]{43}$/);
  expect(JSON.stringify(reply)).not.toContain(user.token);
});

test('a wrong name and a wrong password get one message', async () => {
  for (const username of ['desk2', 'nobody']) {
    expect((await new ApiUser(url).refusal(login, { username, password: 'wrong' })).message).toBe(
      '用户名或密码错误',
    );
  }
});

test('ten failures, even in one burst, close that account to that address for 15 minutes', async () => {
  const guess = (password: string) =>
    new ApiUser(url).refusal(login, { username: 'teacher1', password });
  const answers = await Promise.all(
    Array.from({ length: 10 }, (_, index) => guess(`guess${index}`)),
  );
  expect(new Set(answers.map(({ message }) => message))).toEqual(new Set(['用户名或密码错误']));
  expect((await guess(DEMO_PASSWORD)).message).toBe('15 分钟内密码已输错 10 次，请稍后再试');
  expect((await ApiUser.signedIn(url, 'desk1')).token).toBeDefined();

  clock.now += 15 * 60_000;
  expect((await ApiUser.signedIn(url, 'teacher1')).token).toBeDefined();
});

test('a token lasts seven days', async () => {
  const user = await as('desk1');
  clock.now += 7 * DAY_MS - 1000;
  expect((await user.send(rights)).status).toBe(200);
  clock.now += 1000;
  expect((await user.send(rights)).status).toBe(401);
});

test('logging out ends that login only', async () => {
  const [leaving, staying] = [await as('desk1'), await as('desk1')];
  const { token } = leaving;
  await leaving.call(logout);
  expect((await new ApiUser(url, token).send(rights)).status).toBe(401);
  expect((await staying.send(rights)).status).toBe(200);
});

test('a password change is checked, and ends every login of that user', async () => {
  const [user, elsewhere] = [await as('finance1'), await as('finance1')];
  const change = { oldpassword: DEMO_PASSWORD, password: '新 pass!', confirmpassword: '新 pass!' };
  for (const [fault, message] of [
    [{ oldpassword: '' }, '请输入旧密码!'],
    [{ oldpassword: 'wrong' }, '旧密码输入错误!'],
    [{ password: '12345' }, '密码长度至少6位，由数字或字母组成'],
    [{ confirmpassword: undefined }, '请确认新密码!'],
    [{ confirmpassword: 'different' }, '两次输入的密码不一样！'],
    [{ username: 'admin' }, '只能修改自己的密码'],
  ] as const) {
    expect((await user.refusal(changePassword, { ...change, ...fault })).message).toContain(
      message,
    );
  }

  await user.call(changePassword, change);
  expect((await elsewhere.send(rights)).status).toBe(401);
  await expect(ApiUser.signedIn(url, 'finance1')).rejects.toThrow('用户名或密码错误');
  expect((await ApiUser.signedIn(url, 'finance1', '新 pass!')).token).toBeDefined();
});

test('a browser gets a cookie instead of the token, which works only from our own page', async () => {
  const ownPage = { 'X-Campus-Desk-Browser': '1' };
  const response = await postLogin('desk1', ownPage);
  const setCookie = response.headers.get('set-cookie')!;
  expect(setCookie).toMatch(/HttpOnly; SameSite=Strict/);
  expect((await response.json()).result).not.toHaveProperty('token');

  const cookie = setCookie.split(';')[0]!;
  expect((await fetch(`${url}/sys/logout`, { headers: { cookie } })).status).toBe(401);
  expect((await fetch(url + rights.path, { headers: { cookie, ...ownPage } })).status).toBe(200);
});
