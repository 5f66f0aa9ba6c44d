import { statfs } from 'node:fs/promises';
import type { Clock } from '@shared/platform';

// As the system, PostgreSQL and SQLite say it.
const DISK_FULL = /^(ENOSPC|EDQUOT|53100) |database or disk is full/;
const LEAST_FREE_BYTES = 2 * 1024 * 1024;
/** Longer than the server ever goes without trying to write. */
const REMEMBERED_MS = 150_000;

export function isDiskFull(error: unknown): boolean {
  return (
    error instanceof Error &&
    DISK_FULL.test(`${'code' in error ? String(error.code) : ''} ${error.message}`)
  );
}

/** The data folder's disk can be measured. A quota, or PostgreSQL's disk, shows only in a failed write. */
export class DiskWatch {
  readonly #dataDir: string;
  readonly #steadyClock: Clock;
  #failedAtMs = -Infinity;

  constructor(dataDir: string, steadyClock: Clock) {
    this.#dataDir = dataDir;
    this.#steadyClock = steadyClock;
  }

  onError(error: unknown): void {
    if (isDiskFull(error)) this.#failedAtMs = this.#steadyClock();
  }

  onCommitted(): void {
    this.#failedAtMs = -Infinity;
  }

  async isFull(): Promise<boolean> {
    const { bavail, bsize } = await statfs(this.#dataDir);
    const hasJustFailed = this.#steadyClock() - this.#failedAtMs < REMEMBERED_MS;
    return hasJustFailed || bavail * bsize < LEAST_FREE_BYTES;
  }
}
