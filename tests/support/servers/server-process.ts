import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { onTestFinished } from 'vitest';
import { createMigratedStorage } from './migrated';
import { createFolder, createStorage } from './storage';

export const SERVER = [process.execPath, 'out/main/server-cli.js'];

export const flagsFor = ({ dataDir, databaseUrl }: { dataDir: string; databaseUrl?: string }) => [
  '--data',
  dataDir,
  '--port',
  '0',
  ...(databaseUrl ? ['--db', databaseUrl] : []),
];

/** Storage that lasts as long as the test, and the flags that serve it. */
export async function newStorage(create: () => ReturnType<typeof createStorage> = createStorage) {
  const storage = await create();
  onTestFinished(() => storage.remove());
  return { ...storage, flags: flagsFor(storage) };
}

/** The same, for a test to which a server's very first start is nothing. */
export const newMigratedStorage = () => newStorage(createMigratedStorage);

/** An empty folder that lasts as long as the test. */
export async function newFolder() {
  const folder = await createFolder();
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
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
