import { expect, onTestFinished, test } from 'vitest';
import { limits, TOKEN_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import { openPostgres } from '@server/platform';
import { createCluster } from '../../scripts/lib/postgres-cluster.mjs';
import { startWechat } from '../support/outside/wechat';
import { ApiUser } from '../support/servers/api-user';
import { openPayingDesk, OWNER } from '../support/servers/paying-desk';
import { listen } from '../support/servers/push-listener';
import { flagsFor, launch, newStorage, SERVER } from '../support/servers/server-process';

const { announcements, notices, session, students } = contract;
const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 30_000 });

/** Started at the same moment on an empty database, with a login at each. */
async function startTwo(flags: string[]) {
  const [first, second] = await Promise.all([
    launch([...SERVER, ...flags]),
    launch([...SERVER, ...flags]),
  ]);
  const desk = await openPayingDesk(first.url);
  const other = await ApiUser.signedIn(second.url, OWNER.username, OWNER.password);
  const headers = { [TOKEN_HEADER]: other.token! };
  const socket = await listen(second.url, desk.userId, headers, { wantsChanges: true });
  const commands = () => socket.frames.map(({ cmd }) => cmd);
  return { first, second, desk, other, socket, commands };
}

test('two processes share records, logins, pushes and throttles, and send a notice once', async () => {
  const { first, second, desk, other, socket, commands } = await startTwo(
    (await newStorage()).flags,
  );
  const owner = desk.owner();
  expect(first.seen.stdout.split(' ').at(-1)).toBe(second.seen.stdout.split(' ').at(-1));

  await desk.pay();
  await eventually(() => socket.frames[0]?.topics).toContain('charge');
  const [student] = (await new ApiUser(second.url, owner.token).call(students.list, {})).records;
  const news = { titile: '停电', msgContent: '下午停电', msgType: 'ALL' } as const;
  await owner.call(announcements.release, await owner.call(announcements.add, news));
  await eventually(commands).toContain('topic');

  const wechat = await startWechat();
  await wechat.switchOn(owner, first.url);
  await owner.call(contract.wechat.createCode, { studentId: student!.id });
  const scan = { FromUserName: 'parent', Event: 'SCAN', EventKey: wechat.scenes[0]! };
  await wechat.tell(second.url, scan);
  const notice = { classId: desk.classId, studentId: student!.id, batchId: 'one' };
  await Promise.all([owner, other].map((user) => user.call(notices.classBeginToStudent, notice)));
  await eventually(async () => (await owner.call(notices.list, {})).records).toMatchObject([
    { status: 'sent' },
  ]);
  expect(wechat.tries).toBe(1);

  const [password, confirmpassword] = ['another-password', 'another-password'];
  await owner.call(session.changePassword, {
    oldpassword: OWNER.password,
    password,
    confirmpassword,
  });
  await socket.closed;
  expect(commands().at(-1)).toBe('logout');

  const guess = (at: number) =>
    new ApiUser([first, second][at % 2]!.url).refusal(session.login, OWNER);
  for (let at = 0; at < limits.failedLogins; at++) await guess(at);
  expect((await guess(0)).message).toContain('15 分钟');
});

test('a message longer than one notification crosses whole, and not back to its sender', async () => {
  const { databaseUrl } = await newStorage();
  const heard: string[][] = [[], []];
  const [sender] = await Promise.all(
    heard.map(async (messages) => {
      const { db, relay } = openPostgres(databaseUrl!, () => undefined);
      await relay!.listen({ onMessage: (text) => messages.push(text), onGap() {} });
      onTestFinished(() => relay!.close().then(() => db.destroy()));
      return relay!;
    }),
  );
  const long = '通知\n'.repeat(9000);
  await sender!.send(long);
  await eventually(() => heard).toEqual([[], [long]]);
});

test('a crash and restart of PostgreSQL is survived, with every payment and with push', async () => {
  const cluster = await createCluster();
  onTestFinished(() => cluster.remove());
  const flags = flagsFor({ ...(await newStorage()), databaseUrl: cluster.url });
  const { first, second, desk, socket, commands } = await startTwo(flags);
  await desk.pay();

  const sales = Array.from({ length: 8 }, desk.newSale);
  const underWay = sales.map(desk.pay);
  await Promise.race(underWay);
  cluster.crash();
  await Promise.all(underWay);
  expect((await desk.pay())?.message).toContain('连不上数据库');
  expect((await fetch(`${second.url}/health`)).status).toBe(503);

  cluster.start();
  for (const sale of sales) expect(await desk.pay(sale)).toMatchObject({ success: true });
  expect(await desk.expectWholeBooks()).toBe(sales.length + 1);
  await eventually(commands).toContain('user');
  socket.frames.length = 0;
  const news = { titile: '恢复', msgContent: '已恢复', msgType: 'ALL' } as const;
  await desk.owner().call(announcements.release, await desk.owner().call(announcements.add, news));
  await eventually(commands).toContain('topic');
  expect([await first.stop(), await second.stop()]).toEqual([0, 0]);
});
