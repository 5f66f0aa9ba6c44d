import { expect, test } from 'vitest';
import { BROWSER_HEADER, DAY_MS, TOKEN_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import { ApiUser, DEMO_PASSWORD } from '../../../support/servers/api-user';
import { listen } from '../../../support/servers/push-listener';
import { startWorld } from '../../../support/servers/world';

const { announcements, users, session, handOver } = contract;
const { url, clock, as, admin, desk1, campus1, campus3, userIds, addStudent } = await startWorld();
const idOf = (username: string) => userIds.get(username)!;

async function listenAs(username: string, options = {}) {
  const user = await as(username);
  return { user, ...(await listen(url, idOf(username), { [TOKEN_HEADER]: user.token! }, options)) };
}

test("a socket needs a login, and that user's own", async () => {
  await expect(listen(url, idOf('desk1'), {})).rejects.toThrow('401');
  await expect(listen(url, idOf('admin'), { [TOKEN_HEADER]: desk1.token! })).rejects.toThrow('401');
});

test("a browser's cookie opens it only from our own page", async () => {
  const login = await fetch(`${url}/sys/login`, {
    method: 'POST',
    headers: { [BROWSER_HEADER]: '1', 'content-type': 'application/json' },
    body: JSON.stringify({ username: 'desk1', password: DEMO_PASSWORD }),
  });
  const cookie = login.headers.getSetCookie()[0]!.split(';')[0]!;
  await expect(
    listen(url, idOf('desk1'), { cookie, origin: 'http://other.example' }),
  ).rejects.toThrow('401');
  expect(await (await listen(url, idOf('desk1'), { cookie, origin: url })).heard()).toEqual([]);
});

test("a change is told to the campus's other logins that asked, and a burst in one more frame", async () => {
  const [here, elsewhere, author] = await Promise.all(
    ['jiaowu1', 'desk2', 'desk1'].map((username) => listenAs(username, { wantsChanges: true })),
  );
  const notAsking = await listenAs('teacher1');
  for (let made = 0; made < 3; made++) await addStudent({}, author!.user);
  const told = { cmd: 'changed', topics: expect.arrayContaining(['student']) };
  await expect.poll(() => here!.frames.slice(0, 2), { timeout: 20_000 }).toEqual([told, told]);
  for (const other of [elsewhere!, author!, notAsking]) expect(await other.heard()).toEqual([]);
});

test('a release is pushed to its readers alone, and a refused one to nobody', async () => {
  const [here, elsewhere] = [await listenAs('desk1'), await listenAs('desk2')];
  const fields = {
    titile: '停电',
    msgContent: '下午停电',
    msgType: 'CAMPUS',
    schoolIds: campus1,
  } as const;
  const { id } = await admin.call(announcements.add, fields);
  await admin.call(announcements.release, { id });
  expect((await admin.refusal(announcements.release, { id })).message).toContain(
    '这条公告已经发布过了',
  );
  expect(await here.heard()).toEqual([{ cmd: 'user', msgId: id, msgTxt: '停电' }]);
  expect(await elsewhere.heard()).toEqual([]);
});

test.each([
  ['teacher3', users.freeze, { ids: idOf('teacher3'), status: 2 }],
  ['teacher4', users.changeExpiry, { id: idOf('teacher4'), expirationTime: '2026-09-04' }],
  ['teacher5', users.resetPassword, { username: 'teacher5', password: 'another1' }],
])('%s is pushed out at once by an administrator', async (username, endpoint, input) => {
  const { frames, closed } = await listenAs(username);
  await admin.call(endpoint, input as never);
  await closed;
  expect(frames).toEqual([{ cmd: 'logout' }]);
});

test("changing one's password pushes out one's other desks; a harmless edit, none", async () => {
  const [here, there] = [await listenAs('jiaowu2'), await listenAs('jiaowu2')];
  await admin.call(users.edit, { id: idOf('jiaowu2'), workNo: 'J2' });
  expect(await there.heard()).toEqual([]);

  await here.user.call(session.changePassword, {
    oldpassword: DEMO_PASSWORD,
    password: 'another1',
    confirmpassword: 'another1',
  });
  await there.closed;
  expect([here.frames, there.frames]).toEqual([[], [{ cmd: 'logout' }]]);
});

test('a login that runs out is told at its next heartbeat', async () => {
  const { heard } = await listenAs('desk3');
  clock.now += 7 * DAY_MS;
  expect(await heard()).toEqual([{ cmd: 'logout' }]);
  clock.now -= 7 * DAY_MS;
});

test('handing the desk over ends the old login and keeps the campus; a wrong password does neither', async () => {
  const desk = await as('desk3');
  const before = new ApiUser(url, desk.token);
  expect(
    await desk.refusal(handOver.take, { username: 'manager1', password: 'wrong' }),
  ).toMatchObject({ field: 'password' });
  await before.call(session.rights);

  await desk.call(handOver.take, { username: 'manager1', password: DEMO_PASSWORD });
  expect((await before.send(session.rights)).status).toBe(401);
  const added = await desk.call(contract.students.add, { name: '王小禾', phone: '13800000123' });
  expect(added).toMatchObject({ createBy: 'manager1', schoolId: campus3 });
});
