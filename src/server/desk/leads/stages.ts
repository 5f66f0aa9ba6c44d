// In raw SQL, past data rules, so that a lead is at the same stage whoever looks at it.
import { sql, type RawBuilder } from 'kysely';
import type { ChargeStatus } from '@shared/money';
import { AuditionState, type FunnelStage } from '@shared/desk';
import { anyOf, EVERY_ROW, unscoped } from '@server/platform';

type Test = RawBuilder<boolean>;

const VOIDED: ChargeStatus = 'voided';

const hasTrial = (test: Test): Test =>
  unscoped`exists (select 1 from trial where trial."leadId" = lead.id and ${test})`;

const chatted: Test = unscoped`exists (select 1 from "leadChat" chat where chat."leadId" = lead.id)`;
const booked = hasTrial(EVERY_ROW);
const attended = hasTrial(sql`trial.state = 'attended'`);
const converted: Test = sql`lead."studentId" is not null`;

/** What a student had paid before becoming a lead again is not this lead's doing. */
const paid: Test = unscoped`exists (
  select 1 from charge join posting on posting."chargeId" = charge.id
  where charge."studentId" = lead."studentId" and charge."campusId" = lead."campusId"
    and charge."createTime" >= lead."createTime" and charge.status != ${VOIDED}
    and posting.kind = 'tuition' and posting.amount > 0)`;

/** Whether `lead` has done each thing. A family may skip the trial, so the stages need not narrow. */
export const reached: Record<FunnelStage, Test> = {
  leads: EVERY_ROW,
  contacted: anyOf([chatted, booked, converted]),
  booked,
  attended,
  converted,
  paid,
};

/** A trial that was missed, or lost its lesson, has to be booked again. */
export const auditionState = sql<number>`case
  when ${attended} then ${sql.lit(AuditionState.trialled)}
  when ${hasTrial(sql`trial.state = 'booked' and trial."classLessonId" is not null`)}
    then ${sql.lit(AuditionState.booked)}
  else ${sql.lit(AuditionState.notBooked)} end`;

export function isDue(today: string): Test {
  return sql`(lead."studentId" is null and lead."followUpDay" <= ${today})`;
}
