// Filling the demo takes ten seconds, so tests copy one that is kept for as long as it is current.
import { spawn } from 'node:child_process';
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
  // Another run may have been quicker.
  if (!existsSync(folder)) renameSync(filling, folder);
  return folder;
}
