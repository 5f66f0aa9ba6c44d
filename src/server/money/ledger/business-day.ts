import { addDays } from '@shared/platform';
import { hasRow, type Context, type Db } from '@server/platform';

export function isDayClosed(db: Db, campusId: string, day: string): Promise<boolean> {
  return hasRow(db, 'dayClose', { campusId, day });
}

/** A closed day never changes, so whatever happens after the close counts for the next open one. */
export async function businessDayAt(
  { db, today }: Pick<Context, 'db' | 'today'>,
  campusId: string,
): Promise<string> {
  let day = today;
  while (await isDayClosed(db, campusId, day)) day = addDays(day, 1);
  return day;
}
