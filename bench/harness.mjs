import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { ensureDemo } from '../scripts/lib/demo-template.mjs';

/** At a tiny size, only to see that the benchmarks still run. */
export const IS_QUICK = Boolean(process.env.BENCH_QUICK);
export const SIZE = IS_QUICK ? 'small' : (process.env.BENCH_SIZE ?? 'large');

/** Each size of demo is made once in this folder, and copied for each server. */
const DEMOS = process.env.BENCH_KEEP;
if (!DEMOS) throw new Error('Run the benchmarks with `npm run bench`');

export const today = new Date().toLocaleDateString('sv', { timeZone: 'Asia/Shanghai' });

export const percentile = (values, rank) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];
export const median = (values) => percentile(values, 50);

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The waits of another desk that lists students every 50 ms until `work` ends. */
export async function waitsDuring(work, { call }) {
  const waits = [];
  let isRunning = true;
  const ended = work.finally(() => (isRunning = false));
  while (isRunning) {
    waits.push(await timed(() => call('/edu/student/list')));
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  await ended;
  return waits;
}

/** Only Linux tells another process's highest resident size. */
export function peakMb(pid) {
  if (process.platform !== 'linux') return NaN;
  return /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024;
}

export function report(title, figures) {
  console.log(`\n${title}`);
  for (const [name, value] of Object.entries(figures))
    console.log(`  ${name.padEnd(56)}${value.toFixed(value < 10 ? 2 : 0)}`);
}

/** Node's `fetch` costs several times what a short call does, on the same two cores. */
export function send(url, token, body) {
  const headers = { 'X-Access-Token': token, 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    request(url, { method: body ? 'POST' : 'GET', headers }, (answer) => resolve(json(answer)))
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

/** Gives a `fetch` that is signed in. Its `call` gives the result of a call that must succeed. */
async function signIn(url, username) {
  const login = await send(`${url}/sys/login`, '', { username, password: 'demo123456' });
  const { token, userInfo } = login.result;
  async function call(path, body) {
    const { success, message, result } = await send(url + path, token, body);
    if (!success) throw new Error(`${path}: ${message}`);
    return result;
  }
  const headers = { 'X-Access-Token': token };
  const signedFetch = (path, init) =>
    fetch(url + path, { ...init, headers: { ...headers, ...init?.headers } });
  return Object.assign(signedFetch, { call, token, id: userInfo.id });
}

/** The built server in a process of its own. */
async function serve(folder, flags, work, nodeFlags = []) {
  const args = [...nodeFlags, 'out/main/server-cli.js', '--data', folder, '--port', '0', ...flags];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  let lastWords = '';
  server.stderr.on('data', (words) => (lastWords = words));
  const closed = once(server, 'close');
  try {
    const [line] = await Promise.race([once(server.stdout, 'data'), closed.then(() => [])]);
    if (!line) throw new Error(`The server did not start: ${lastWords}`);
    const [url] = /http:\S+/.exec(String(line));
    return await work({ folder, url, pid: server.pid, signIn: (name) => signIn(url, name) });
  } finally {
    server.kill();
    await closed;
  }
}

export async function demoOf(size) {
  const folder = join(DEMOS, size);
  if (existsSync(folder)) return folder;
  if (IS_QUICK && size === 'small') {
    cpSync(await ensureDemo(), folder, { recursive: true });
    return folder;
  }
  const making = mkdtempSync(`${folder}-`);
  const ms = await timed(() => serve(making, [`--demo=${size}`], () => undefined));
  report(`The ${size} demo`, { 'Ready in, s': ms / 1000 });
  renameSync(making, folder);
  return folder;
}

/** On a fresh copy of the demo, or with `databaseUrl` on a PostgreSQL database that it fills. */
export async function withServer(work, { size = 'small', databaseUrl, nodeFlags } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'campus-desk-bench-'));
  try {
    if (databaseUrl) writeFileSync(join(folder, 'demo-only'), '');
    else cpSync(await demoOf(size), folder, { recursive: true });
    // Or the day's backup would run through the first minute of every benchmark.
    writeFileSync(
      join(folder, 'backup.json'),
      JSON.stringify({ owner: '0', lastFirstTime: today }),
    );
    const flags = databaseUrl ? [`--demo=${size}`, '--db', databaseUrl] : [];
    return await serve(folder, flags, work, nodeFlags);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** One server of each size, all running at once. */
export function withServers([size, ...others], work, servers = []) {
  if (!size) return work(servers);
  return withServer((server) => withServers(others, work, [...servers, server]), { size });
}
