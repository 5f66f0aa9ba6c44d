// Rows that are meant to be short-lived.
import { sql } from 'kysely';
import { limits, timestampOf } from '@shared/platform';
import { factsOf, runHooks, tableNames } from '../../areas/installed';
import { anyTable } from '../../db/queries/whole-tables';
import type { Db, TableName } from '../../db/tables';

export interface Life {
  /** From its `createTime`. Without it, the row has an `expireTime`. */
  ms?: number;
  /** For a table with no `createTime`: how far ahead its `expireTime` is set. */
  termMs?: number;
  /** One made under a clock that ran ahead is deleted, unless it is still of use: then its life starts again. */
  restarts?: true;
}

const mortals = (): [TableName, Life][] =>
  tableNames().flatMap((table) => {
    const { life } = factsOf(table);
    return life ? [[table, life]] : [];
  });

export async function sweepExpired(db: Db, epochMs: number): Promise<void> {
  for (const [table, { ms = 0 }] of mortals()) {
    const rows = anyTable(db).deleteFrom(table);
    await rows.where(ms ? 'createTime' : 'expireTime', '<=', timestampOf(epochMs - ms)).execute();
  }
}

/** What was made under a clock that ran ahead would last until that date. */
export async function endWhatIsPostdated(db: Db, epochMs: number): Promise<void> {
  // Another process's clock may be a little ahead of this one's.
  const beyond = (lifeMs = 0): string => timestampOf(epochMs + lifeMs + limits.clockStepMs);
  for (const [table, { termMs, restarts }] of mortals()) {
    const isPostdated = sql<boolean>`${sql.ref(termMs ? 'expireTime' : 'createTime')} > ${beyond(termMs)}`;
    const restart = anyTable(db)
      .updateTable(table)
      .set({ createTime: timestampOf(epochMs) });
    await (
      restarts ? restart.where(isPostdated) : anyTable(db).deleteFrom(table).where(isPostdated)
    ).execute();
  }
  await runHooks('clockRanAhead', db, beyond());
}
