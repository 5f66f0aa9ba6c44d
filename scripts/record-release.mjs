// Records what this release stores and answers, for later ones to be tested against.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { moneyAnswersOf } from './lib/money-answers.mjs';
import { ensureBuilt } from './lib/prepare.mjs';
import { root } from './lib/project.mjs';

const RELEASES = join(root, 'tests/fixtures/releases');
const DATABASE = 'campus-desk.sqlite';

ensureBuilt();
const dataDir = mkdtempSync(join(tmpdir(), 'campus-desk-release-'));
const args = [join(root, 'out/main/server-cli.js'), '--data', dataDir, '--port', '0', '--demo'];
const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
const [url] = /http:\S+/.exec(await once(server.stdout, 'data'));
const api = await (await fetch(`${url}/openapi.json`)).text();
const money = { epochMs: Date.now(), answers: await moneyAnswersOf(url) };
server.kill();
await once(server, 'close');

// The demo's own first backup names its schema.
const backups = join(dataDir, 'backups');
const backup = join(
  backups,
  readdirSync(backups).find((name) => !name.includes('.')),
);
const { schemaVersion } = JSON.parse(readFileSync(join(backup, 'manifest.json'), 'utf8'));
const fixture = join(RELEASES, `schema-${schemaVersion}`);
if (!existsSync(fixture)) {
  mkdirSync(fixture, { recursive: true });
  // The driver for Node 20 leaves the last writes in the log.
  for (const name of [DATABASE, `${DATABASE}-wal`])
    if (existsSync(join(dataDir, name)))
      writeFileSync(
        join(fixture, `${name}.br`),
        brotliCompressSync(readFileSync(join(dataDir, name))),
      );
  writeFileSync(join(fixture, 'money.json.br'), brotliCompressSync(JSON.stringify(money)));
  cpSync(join(dataDir, 'files'), join(fixture, 'files'), { recursive: true });
}
writeFileSync(join(RELEASES, 'openapi.json.br'), brotliCompressSync(api));
rmSync(dataDir, { recursive: true });
console.log(`Recorded the API and schema ${schemaVersion} in ${RELEASES}`);
