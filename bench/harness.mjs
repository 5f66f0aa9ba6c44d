import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';

export const percentile = (values, rank) =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * rank) / 100) - 1];
export const median = (values) => percentile(values, 50);

export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function report(title, figures) {
  console.log(`\n${title}`);
  for (const [name, value] of Object.entries(figures))
    console.log(`  ${name.padEnd(42)}${value.toFixed(value < 10 ? 2 : 0)}`);
}

/** Node's `fetch` costs several times what a short call does, on the same two cores. */
function send(url, token, body) {
  const headers = { 'X-Access-Token': token, 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    request(url, { method: body ? 'POST' : 'GET', headers }, (answer) => resolve(json(answer)))
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

/**
 * The built server in a process of its own, on a fresh demo. While tuning, BENCH_KEEP names a folder
 * in which the larger demos are kept from run to run.
 */
export async function withServer(work, { size = 'small', flags = [] } = {}) {
  const kept = size !== 'small' && process.env.BENCH_KEEP && join(process.env.BENCH_KEEP, size);
  const folder = kept || mkdtempSync(join(tmpdir(), 'campus-desk-bench-'));
  const args = ['out/main/server-cli.js', '--data', folder, '--port', '0', `--demo=${size}`];
  const start = performance.now();
  const server = spawn(process.execPath, [...args, ...flags], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
  const readyMs = performance.now() - start;

  /** Gives a `fetch` that is signed in. Its `call` gives the result of a call that must succeed. */
  async function signIn(username) {
    const { token } = (await send(`${url}/sys/login`, '', { username, password: 'demo123456' }))
      .result;
    async function call(path, body) {
      const { success, message, result } = await send(url + path, token, body);
      if (!success) throw new Error(`${path}: ${message}`);
      return result;
    }
    const headers = { 'X-Access-Token': token };
    return Object.assign((path, init) => fetch(url + path, { ...init, headers }), { call });
  }

  try {
    return await work({ folder, url, signIn, readyMs, pid: server.pid });
  } finally {
    server.kill();
    await once(server, 'close');
    if (!kept) rmSync(folder, { recursive: true, force: true });
  }
}

/** One server of each size, all running at once. */
export function withServers([size, ...others], work, servers = []) {
  if (!size) return work(servers);
  return withServer((server) => withServers(others, work, [...servers, server]), { size });
}
