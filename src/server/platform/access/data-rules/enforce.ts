import type { Context } from '../../calls/handler';
import { limitRows, limitToCampuses, type RowCondition } from '../../db/campus-scope';
import type { Db } from '../../db/tables';
import { Refusal } from '../../http/refusal';
import type { Caller } from '../caller';
import { inReach } from './conditions';

const RULED_TABLES = ['student', 'class', 'charge'] as const;

const widerHandles = new WeakMap<Db, Db>();

/** The handle on which only the caller's campuses exist, and there only what the rules leave. */
export function handleFor(whole: Db, caller: Caller, today: string): Db {
  const campusIds = caller.isHeadOffice ? undefined : caller.campusIds;
  const ofCampuses = campusIds ? limitToCampuses(whole, campusIds) : whole;
  if (caller.reach.size === 0) return ofCampuses;
  const viewer = { userId: caller.id, reach: caller.reach, today };
  const narrow: RowCondition = (table, row) => inReach(table, row, viewer);
  const narrowed = limitRows(whole, { campusIds, narrow });
  widerHandles.set(narrowed, ofCampuses);
  return narrowed;
}

/** For a check or a balance that must count every row. The campus limit still holds. */
export function ignoringRules(db: Db): Db {
  return widerHandles.get(db) ?? db;
}

export const isUnderRules = (db: Db): boolean => widerHandles.has(db);

async function hasWrittenOutOfReach({ db, changes }: Context): Promise<boolean> {
  for (const { table: name, id, after } of changes) {
    const table = RULED_TABLES.find((ruled) => ruled === name);
    if (!table || !after) continue;
    const row = await db.selectFrom(table).select('id').where('id', '=', id).executeTakeFirst();
    if (!row) return true;
  }
  return false;
}

/** Runs a command, and refuses it if it leaves a record where its author could not see it. */
export async function withinReach<Result>(
  context: Context,
  run: (context: Context) => Promise<Result>,
): Promise<Result> {
  if (!isUnderRules(context.db)) return run(context);
  const outOfReach = new Refusal('这条记录保存后会超出您的数据范围，所以没有保存。请联系管理员');
  const result = await run(context).catch(async (error: unknown) => {
    // A handler that reads such a record back finds it missing, which would explain nothing.
    // After a refusal by the database itself, PostgreSQL answers no more queries.
    const isWhy =
      error instanceof Refusal && (await hasWrittenOutOfReach(context).catch(() => false));
    throw isWhy ? outOfReach : error;
  });
  if (await hasWrittenOutOfReach(context)) throw outOfReach;
  return result;
}
