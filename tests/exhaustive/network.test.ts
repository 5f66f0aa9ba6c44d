import { readdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { contract } from '@shared/boot';
import { PinnedAgent } from '@shared/node/pinning';
import { hashPassword } from '@shared/node/passwords';
import { addDemoOrganisation, ownIdentity } from '@server/admin';
import { readSharingSettings, writeSharingSettings } from '@server/admin/sharing/settings';
import { startServer } from '@server/boot/server';
import { openCurrent } from '@server/boot/storage';
import { ApiUser, DEMO_PASSWORD } from '../support/servers/api-user';
import { openPayingDesk } from '../support/servers/paying-desk';
import { freePort } from '../support/servers/ports';
import {
  launch,
  newFolder,
  newMigratedStorage,
  newStorage,
  runCommand,
  SERVER,
} from '../support/servers/server-process';
import { isOnPostgres } from '../support/servers/storage';

const { setup, sharing } = contract;
// It plays a network address. Only Linux has it without being asked.
const ON_NETWORK = ['--host', '127.0.0.2'];
const hasAddress = process.platform === 'linux';

/** The demo's mark and staff, without its slow records. */
async function demoStorage() {
  const storage = await newMigratedStorage();
  const { db } = await openCurrent(storage, {
    onError: () => undefined,
    builtDir: resolve('out/main'),
  });
  const writer = { db, now: '2026-09-01 09:00:00', changes: [] };
  await addDemoOrganisation(writer, await hashPassword(DEMO_PASSWORD));
  await db.destroy();
  return storage;
}

describe.runIf(hasAddress && !isOnPostgres)('on a network address', () => {
  async function serve(flags: string[]) {
    const server = await launch([...SERVER, ...flags, ...ON_NETWORK]);
    const printedCode = () => /join code (\S+)/.exec(server.seen.stdout)?.[1];
    await expect.poll(printedCode).toBeDefined();
    const httpsAgent = new PinnedAgent(server.url, printedCode()!, () => undefined);
    onTestFinished(() => httpsAgent.destroy());
    return {
      ...server,
      code: printedCode(),
      desk: new ApiUser(server.url, undefined, {}, { httpsAgent }),
    };
  }

  test('it speaks only TLS, under a code that lasts, and keeps a demo beside it to this computer', async () => {
    const { flags } = await newMigratedStorage();
    const first = await serve(flags);
    expect(await first.desk.call(setup.health)).toMatchObject({ status: 'ok' });
    await expect(fetch(`${first.url.replace('https', 'http')}/health`)).rejects.toThrow(
      'fetch failed',
    );
    await first.stop();

    const { dataDir: demoDir } = await demoStorage();
    const second = await serve([...flags, '--demo-data', demoDir]);
    expect(second.code).toBe(first.code);
    expect((await second.desk.call(setup.status)).companionUrl).toMatch(/^http:\/\/127\.0\.0\.1:/);
  });

  test('behind a named proxy it speaks plain HTTP', async () => {
    const { flags } = await newMigratedStorage();
    const { url } = await launch([...SERVER, ...flags, ...ON_NETWORK, '--trust-proxy', 'loopback']);
    expect([url.slice(0, 5), (await fetch(`${url}/health`)).ok]).toEqual(['http:', true]);
  });
});

test('processes that start together on one folder agree on one key', async () => {
  const dataDir = await newFolder();
  const identities = await Promise.all([1, 2, 3].map(() => ownIdentity(dataDir, Date.now())));
  const { identity } = await readSharingSettings(dataDir);
  expect(identities).toEqual([identity, identity, identity]);
  expect(await readdir(dataDir)).toEqual(['sharing.json']);
});

describe('the demo', () => {
  test('is not served to a network or a proxy, with or without --demo', async () => {
    const [empty, filled] = [await newStorage(), await demoStorage()];
    for (const flags of [
      [...empty.flags, '--demo', ...ON_NETWORK],
      [...filled.flags, ...ON_NETWORK],
      [...filled.flags, '--trust-proxy', 'loopback'],
    ])
      expect(await runCommand(...flags)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('this computer only'),
      });
    expect(await readdir(empty.dataDir)).toEqual([]);
  });

  test("does not open an organisation's data, or a folder with other things in it", async () => {
    const [real, other] = [await newMigratedStorage(), await newStorage()];
    const server = await launch([...SERVER, ...real.flags]);
    await openPayingDesk(server.url);
    await server.stop();
    await writeFile(join(other.dataDir, '名单.txt'), '');
    for (const { flags } of [real, other])
      expect(await runCommand(...flags, '--demo')).toMatchObject({
        code: 1,
        stderr: expect.stringContaining('不属于演示'),
      });
    expect(await readdir(other.dataDir)).toEqual(['名单.txt']);
  });

  test('cannot be shared, even if it was before, and answers no tunnel or other name', async () => {
    const [storage, port] = [await demoStorage(), await freePort()];
    await writeSharingSettings(storage.dataDir, { isOn: true, port });
    const { url, close } = await startServer({
      ...storage,
      port: 0,
      demo: 'small',
      builtDir: resolve('out/main'),
      sharing: { address: '127.0.0.1', onChange: () => undefined },
    });
    onTestFinished(close);
    const admin = await ApiUser.signedIn(url, 'admin');
    expect((await admin.refusal(sharing.start, { port })).message).toContain('密码是公开的');
    expect(await admin.call(sharing.status)).toMatchObject({
      isOn: false,
      maySwitch: false,
      addresses: [],
    });
    for (const [name, value] of [
      ['x-forwarded-for', '203.0.113.9'],
      ['host', 'other.example'],
    ] as const)
      expect(
        (await new ApiUser(url, undefined, { [name]: value }).refusal(setup.status)).message,
      ).toContain('密码是公开的');
  });
});
