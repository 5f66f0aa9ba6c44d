// Runs the API tests on a PostgreSQL cluster that lives only as long as they do.
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt } from './lib/prepare.mjs';
import { fail, isRoot, outputOf, run, toolPath } from './lib/project.mjs';

// Debian keeps the server's programs off the PATH.
const DEBIAN_DIR = '/usr/lib/postgresql';

function programPath(name) {
  const versions = existsSync(DEBIAN_DIR) ? readdirSync(DEBIAN_DIR) : [];
  return (
    versions.map((version) => join(DEBIAN_DIR, version, 'bin', name)).findLast(existsSync) ?? name
  );
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  return port;
}

ensureBuilt();
if (!outputOf(programPath('initdb'), ['--version']))
  fail('Install PostgreSQL first: initdb was not found.');

// PostgreSQL will not run as root.
const idOf = (flag) => Number(outputOf('id', [flag, 'postgres']));
const owner = isRoot ? { uid: idOf('-u'), gid: idOf('-g') } : {};
const cluster = mkdtempSync(join(tmpdir(), 'campus-desk-pg-'));
if (isRoot) chownSync(cluster, owner.uid, owner.gid);

function postgres(program, ...args) {
  const options = { ...owner, cwd: cluster, stdio: ['ignore', 'ignore', 'inherit'] };
  if (run(programPath(program), ['-D', cluster, ...args], options) !== 0)
    fail(`${program} failed.`);
}

const port = await freePort();
postgres(
  'initdb',
  '--username=postgres',
  '--auth=trust',
  '--encoding=UTF8',
  '--no-locale',
  '--no-sync',
);
postgres(
  'pg_ctl',
  'start',
  '--wait',
  '-l',
  'server.log',
  '-o',
  // -F: a cluster that is thrown away need not wait for the disk.
  `-h 127.0.0.1 -p ${port} -F -c unix_socket_directories=`,
);

const env = { ...process.env, TEST_POSTGRES_URL: `postgres://postgres@127.0.0.1:${port}/postgres` };
const filters = process.argv.length > 2 ? process.argv.slice(2) : ['tests/api'];
process.exitCode = run(process.execPath, [toolPath('vitest'), 'run', ...filters], { env });

postgres('pg_ctl', 'stop', '--mode=immediate');
rmSync(cluster, { recursive: true, force: true });
