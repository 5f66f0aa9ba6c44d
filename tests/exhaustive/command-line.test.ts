import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { startServer } from '@server/boot/server';
import { ensureDemo } from '../../scripts/lib/demo-template.mjs';
import { ApiUser } from '../support/servers/api-user';
import {
  launch,
  newFolder,
  newMigratedStorage,
  newStorage,
  runCommand,
} from '../support/servers/server-process';
import { isOnPostgres } from '../support/servers/storage';

const runScript = (script: string, flags: string[], env = {}) =>
  launch([process.execPath, `scripts/${script}.mjs`, ...flags], env);

// The demo is filled on PostgreSQL by its own test.
test.skipIf(isOnPostgres)(
  'the server keeps a write through a kill, leaves a filled database alone, and logs no search',
  async () => {
    const { dataDir, flags } = await newStorage();
    await cp(await ensureDemo(), dataDir, { recursive: true });
    const first = await runScript('server', [...flags, '--demo']);
    expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+$/);
    const desk = await ApiUser.signedIn(first.url, 'desk1');
    const { total } = await desk.call(contract.students.list, {});
    await desk.call(contract.students.add, { name: '王小禾', phone: '13800000123' });
    await fetch(`${first.url}/edu/student/list?keyword=13800000123`);
    await first.stop('SIGKILL');
    expect(first.seen.stderr).toContain('/edu/student/add');
    expect(first.seen.stderr).not.toMatch(/13800000123|demo123456/);

    const second = await runScript('server', [...flags, '--demo']);
    expect((await new ApiUser(second.url, desk.token).call(contract.students.list, {})).total).toBe(
      total + 1,
    );
    const page = await fetch(`${second.url}/student/detail?id=1`, {
      headers: { accept: 'text/html' },
    });
    expect(await page.text()).toContain('<title>校区前台</title>');
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
  },
);

test('a forgotten password is reset from the command line while the server runs', async () => {
  const { flags } = await newMigratedStorage();
  const { url } = await runScript('server', flags);
  const password = 'forgotten';
  const owner = new ApiUser(url);
  await owner.call(contract.setup.create, {
    organisationName: '小树苗',
    campusName: '东湖',
    realname: '周校长',
    username: 'zhou',
    password,
    confirmpassword: password,
  });

  const { seen } = await runScript('server', [...flags, '--reset-password', 'Zhou']);
  expect((await owner.send(contract.session.rights)).status).toBe(401);
  expect(
    (await ApiUser.signedIn(url, 'zhou', seen.stdout.trim().split(' ').at(-1))).token,
  ).toBeDefined();
  expect(
    (await runScript('server', [...flags, '--reset-password', 'nobody'])).seen.stderr,
  ).toContain('没有名为 nobody 的账号');
});

test('data from a newer release is refused', async () => {
  const storage = await newMigratedStorage();
  const server = await startServer({ ...storage, port: 0 });
  await server.database.db.insertInto('migration').values({ version: 999 }).execute();
  await server.close();

  const { seen, stop } = await runScript('server', storage.flags);
  expect(await stop()).toBe(1);
  expect(seen.stderr).toContain('请先升级程序');
});

test.skipIf(isOnPostgres).each([
  [['--port', '0'], '--data is required'],
  [['--data', 'unused', '--port', 'eighty'], '--port takes a number'],
  [['--data', 'unused', '--port', '0', '--db', 'mysql://'], '--db takes a URL'],
  [['--data', 'unused', '--port', '0', '--tls-key', 'key.pem'], 'go together'],
  [['--data', 'unused', '--move-to-postgres'], 'needs --db'],
  [['--colour'], "Unknown option '--colour'"],
])('the flags %j are explained, without a stack', async (flags, message) => {
  const { code, stderr } = await runCommand(...flags);
  expect(code).toBe(1);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('    at ');
});

test.skipIf(isOnPostgres)(
  'with no window to be had, `npm start` says why and serves the product and its demo',
  async () => {
    const dataDir = await newFolder();
    await cp(await ensureDemo(), join(dataDir, 'demo'), { recursive: true });
    const noRuntime = { DISPLAY: ':unused', ELECTRON_OVERRIDE_DIST_PATH: dataDir };
    const { url, seen } = await runScript(
      'start',
      [`--user-data-dir=${dataDir}`, '--port=0'],
      noRuntime,
    );
    const { organisationName, companionUrl } = await new ApiUser(url).call(contract.setup.status);
    expect(seen.stderr).toContain('No Electron runtime could be found');
    expect(organisationName).toBeNull();
    expect((await ApiUser.signedIn(companionUrl!, 'desk1')).token).toBeDefined();
  },
);
