import { chargeStatuses, type ChargeStatus } from '@shared/rules/balance';
import { covers, cutOffOf, staysOf } from '../attendance/coverage';
import { classLessonView } from '../class-lessons/view';
import { ignoringRules } from '../data-rules/enforce';
import type { Context } from '../http/handler';
import { accountOf } from '../ledger/postings';
import { endRequest } from '../refund-requests/live';
import { Refusal } from '../refusal';
import type { ChargeRow } from './view';

export function requireOpenCharge({ status, serialNumber }: ChargeRow): void {
  if (status !== 'open') throw new Refusal(`${serialNumber} ${chargeStatuses[status]}，不能再办理`);
}

/** Until a lesson's roll is called, nobody knows how many lessons are left. */
export async function whyUnsettled(
  { db, now, today }: Context,
  { classId, studentId }: { classId: string; studentId: string },
): Promise<string | null> {
  const stays = await staysOf(db, studentId);
  const uncalled = await classLessonView(ignoringRules(db))
    .where('class.id', '=', classId)
    .where('classLesson.day', '<=', today)
    .where('classLesson.rollCallTime', 'is', null)
    .orderBy('classLesson.day')
    .execute();
  const days = uncalled
    .filter((lesson) => cutOffOf(lesson) <= now && stays.some((stay) => covers(stay, lesson)))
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
  await ignoringRules(context.db).updateTable('charge').set(after).where('id', '=', id).execute();
  context.changes.push({ table: 'charge', id, campusId, before: { status: charge.status }, after });
  await endRequest(context, accountOf(charge), 'withdrawn');
}
