import { addDays } from '@shared/platform';
import type { Context, Db } from '@server/platform';

export async function isDayClosed(db: Db, campusId: string, day: string): Promise<boolean> {
  const close = db
    .selectFrom('dayClose')
    .select('id')
    .where('campusId', '=', campusId)
    .where('day', '=', day);
  return Boolean(await close.executeTakeFirst());
}

/** A closed day never changes, so whatever happens after the close counts for the next open one. */
export async function businessDayAt({ db, today }: Context, campusId: string): Promise<string> {
  let day = today;
  while (await isDayClosed(db, campusId, day)) day = addDays(day, 1);
  return day;
}
