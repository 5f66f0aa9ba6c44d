import { rename as renameAtOnce } from 'node:fs/promises';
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
