import type { Context, Query } from '@server/platform';

export const HELD_PLACE = { table: 'heldPlace', label: '保留名额' } as const;

/** Those that still count. One that has lapsed stays, so that it can be extended. */
export function heldPlaces(
  { db, today }: Pick<Context, 'db' | 'today'>,
  classId: string,
): Query<'heldPlace', object> {
  return db
    .selectFrom('heldPlace')
    .where('heldPlace.classId', '=', classId)
    .where('heldPlace.lastDay', '>=', today);
}
