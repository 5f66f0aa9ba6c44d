// What a change of class would do to the money. The preview shows it, and the change books it.
import type { ChangePreview } from '@shared/contract/class-moves';
import {
  movedTermsOf,
  priceOfLast,
  type Agreement,
  type MovedTerms,
} from '@shared/rules/class-move';
import { sum, type Fen } from '@shared/rules/money';
import { refundableOf } from '@shared/rules/refund';
import type { Place } from '../charges/book-charge';
import { whyUnsettled } from '../charges/close';
import { historyOf, type History } from '../charges/line';
import { countUnpaidLessons, type ChargeRow } from '../charges/view';
import type { ClassRow } from '../classes/view';
import { ignoringRules } from '../data-rules/enforce';
import { everyCampus } from '../db/campus-scope';
import type { Context } from '../http/handler';

/** One charge with lessons left, and the terms on which they go on. */
export interface Part extends MovedTerms {
  source: ChargeRow;
  lessonNumber: number;
  chargeMode: number;
  tuition: Fen;
  carriedAmount: Fen;
}

export type Plan = ChangePreview & { parts: Part[] };

/** The charges that these very lessons were in before, latest first. */
function earlierHomesOf(history: History, charge: ChargeRow): ChargeRow[] {
  const [source, another] = history.sourcesOf(charge);
  if (!source || another) return [];
  const isToppedUp = charge.lessonNumber > source.lessonNumber - source.pastLessonNumber;
  return isToppedUp ? [] : [source, ...earlierHomesOf(history, source)];
}

export async function planMove(
  context: Context,
  from: ClassRow,
  { studentId, target }: Omit<Place, 'enrolmentId'>,
): Promise<Plan> {
  const history = await historyOf(context.db, studentId);
  const classes = await everyCampus(context.db)
    .selectFrom('class')
    .select(['id', 'lessonPrice'])
    .where('id', 'in', [from.id, ...history.charges.map(({ classId }) => classId)])
    .execute();
  const agreementOf = (charge: ChargeRow): Agreement => ({
    ...charge,
    classPrice: classes.find(({ id }) => id === charge.classId)?.lessonPrice ?? charge.lessonPrice,
  });

  const own = history.charges.filter(({ classId }) => classId === from.id);
  const moving = own.filter(({ residueLessonNumber }) => residueLessonNumber > 0);
  const parts = moving.map((source): Part => {
    const lessonNumber = source.residueLessonNumber;
    const earlier = earlierHomesOf(history, source).map(agreementOf);
    const terms = movedTermsOf([agreementOf(source), ...earlier], lessonNumber, target.lessonPrice);
    return {
      ...terms,
      source,
      lessonNumber,
      chargeMode: from.chargeMode === target.chargeMode ? source.chargeMode : target.chargeMode,
      tuition: terms.lessonPrice * lessonNumber - terms.discountAmount,
      carriedAmount: refundableOf(source.residueAmount),
    };
  });

  const total = (of: (part: Part) => number): number => sum(parts.map(of));
  const lessonNumber = total((part) => part.lessonNumber);
  const agreedAmount = total((part) => priceOfLast(part.source, part.lessonNumber));
  return {
    parts,
    lessonNumber,
    chargeMode: parts[0]?.chargeMode ?? target.chargeMode,
    carriedAmount: total((part) => part.carriedAmount),
    agreedAmount,
    oldDiscountAmount: Math.max(0, lessonNumber * from.lessonPrice - agreedAmount),
    discountAmount: lessonNumber * target.lessonPrice - total((part) => part.tuition),
    arrearsAmount: sum(own.map((charge) => charge.arrearsAmount)),
    stayingArrearsAmount: sum(own.map((charge) => charge.owedAmount)),
    unpaidLessonNumber: await countUnpaidLessons(ignoringRules(context.db), studentId, from.id),
    withdrawsRequest: moving.some(({ requestStatus }) => requestStatus !== null),
    whyBlocked: moving[0] ? await whyUnsettled(context, moving[0]) : null,
  };
}
