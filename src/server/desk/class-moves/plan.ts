// What a change of class would do to the money. The preview shows it, and the change books it.
import { sum, type Fen } from '@shared/platform';
import { priceOfLast, refundableOf } from '@shared/money';
import { movedTermsOf, type Agreement, type ChangePreview, type MovedTerms } from '@shared/desk';
import { everyCampus, rowsWith, type Context } from '@server/platform';
import type { ClassRow } from '@server/teaching';
import {
  countUnpaidLessons,
  historyOf,
  whyUnsettled,
  type ChargeRow,
  type History,
  type Place,
} from '@server/money';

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
  const isToppedUp = charge.lessonNumber > source.size - source.cancelledSize - source.usedSize;
  return isToppedUp ? [] : [source, ...earlierHomesOf(history, source)];
}

export async function planMove(
  context: Context,
  from: ClassRow,
  { studentId, target }: Omit<Place, 'enrolmentId'>,
): Promise<Plan> {
  const history = await historyOf(context.db, studentId);
  const classes = await rowsWith(everyCampus(context.db), 'class', {
    id: [from.id, ...history.charges.flatMap(({ classId }) => classId ?? [])],
  })
    .select(['id', 'lessonPrice'])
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
    unpaidLessonNumber: await countUnpaidLessons(context.unruled, studentId, from.id),
    withdrawsRequest: moving.some(({ requestStatus }) => requestStatus !== null),
    whyBlocked: moving[0] ? await whyUnsettled(context, moving[0]) : null,
  };
}
