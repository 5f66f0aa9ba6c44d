import { Refusal, rowsWith, type Context, type Query } from '@server/platform';
import type { ClassRow } from '../classes/view';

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

/** Deleting a class gives up its held places, which nobody may do to a student whom they cannot see. */
export async function requireHoldersInReach(
  { db }: Context,
  { id: classId, className }: ClassRow,
): Promise<void> {
  const hidden = await rowsWith(db, 'heldPlace', { classId })
    .leftJoin('student', 'student.id', 'heldPlace.studentId')
    .select('heldPlace.id')
    .where('student.id', 'is', null)
    .executeTakeFirst();
  if (hidden) throw new Refusal(`“${className}”为不在您数据范围内的学员保留了名额，不能删除`);
}
