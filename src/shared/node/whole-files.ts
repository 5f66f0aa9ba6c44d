import { randomUUID } from 'node:crypto';
import { rename as renameAtOnce, rm, writeFile } from 'node:fs/promises';
import pRetry from 'p-retry';

const HELD = new Set(['EPERM', 'EBUSY', 'EACCES']);

export const patiently = (work: () => Promise<void>): Promise<void> =>
  pRetry(work, {
    minTimeout: 10,
    maxRetryTime: 8000,
    shouldRetry: ({ error }) => HELD.has((error as NodeJS.ErrnoException).code ?? ''),
  });

/** Windows will not rename a folder while a virus scanner is reading a file just written into it. */
export const rename = (from: string, to: string): Promise<void> =>
  patiently(() => renameAtOnce(from, to));

/** Whole or not at all, for its owner alone. On a full disk, write-file-atomic puts a short write in place of the file. */
export async function writeWhole(file: string, text: string): Promise<void> {
  const draft = `${file}.${randomUUID()}`;
  try {
    await writeFile(draft, text, { flush: true, mode: 0o600 });
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}
