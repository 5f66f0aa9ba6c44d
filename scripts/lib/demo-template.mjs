// Filling the demo takes ten seconds, so tests copy one that is kept for as long as it is current.
import { spawn } from 'node:child_process';
import { scryptSync } from 'node:crypto';
import { once } from 'node:events';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { join } from 'node:path';
import { BUILD_STAMP } from './prepare.mjs';
import { root } from './project.mjs';

const KEPT_IN = join(root, 'node_modules', '.cache', 'campus-desk-demo');

/** Each hash names its own cost, and the real one is a third of a second for every sign-in. */
async function cheapenPasswords(folder) {
  // Not at the top, which runs before anything is installed.
  const { DatabaseSync } = await import('@photostructure/sqlite');
  const [N, salt] = [2 ** 8, 'demo'];
  const key = scryptSync('demo123456', salt, 32, { N, r: 8, p: 1 }).toString('hex');
  const database = new DatabaseSync(join(folder, 'campus-desk.sqlite'));
  database.exec(`update account set "passwordHash" = 'scrypt$${N}$8$1$${salt}$${key}'`);
  database.close();
}

/** The folder of a demo that this build filled in this hour. */
export async function ensureDemo() {
  const time = new Date().toLocaleString('sv', { timeZone: 'Asia/Shanghai' });
  const ofToday = `${readFileSync(BUILD_STAMP, 'utf8').slice(0, 16)}-${time.slice(0, 10)}`;
  const folder = join(KEPT_IN, `${ofToday}-${time.slice(11, 13)}`);
  if (existsSync(folder)) return folder;

  mkdirSync(KEPT_IN, { recursive: true });
  for (const old of readdirSync(KEPT_IN).filter((name) => !name.startsWith(ofToday)))
    rmSync(join(KEPT_IN, old), { recursive: true, force: true });
  const filling = mkdtempSync(`${folder}-`);
  const args = ['out/main/server-cli.js', '--data', filling, '--port', '0', '--demo'];
  const server = spawn(process.execPath, args, { cwd: root, stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  server.stderr.on('data', (line) => (log += line));
  const closed = once(server, 'close');
  const [ready] = await Promise.race([once(server.stdout, 'data'), closed.then(() => [])]);
  if (!ready) throw new Error(`The demo could not be filled. ${log}`);
  server.kill();
  await closed;
  await cheapenPasswords(filling);
  // Another run may have been quicker.
  if (!existsSync(folder)) renameSync(filling, folder);
  return folder;
}
