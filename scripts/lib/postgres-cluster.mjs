import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isRoot, outputOf, run } from './project.mjs';

// Debian keeps the server's programs off the PATH.
const DEBIAN_DIR = '/usr/lib/postgresql';

// None of this loses a commit unless the whole machine stops.
const THROWAWAY = '-F -c full_page_writes=off -c wal_level=minimal -c max_wal_senders=0';

export function postgresProgram(name) {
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

/** A running PostgreSQL cluster on loopback, to be thrown away. Unless durable, it never waits for the disk. */
export async function createCluster({ isDurable = false } = {}) {
  // PostgreSQL will not run as root.
  const idOf = (flag) => Number(outputOf('id', [flag, 'postgres']));
  const owner = isRoot ? { uid: idOf('-u'), gid: idOf('-g') } : {};
  const folder = mkdtempSync(join(tmpdir(), 'campus-desk-pg-'));
  if (isRoot) chownSync(folder, owner.uid, owner.gid);

  function postgres(program, ...args) {
    const options = { ...owner, cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] };
    if (run(postgresProgram(program), ['-D', folder, ...args], options) !== 0)
      throw new Error(`${program} failed.`);
  }

  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} ${isDurable ? '' : THROWAWAY} -c unix_socket_directories=`;
  const start = () => postgres('pg_ctl', 'start', '--wait', '-l', 'server.log', '-o', settings);
  const crash = () => postgres('pg_ctl', 'stop', '--mode=immediate');
  const layout = ['--encoding=UTF8', '--no-locale', '--no-sync'];
  postgres('initdb', '--username=postgres', '--auth=trust', ...layout);
  start();

  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    crash,
    remove() {
      if (existsSync(join(folder, 'postmaster.pid'))) crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
