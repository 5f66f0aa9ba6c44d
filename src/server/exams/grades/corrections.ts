import { sum } from '@shared/platform';
import { awardOf, parcelChange, type CorrectionEffect, type Grade } from '@shared/exams';
import { Refusal, type Context } from '@server/platform';
import { signedUpView } from '../addresses/view';
import { requireCandidate } from '../candidates/view';
import { shipmentsIn } from '../mail/shipments';
import { freshStandingOf } from '../sittings/standing';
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
  const shipmentBefore = await shipmentsIn(context, before);

  await recordGrade(context, before.exam, input, input);
  const after = await freshStandingOf(context, previous.examId);
  const shipmentAfter = await shipmentsIn(context, after);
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
