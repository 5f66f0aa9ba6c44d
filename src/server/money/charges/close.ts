import { sql, type RawBuilder } from 'kysely';
import type { LessonTime } from '@shared/teaching';
import { chargeStatuses, type ChargeStatus } from '@shared/money';
import { idsIn, Refusal, runHooks, updateRows, type Context } from '@server/platform';
import { familyOf } from '@server/students';
import {
  bookingView,
  classLessonView,
  covers,
  cutOffOf,
  IS_UNMARKED,
  staysOf,
} from '@server/teaching';
import { accountOf, everywhere } from '../ledger/postings';
import { endRequest } from '../refund-requests/live';
import type { ChargeRow } from './view';

export function requireOpenCharge({ status, serialNumber }: ChargeRow): void {
  if (status !== 'open') throw new Refusal(`${serialNumber} ${chargeStatuses[status]}，不能再办理`);
}

/** The lessons up to today that the student is due at and that have no roll call, or no mark for a booking. */
export async function uncalledLessons(
  { unruled, today }: Context,
  studentId: string,
  ofClass: RawBuilder<boolean>,
): Promise<LessonTime[]> {
  const stays = await staysOf(unruled, studentId);
  const uncalled = await classLessonView(unruled)
    .where('class.id', 'in', ['', ...stays.map(({ classId }) => classId)])
    .where(ofClass)
    .where('classLesson.day', '<=', today)
    .where('classLesson.rollCallTime', 'is', null)
    .orderBy('classLesson.day')
    .execute();
  const booked = await bookingView(unruled)
    .where('booking.studentId', '=', studentId)
    .where(ofClass)
    .where('classLesson.day', '<=', today)
    .where(IS_UNMARKED)
    .orderBy('classLesson.day')
    .execute();
  return [...uncalled.filter((lesson) => stays.some((stay) => covers(stay, lesson))), ...booked];
}

/** Until a lesson's roll is called, nobody knows how much is left. A card does not care. */
export async function whyUnsettled(context: Context, charge: ChargeRow): Promise<string | null> {
  const { kind, studentId, classId, courseIds, endDate } = charge;
  if (kind === 'timeCard') return null;
  const ofClass = classId
    ? sql<boolean>`class.id = ${classId}`
    : sql<boolean>`class."courseId" in (${sql.join(['', ...idsIn(courseIds ?? '')])})`;
  const uncalled = [];
  for (const id of charge.isShared ? await familyOf(context.db, studentId) : [studentId])
    uncalled.push(...(await uncalledLessons(everywhere(context), id, ofClass)));
  const days = uncalled
    .filter(
      (lesson) => cutOffOf(lesson) <= context.now && lesson.startDate <= (endDate ?? context.today),
    )
    .map(({ startDate }) => startDate);
  return days.length > 0
    ? `${[...new Set(days)].join('、')} 的课还没有点名，请老师或教务点名后再结算`
    : null;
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
  await runHooks('chargeCut', context, charge);
}
