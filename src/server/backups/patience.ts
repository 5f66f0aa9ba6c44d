import { rename as renameAtOnce } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

const PAUSES_MS = [10, 50, 200, 500, 1000, 2000, 4000];
const HELD = new Set(['EPERM', 'EBUSY', 'EACCES']);

export async function patiently(work: () => Promise<void>): Promise<void> {
  for (const ms of PAUSES_MS) {
    try {
      return await work();
    } catch (error) {
      if (!HELD.has((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
    await sleep(ms);
  }
  return work();
}

/** Windows will not rename a folder while a virus scanner is reading a file just written into it. */
export const rename = (from: string, to: string): Promise<void> =>
  patiently(() => renameAtOnce(from, to));
