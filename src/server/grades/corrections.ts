import type { CorrectionEffect } from '@shared/contract/grades';
import { awardOf, parcelChange } from '@shared/rules/awards';
import type { Grade } from '@shared/rules/grades';
import { sum } from '@shared/rules/money';
import { requireCandidate } from '../candidates/view';
import { signedUpView } from '../exam-addresses/view';
import { shipmentsIn } from '../exam-mail/shipments';
import { freshStandingOf } from '../exams/standing';
import type { Context } from '../http/handler';
import { Refusal } from '../refusal';
import { isSameGrade, recordGrade } from './record';

/** Awards are worked out again, so under shares one grade can move a line, and others' awards with it. */
export async function correctGrade(
  input: Grade & { id: string; version?: number | null; reason?: string },
  context: Context,
): Promise<CorrectionEffect> {
  const { db } = context;
  const previous = await requireCandidate(context, input.id);
  const before = await freshStandingOf(context, previous.examId);
  if (!before.exam.publishTime) throw new Refusal('成绩还没有发布，直接修改即可');
  if (isSameGrade(previous, input)) throw Refusal.at('score', '成绩没有变化');
  const shipmentBefore = await shipmentsIn(db, before);

  await recordGrade(context, before.exam, input, input);
  const after = await freshStandingOf(context, previous.examId);
  const shipmentAfter = await shipmentsIn(db, after);
  const campuses = await signedUpView(db, { examinationId: previous.examId })
    .orderBy('department.code')
    .execute();

  const othersMoved = before.histogram
    .filter(({ total }) => awardOf(before.lines, total) !== awardOf(after.lines, total))
    .map(({ total, count }) => (total === previous.total ? count - 1 : count));
  return {
    awardBefore: previous.total === null ? null : awardOf(before.lines, previous.total),
    awardAfter: (await requireCandidate(context, input.id, after.lines)).award,
    othersMoved: sum(othersMoved),
    shipments: campuses.flatMap((campus) => {
      const shipment = shipmentAfter(campus);
      const change = parcelChange(shipmentBefore(campus).prizes, shipment.prizes);
      return change.length > 0 ? { ...campus, ...shipment, change } : [];
    }),
  };
}
