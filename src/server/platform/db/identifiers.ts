import { randomInt } from 'node:crypto';
import type { Db } from './tables';

const IDS_A_MS = 1_000_000;

let lastMs = 0;
let lastCount = 0;

/** 19 digits that rise with time, so ordering by id keeps rows of one second in the order made. */
export function newId(): string {
  const now = Date.now();
  if (now > lastMs) [lastMs, lastCount] = [now, randomInt(IDS_A_MS)];
  else if (++lastCount === IDS_A_MS) [lastMs, lastCount] = [lastMs + 1, 0];
  return lastMs + String(lastCount).padStart(6, '0');
}

/** Counts inside the caller's transaction: a number is never skipped, and never given twice. */
export async function nextNumber(db: Db, name: string, step = 1): Promise<number> {
  const { value } = await db
    .insertInto('counter')
    .values({ name, value: step })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((eb) => ({ value: eb('counter.value', '+', step) })),
    )
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}

/** Goes before the count in every number that is put on paper. Empty until a restore starts one. */
export async function currentSeries(db: Db): Promise<string> {
  const latest = await db
    .selectFrom('restoration')
    .select('series')
    .where('series', 'is not', null)
    .orderBy('place', 'desc')
    .executeTakeFirst();
  return latest?.series ?? '';
}
