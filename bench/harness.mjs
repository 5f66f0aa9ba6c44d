import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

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

/** The built server in a process of its own, on a fresh copy of the demo. */
export async function withServer(work) {
  const folder = mkdtempSync(join(tmpdir(), 'campus-desk-bench-'));
  const args = ['out/main/server-cli.js', '--data', folder, '--port', '0', '--demo'];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [url] = /http:\S+/.exec(String(await once(server.stdout, 'data')));

  /** Gives a `fetch` that is signed in. */
  async function signIn(username) {
    const body = new URLSearchParams({ username, password: 'demo123456' });
    const { result } = await (await fetch(`${url}/sys/login`, { method: 'POST', body })).json();
    return (path, init) =>
      fetch(url + path, { ...init, headers: { 'X-Access-Token': result.token } });
  }

  try {
    await work({ folder, url, signIn });
  } finally {
    server.kill();
    await once(server, 'close');
    rmSync(folder, { recursive: true, force: true });
  }
}
