import { expect, test } from 'vitest';
import { Code, DAY_MS, isForStaff, SHOWN_HEADER, TOKEN_HEADER } from '@shared/platform';
import { contract, endpoints } from '@shared/boot';
import { startProxy } from '../../support/outside/proxy';
import { ApiUser, DEMO_PASSWORD } from '../../support/servers/api-user';
import { listen } from '../../support/servers/push-listener';
import { startWorld } from '../../support/servers/world';

const { announcements, handOver, session, students } = contract;
const { url, clock, as, admin, userIds, addStudent } = await startWorld();
const passwordOf = (username: string) => ({ username, password: DEMO_PASSWORD });

test('a locked login can only unlock, hand over, sign out and finish what it began', async () => {
  const locked = await as('admin');
  await locked.call(handOver.lock);
  const open = [];
  for (const endpoint of endpoints.filter(({ access }) => isForStaff(access))) {
    const { body } = await new ApiUser(url, locked.token).send(endpoint, { path: 'a', id: 'a' });
    if (endpoint.session === 'closes') {
      expect(body?.success).toBe(true);
      locked.token = (await as('admin')).token;
      await locked.call(handOver.lock);
    } else if (body?.code !== Code.locked) open.push(endpoint.path);
  }
  expect(open.toSorted()).toEqual([
    '/aliyun/vod/stsToken',
    '/ccr/video/upload/complete',
    '/ccr/video/upload/part',
    '/ccr/video/upload/progress',
    // It refuses any locked login that is not a kiosk.
    '/edu/checkIn/kiosk',
    '/edu/offline/deliver',
    '/sys/handOver',
  ]);
  await admin.call(session.rights);
});

test('only the password unlocks, and the same token then works for another week', async () => {
  const desk = await as('desk1');
  const otherWindow = new ApiUser(url, desk.token);
  await desk.call(handOver.lock);
  expect(
    (await desk.refusal(handOver.take, { username: 'desk1', password: 'wrong' })).message,
  ).toContain('用户名或密码错误');
  expect(await otherWindow.refusal(students.list)).toMatchObject({ code: Code.locked });

  const { now } = clock;
  clock.now += 4 * DAY_MS;
  await desk.call(handOver.take, passwordOf('desk1'));
  clock.now += 4 * DAY_MS;
  expect((await otherWindow.send(students.list)).body?.success).toBe(true);
  clock.now = now;
});

test('a locked login hears that it is locked and that an announcement has come, and no more', async () => {
  const desk = await as('desk1');
  const headers = { [TOKEN_HEADER]: desk.token! };
  const { heard } = await listen(url, userIds.get('desk1')!, headers, { wantsChanges: true });
  await desk.call(handOver.lock);
  expect(await heard()).toEqual([{ cmd: 'locked' }]);

  await addStudent();
  const draft = {
    titile: '放假通知',
    msgContent: '<p>放假</p>',
    msgType: 'ALL',
    priority: 'M',
    msgCategory: '1',
  };
  const { body } = await admin.send(announcements.add, draft);
  await admin.call(announcements.release, body?.result as { id: string });
  expect(await heard()).toEqual([{ cmd: 'withheld' }]);
});

test('a tab that shows another name or campus saves nothing, and is told what the login is now', async () => {
  const manager = await as('manager1');
  const { list } = await manager.call(session.myCampuses);
  const [here, there] = list.map(({ orgCode }) => orgCode) as [string, string];
  const tab = (orgCode: string) =>
    new ApiUser(url, manager.token, { [SHOWN_HEADER]: `${userIds.get('manager1')} ${orgCode}` });
  const child = { name: '旧页面', phone: '13800000123' };

  await tab(here).call(session.selectCampus, { orgCode: there });
  expect(await tab(here).refusal(students.add, child)).toMatchObject({
    code: Code.staleLogin,
    result: { username: 'manager1', orgCode: there },
  });
  await addStudent({}, tab(there));

  await manager.call(handOver.take, passwordOf('admin'));
  for (const endpoint of [students.add, students.list, session.logout])
    expect(await tab(there).refusal(endpoint, child)).toMatchObject({
      code: Code.staleLogin,
      result: { username: 'admin' },
    });
  expect((await manager.call(students.list, { keyword: child.name })).total).toBe(0);
});

test('a server that refuses the header is still not sent the token in an address', async () => {
  const proxy = await startProxy(url);
  proxy.interfere = () => ({ status: 200, json: { success: false, message: 'TOKEN不允许为空' } });
  const queries = endpoints.filter(({ methods }) => methods[0] === 'GET');
  for (const endpoint of queries) await new ApiUser(proxy.url, 'the-token').send(endpoint);
  expect(proxy.seen).toHaveLength(queries.length);
  expect(proxy.seen.filter((call) => call.url.href.includes('the-token'))).toEqual([]);
});
