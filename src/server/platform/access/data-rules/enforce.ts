import type { Context } from '../../calls/handler';
import { limitRows, limitToCampuses, type RowCondition } from '../../db/campus-scope';
import type { Db, UnruledDb } from '../../db/tables';
import { Refusal } from '../../http/refusal';
import type { Caller } from '../caller';
import { inReach } from './conditions';

const RULED_TABLES = ['student', 'class', 'charge'] as const;

const ruledHandles = new WeakSet<Db>();

/** On both only the caller's campuses exist, and on `db` only what the rules leave of them. */
export function handlesFor(
  whole: Db,
  caller: Caller | undefined,
  today: string,
): Pick<Context, 'db' | 'unruled'> {
  const campusIds = caller?.isHeadOffice ? undefined : caller?.campusIds;
  const unruled = (campusIds ? limitToCampuses(whole, campusIds) : whole) as UnruledDb;
  if (!caller?.reach.size) return { db: unruled, unruled };
  const viewer = { userId: caller.id, reach: caller.reach, today };
  const narrow: RowCondition = (table, row) => inReach(table, row, viewer);
  const db = limitRows(whole, { campusIds, narrow });
  ruledHandles.add(db);
  return { db, unruled };
}

export const isUnderRules = (db: Db): boolean => ruledHandles.has(db);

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
