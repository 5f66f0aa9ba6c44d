import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { request } from 'node:http';
import { Agent } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import axios from 'axios';
import { expect, test } from 'vitest';
import { BROWSER_HEADER } from '@shared/platform';
import { contract } from '@shared/boot';
import { csvFile } from '../support/files/sheet-files';
import { ApiUser } from '../support/servers/api-user';
import { openPayingDesk, OWNER } from '../support/servers/paying-desk';
import {
  launch,
  newFolder,
  newMigratedStorage,
  newStorage,
  SERVER,
} from '../support/servers/server-process';
import { isOnPostgres } from '../support/servers/storage';

test.skipIf(isOnPostgres)('the packed server runs outside the checkout', async () => {
  const [prefix, { flags }] = [await newFolder(), await newStorage()];
  const npm = (...args: string[]) =>
    execFileSync('npm', [...args, '--silent'], {
      encoding: 'utf8',
      shell: process.platform === 'win32',
    }).trim();
  const tarball = npm('pack', '--pack-destination', prefix);
  npm('install', '--prefix', prefix, '--prefer-offline', '--no-audit', join(prefix, tarball));

  // On Windows the command is a batch file, which only a shell can start and no signal would stop.
  const command =
    process.platform === 'win32'
      ? [process.execPath, join(prefix, 'node_modules/campus-desk/out/main/server-cli.js')]
      : [join(prefix, 'node_modules/.bin/campus-desk-server')];
  const { url } = await launch([...command, ...flags]);
  const desk = await openPayingDesk(url);
  const file = csvFile('姓名,手机号', '沈迁,13800000123');
  await desk.owner().call(contract.studentSheets.import, { file });
  expect((await desk.owner().call(contract.students.list, {})).total).toBe(1);
  expect(await (await fetch(url)).text()).toContain('<title>校区前台</title>');
});

test.skipIf(isOnPostgres)('with a certificate it speaks only HTTPS', async () => {
  const { dataDir, flags } = await newMigratedStorage();
  const [cert, key] = [join(dataDir, 'cert.pem'), join(dataDir, 'key.pem')];
  const selfSigned =
    'req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...selfSigned.split(' '), '-out', cert, '-keyout', key], {
    stdio: 'ignore',
  });
  const { url } = await launch([...SERVER, ...flags, '--tls-cert', cert, '--tls-key', key]);

  const httpsAgent = new Agent({ ca: await readFile(cert) });
  const { data } = await axios.get(`${url}/health`, { httpsAgent, proxy: false });
  expect([url.slice(0, 6), data.result.status]).toEqual(['https:', 'ok']);
  await expect(fetch(`${url.replace('https', 'http')}/health`)).rejects.toThrow('fetch failed');
});

test.skipIf(isOnPostgres).each([
  [['--trust-proxy', '127.0.0.1'], '203.0.113.9', true],
  [[], '127.0.0.1', false],
])('with %j, a forwarded login counts as from %s', async (trust, address, isSecure) => {
  const { url } = await launch([...SERVER, ...(await newMigratedStorage()).flags, ...trust]);
  const desk = await openPayingDesk(url);
  const forwarded = { 'x-forwarded-for': '203.0.113.9', 'x-forwarded-proto': 'https' };
  const login = await fetch(`${url}/sys/login`, {
    method: 'POST',
    headers: { ...forwarded, [BROWSER_HEADER]: '1' },
    body: new URLSearchParams(OWNER),
  });
  expect(login.headers.get('set-cookie')!.includes('; Secure')).toBe(isSecure);
  expect(JSON.stringify((await desk.owner().call(contract.audit.list, {})).records[0])).toContain(
    address,
  );
});

test('told to stop, it finishes the call under way, and its log is JSON without secrets', async ({
  skip,
}) => {
  skip(process.platform === 'win32', 'Windows has no SIGTERM');
  const server = await launch([...SERVER, ...(await newMigratedStorage()).flags]);
  const { token } = (await openPayingDesk(server.url)).owner();
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const login = request(`${server.url}/sys/login`, { method: 'POST', headers });
  await once(login, 'continue');

  const exitCode = server.stop();
  await expect
    .poll(async () => (await new ApiUser(server.url).send(contract.setup.health)).status)
    .toBe('unreachable');
  const [answer] = await once(login.end(JSON.stringify(OWNER)), 'response');
  expect(await json(answer)).toMatchObject({ success: true });
  expect(await exitCode).toBe(0);

  const lines = server.seen.stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ route: '/sys/login', statusCode: 200 }));
  expect(server.seen.stderr).not.toMatch(new RegExp(`${token}|${OWNER.password}`));
});
