// An order like the last one, at today's prices. It saves nothing: the clerk sees it in the usual form.
import { dayIn, formatFen } from '@shared/platform';
import { chargeOrigins, describeSize, SEES_CHARGES } from '@shared/money';
import type { Renewal, renewals } from '@shared/desk';
import { authorise, campusFor, Refusal, type Context, type Parsed } from '@server/platform';
import { familyOf, requireStudent } from '@server/students';
import { chargeView, requireCharge, type ChargeRow } from '@server/money';
import { repeatLessons } from './lessons';
import { repeatProduct } from './product';
import { isPurchase } from './repeat';
import { leftOutOf, repeatDiscounts, repeatPayMethod } from './terms';

type Input = Parsed<typeof renewals.propose>;

/** All that has been held of the same class or product, latest first. A shared pack may be a sibling's. */
async function historyOf({ db }: Context, input: Input): Promise<ChargeRow[]> {
  const { id: studentId } = await requireStudent(db, input.studentId);
  const named = input.chargeId ? await requireCharge(db, input.chargeId) : undefined;
  const holders = named?.isShared ? await familyOf(db, studentId) : [studentId];
  if (named && !holders.includes(named.studentId))
    throw Refusal.at('chargeId', '这笔收费不是这位学员的');
  const { classId, productId } = named ?? { classId: input.classId, productId: null };
  const held = await chargeView(db)
    .where('charge.studentId', 'in', holders)
    .where('charge.status', '!=', 'voided')
    .orderBy('charge.id', 'desc')
    .execute();
  return held.filter(
    (one) =>
      one.id === named?.id ||
      (classId && one.classId === classId) ||
      (productId && one.productId === productId),
  );
}

function describe(last: ChargeRow): string {
  const { createTime, className, kind, size, origin, receivableAmount, discountAmount } = last;
  const bought = `${dayIn(createTime)} ${className} ${describeSize(kind, size)}`;
  if (isPurchase(last)) return `${bought}，${formatFen(receivableAmount - discountAmount)} 元`;
  return `${bought}（${origin === 'sale' ? '单次课' : chargeOrigins[origin]}）`;
}

export async function proposeRenewal(input: Input, context: Context): Promise<Renewal> {
  authorise(context.caller, SEES_CHARGES);
  const history = await historyOf(context, input);
  const last = history.find(isPurchase) ?? history[0];
  if (!last) throw new Refusal('找不到上次的收费，请到“报名缴费”开单');
  const schoolId = last.classId
    ? last.schoolId
    : await campusFor(context, input.schoolId ?? last.schoolId, undefined);

  const bought = last.classId
    ? { product: null, ...(await repeatLessons(context, last, last.classId)) }
    : {
        lessons: null,
        nextClasses: [],
        ...(await repeatProduct(context, last, history, schoolId)),
      };
  const discounts = await repeatDiscounts(context, last, bought);
  const payment = await repeatPayMethod(context, last, schoolId);
  const differences = [
    ...[bought, discounts, payment].flatMap((part) => part.differences),
    ...(await leftOutOf(context, last, history)),
  ];
  return {
    ...bought,
    ...discounts,
    ...payment,
    schoolId,
    last: [describe(last), ...payment.ways].join('，'),
    differences: differences.filter((one) => one !== false),
  };
}
