import { chownSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { dump, openPostgres } from '@server/platform';
import { createCluster } from '../../scripts/lib/postgres-cluster.mjs';
import { newAuthority } from '../support/outside/authority';

const cluster = await createCluster();
const { db } = openPostgres(cluster.url, () => undefined);
afterAll(() => db.destroy().then(() => cluster.remove()));

const ask = async (query: string, on = db) =>
  Object.values((await sql.raw<object>(query).execute(on)).rows[0]!)[0];
const folder: string = await ask('show data_directory');

function put(name: string, text: string) {
  const [path, { uid, gid }] = [join(folder, name), statSync(folder)];
  writeFileSync(path, text, { mode: 0o600 });
  chownSync(path, uid, gid);
  return path;
}

async function connect(query: string, url = cluster.url) {
  try {
    const other = openPostgres(`${url}?${query}`, () => undefined).db;
    const isTls = ask('select ssl from pg_stat_ssl where pid = pg_backend_pid()', other);
    return (await isTls.finally(() => other.destroy())) ? 'TLS' : 'plain';
  } catch (error) {
    return String(error);
  }
}

const modes = (...names: string[]) =>
  Promise.all(names.map((name) => connect(name && `sslmode=${name}`)));

test.runIf(process.platform === 'linux')('a pooled connection is kept alive', async () => {
  const addressOf = async (end: string) => {
    const port: number = await ask(`select inet_${end}_port()`);
    return `0100007F:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  };
  // Both ends, since a closed connection to another server may still hold the same local port.
  const [local, remote] = [await addressOf('client'), await addressOf('server')];
  const timerOf = () =>
    readFileSync('/proc/self/net/tcp', 'utf8')
      .split('\n')
      .map((line) => line.trim().split(/\s+/))
      .find((columns) => columns[1] === local && columns[2] === remote)?.[5];
  // The kernel's keep-alive timer, with less than a minute of ticks to go.
  await expect.poll(timerOf).toMatch(/^02:00000/);
});

test('each sslmode does what libpq does', async () => {
  const noTls = expect.stringContaining('does not support SSL');
  expect(await modes('', 'allow', 'prefer', 'require')).toEqual(['plain', 'plain', 'plain', noTls]);
  expect(await connect('sslmode=requir')).toContain('not one of');

  const [ours, theirs] = [await newAuthority(), await newAuthority()];
  put('server.key', ours.key);
  put('server.crt', ours.cert);
  await sql`alter system set ssl = on`.execute(db);
  await ask('select pg_reload_conf()');
  await expect.poll(() => connect('sslmode=require')).toBe('TLS');
  expect(await modes('', 'disable', 'allow', 'prefer', 'no-verify')).toEqual([
    'TLS',
    'plain',
    'plain',
    'TLS',
    'TLS',
  ]);

  const untrusted = /verify|signature/;
  const [right, wrong] = [put('ours.pem', ours.root), put('theirs.pem', theirs.root)];
  expect(await connect('sslmode=verify-full')).toMatch(untrusted);
  expect(await connect('ssl=true')).toMatch(untrusted);
  expect(await connect('sslrootcert=system')).toMatch(untrusted);
  expect(await connect('sslmode=verify-ca')).toContain('needs sslrootcert');
  for (const mode of ['prefer', 'require', 'verify-ca', 'verify-full']) {
    expect(await connect(`sslmode=${mode}&sslrootcert=${right}`)).toBe('TLS');
    expect(await connect(`sslmode=${mode}&sslrootcert=${wrong}`)).toMatch(untrusted);
  }
  const dumpWith = (query: string) =>
    dump(`${cluster.url}?${query}`, join(folder, 'dump')).then(() => 'dumped', String);
  expect(await dumpWith('sslmode=no-verify')).toBe('dumped');
  expect(await dumpWith(`sslmode=verify-full&sslrootcert=${right}`)).toBe('dumped');
  expect(await dumpWith('ssl=true')).toContain('certificate verify failed');
  const byName = cluster.url.replace('127.0.0.1', 'localhost');
  expect(await connect(`sslmode=verify-ca&sslrootcert=${right}`, byName)).toBe('TLS');
  expect(await connect(`sslmode=verify-full&sslrootcert=${right}`, byName)).toContain('not match');

  put('pg_hba.conf', 'hostssl all all 127.0.0.1/32 trust');
  await ask('select pg_reload_conf()');
  await expect.poll(() => connect('sslmode=disable')).toContain('pg_hba.conf');
  expect(await connect('sslmode=allow')).toBe('TLS');
});
