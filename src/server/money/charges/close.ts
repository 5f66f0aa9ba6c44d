import type { LessonTime } from '@shared/teaching';
import { chargeStatuses, type ChargeStatus } from '@shared/money';
import { Refusal, updateRows, type Context } from '@server/platform';
import { classLessonView, covers, cutOffOf, staysOf } from '@server/teaching';
import { accountOf } from '../ledger/postings';
import { endRequest } from '../refund-requests/live';
import type { ChargeRow } from './view';

type Place = Record<'classId' | 'studentId', string>;

export function requireOpenCharge({ status, serialNumber }: ChargeRow): void {
  if (status !== 'open') throw new Refusal(`${serialNumber} ${chargeStatuses[status]}，不能再办理`);
}

/** The class's lessons up to today that the student is due at and that have no roll call. */
export async function uncalledLessons(
  { db, unruled, today }: Context,
  { classId, studentId }: Place,
): Promise<LessonTime[]> {
  const stays = await staysOf(db, studentId);
  const uncalled = await classLessonView(unruled)
    .where('class.id', '=', classId)
    .where('classLesson.day', '<=', today)
    .where('classLesson.rollCallTime', 'is', null)
    .orderBy('classLesson.day')
    .execute();
  return uncalled.filter((lesson) => stays.some((stay) => covers(stay, lesson)));
}

/** Until a lesson's roll is called, nobody knows how many lessons are left. */
export async function whyUnsettled(context: Context, place: Place): Promise<string | null> {
  const days = (await uncalledLessons(context, place))
    .filter((lesson) => cutOffOf(lesson) <= context.now)
    .map(({ startDate }) => startDate);
  return days.length > 0 ? `${days.join('、')} 的课还没有点名，请老师或教务点名后再结算` : null;
}

/** Its unused lessons are cancelled. The caller posts what becomes of its money. */
export async function closeCharge(
  context: Context,
  charge: ChargeRow,
  status: Exclude<ChargeStatus, 'open'>,
  closeReason: string,
): Promise<void> {
  const { id, schoolId: campusId } = charge;
  const after = { status, closeReason, closeTime: context.now };
  await updateRows(context.unruled, 'charge', { id }, after);
  context.changes.push({ table: 'charge', id, campusId, before: { status: charge.status }, after });
  await endRequest(context, accountOf(charge), 'withdrawn');
}
