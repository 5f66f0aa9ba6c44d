import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { DAY_MS, pushUrl, TOKEN_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import type { SharingState } from '@shared/host/embedded';
import { connectPinned, PinnedAgent, WrongKey } from '@shared/node/pinning';
import { startServer } from '@server/boot/server';
import { ApiUser } from '../../support/servers/api-user';
import { createMigratedStorage } from '../../support/servers/migrated';
import { freePort, occupyPort } from '../../support/servers/ports';
import { isOnPostgres } from '../../support/servers/storage';
import { START_MS, startWorld } from '../../support/servers/world';

const { backups, session, setup, sharing, students } = contract;
const login = { username: 'owner', password: 'a long password 1' };
const alone = await startWorld();

/** The desktop app's server, sharing only on loopback addresses. */
async function openHost() {
  const storage = await createMigratedStorage();
  const states: SharingState[] = [];
  const start = (address: string, nowMs: number) =>
    startServer({
      ...storage,
      port: 0,
      builtDir: resolve('out/main'),
      clock: () => nowMs,
      sharing: { address, onChange: (state) => states.push(state) },
    });
  let server = await start('127.0.0.1', START_MS);
  onTestFinished(async () => {
    await server.close();
    await storage.remove();
  });
  const host = {
    states,
    dataDir: storage.dataDir,
    owner: new ApiUser(server.url),
    status: async () => (await host.owner.call(sharing.status))!,
    async share(wantedPort?: number) {
      const port = wantedPort ?? (await freePort());
      await host.owner.call(sharing.start, { port });
      const { addresses, joinCode } = await host.status();
      return { port, url: `https://${addresses[0]}`, joinCode: joinCode! };
    },
    async restart({ address = '127.0.0.1', nowMs = START_MS, meanwhile = async () => {} } = {}) {
      await server.close();
      await meanwhile();
      server = await start(address, nowMs);
      host.owner = await ApiUser.signedIn(server.url, login.username, login.password);
    },
  };
  const names = { organisationName: '青禾', campusName: '梧桐路', realname: '周校长' };
  await host.owner.call(setup.create, { ...names, ...login, confirmpassword: login.password });
  return host;
}

function deskFor({ url, joinCode }: { url: string; joinCode: string }) {
  const moves: string[] = [];
  const httpsAgent = new PinnedAgent(url, joinCode, (moved) => moves.push(moved));
  onTestFinished(() => httpsAgent.destroy());
  return { user: new ApiUser(url, undefined, {}, { httpsAgent }), agent: httpsAgent, moves };
}

test('a server on its own has nothing to share', async () => {
  expect(await alone.admin.call(sharing.status)).toBeNull();
  expect((await alone.admin.refusal(sharing.start, { port: 8743 })).message).toContain('独立运行');
});

describe.skipIf(isOnPostgres)('the desktop app’s server', () => {
  test('is shared only while switched on, and knows who is connected', async () => {
    const host = await openHost();
    expect(await host.status()).toMatchObject({ isOn: false, addresses: [], joinCode: null });
    const invitation = await host.share();
    const { user, agent } = deskFor(invitation);
    const { userInfo } = await user.call(session.login, login);
    const headers = { [TOKEN_HEADER]: user.token! };
    const open = () => new WebSocket(pushUrl(invitation.url, userInfo.id), { agent, headers });
    const [socket, second] = [open(), open()];
    await Promise.all([once(socket, 'open'), once(second, 'open')]);
    expect((await host.status()).desks).toMatchObject([{ realname: '周校长', isBrowser: false }]);
    expect(host.states.at(-1)).toEqual({ isOn: true, deskCount: 1 });

    await Promise.all([once(socket, 'close'), host.owner.call(sharing.stop, {})]);
    expect(host.states.at(-1)).toEqual({ isOn: false, deskCount: 0 });
    await host.restart();
    expect((await user.send(students.list)).status).toBe('unreachable');
    expect((await host.share(invitation.port)).joinCode).toBe(invitation.joinCode);
  });

  test('takes no request on the shared port for its own, even from this computer', async () => {
    const host = await openHost();
    const { user } = deskFor(await host.share());
    await user.call(session.login, login);
    expect(await user.call(backups.status)).toMatchObject({ mayChooseFolder: false });
    expect(await user.call(sharing.status)).toMatchObject({ maySwitch: false });
    expect((await user.refusal(sharing.stop)).message).toContain('存放数据的那台电脑');
  });

  test('gets nothing from a desk that has another code', async () => {
    const host = await openHost();
    const wrong = { ...(await host.share()), joinCode: '0000-0000-0000-0000' };
    await expect(connectPinned(wrong.url, wrong.joinCode)).rejects.toThrow(WrongKey);
    const { user } = deskFor(wrong);
    user.token = host.owner.token;
    const sent = await user.send(students.add, { name: '沈迁', phone: '13700000001' });
    expect(sent.status).toBe('unreachable');
    expect((await host.owner.call(students.list, {})).total).toBe(0);
  });

  test('keeps its key private, and its code when the certificate is renewed', async () => {
    const host = await openHost();
    const { url, joinCode } = await host.share();
    const { mode } = await stat(join(host.dataDir, 'sharing.json'));
    expect(process.platform === 'win32' || (mode & 0o077) === 0).toBe(true);

    const nowMs = START_MS + 900 * DAY_MS;
    await host.restart({ nowMs });
    const socket = await connectPinned(url, joinCode);
    expect(Date.parse(socket.getPeerCertificate().valid_to)).toBeGreaterThan(nowMs);
    socket.destroy();
  });

  test('says when its port is taken, and works on without it', async () => {
    const host = await openHost();
    const taken = await occupyPort();
    const { port } = taken;
    const inUse = expect.stringContaining(`端口 ${port} 已被别的程序占用`);
    expect(await host.owner.refusal(sharing.start, { port })).toMatchObject({ message: inUse });
    expect(await host.owner.refusal(sharing.start, { port: 80 })).toMatchObject({ field: 'port' });
    expect((await host.status()).isOn).toBe(false);
    await taken.release();

    await host.share(port);
    const meanwhile = async () => void Object.assign(taken, await occupyPort(port));
    await host.restart({ meanwhile });
    expect(await host.status()).toMatchObject({ isOn: true, failure: inUse, joinCode: null });
    await taken.release();
    await host.share(port);
    expect((await host.status()).failure).toBeNull();
  });

  // Only Linux has a whole loopback network to move in.
  test.runIf(process.platform === 'linux')(
    'is found at a new address, although another host has taken its old one',
    async () => {
      const [host, stranger] = [await openHost(), await openHost()];
      const invitation = await host.share();
      const { user, moves } = deskFor(invitation);
      await user.call(session.login, login);

      await host.restart({ address: '127.0.0.2' });
      await stranger.share(invitation.port);
      await user.call(students.add, { name: '沈迁', phone: '13700000001' });
      expect(moves).toEqual([`https://127.0.0.2:${invitation.port}`]);
      expect((await host.owner.call(students.list, {})).total).toBe(1);
    },
  );
});
