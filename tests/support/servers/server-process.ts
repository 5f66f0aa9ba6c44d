import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { createStorage } from './storage';

export const SERVER = [process.execPath, 'out/main/server-cli.js'];

export const flagsFor = ({ dataDir, databaseUrl }: { dataDir: string; databaseUrl?: string }) => [
  '--data',
  dataDir,
  '--port',
  '0',
  ...(databaseUrl ? ['--db', databaseUrl] : []),
];

/** Storage that lasts as long as the test, and the flags that serve it. */
export async function newStorage() {
  const storage = await createStorage();
  onTestFinished(() => storage.remove());
  return { ...storage, flags: flagsFor(storage) };
}

/** Runs a program until it prints its address or exits. */
export async function launch([program, ...args]: string[], env = {}) {
  const child = spawn(program!, args, { env: { ...process.env, ...env } });
  const closed = once(child, 'close').then(([code]) => code as number | null);
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), closed);
  onTestFinished(async () => {
    await stop();
  });

  const seen = { stdout: '', stderr: '' };
  child.stderr.setEncoding('utf8').on('data', (text: string) => (seen.stderr += text));
  child.stdout.setEncoding('utf8').on('data', (text: string) => (seen.stdout += text));
  await Promise.race([once(child.stdout, 'data'), closed]);
  return { url: /https?:\S+/.exec(seen.stdout)?.[0] ?? '', pid: child.pid!, seen, closed, stop };
}

/** Runs one of the server's commands to its end. */
export async function runCommand(...flags: string[]) {
  const { seen, closed } = await launch([...SERVER, ...flags]);
  const code = await closed;
  return { code, ...seen };
}
