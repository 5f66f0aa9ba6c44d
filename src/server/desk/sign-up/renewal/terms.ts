// What went with the last purchase: its discounts, its way of paying, and the rest of its order.
import { formatFen, sum } from '@shared/platform';
import { findUnmetConditionIn, payNameOf, type Discount } from '@shared/money';
import type { Renewal } from '@shared/desk';
import { findRows, rowsWith, type Context } from '@server/platform';
import { discountsOnOffer, usableAccounts, type ChargeRow } from '@server/money';
import { isPurchase, type Repeat } from './repeat';

async function otherChargesOf({ db }: Context, last: ChargeRow): Promise<string[]> {
  const charges = await findRows(db, 'charge', { orderId: last.orderId }, ['id', 'name']);
  return charges.filter(({ id }) => id !== last.id).map(({ name }) => name);
}

/** A sum off with no condition is most often for one occasion: a referral, or a first sign-up. */
const isOneOff = ({ amountOff, minLessons }: Discount): boolean =>
  Boolean(amountOff) && !minLessons;

/** A charge keeps only its discounts' names. */
export async function repeatDiscounts(
  context: Context,
  last: ChargeRow,
  { lessons, product }: Pick<Renewal, 'lessons' | 'product'>,
): Promise<Repeat<'discountIds'>> {
  if (!isPurchase(last) || last.discountAmount === 0) return { discountIds: [], differences: [] };
  const reasons = last.discountReason?.split('、') ?? [];
  const named = await findRows(context.db, 'discount', { name: reasons });
  const offered = new Set((await discountsOnOffer(context)).map(({ id }) => id));
  const lasting = named.filter((one) => offered.has(one.id) && !isOneOff(one));
  const lessonNumber = lessons?.lessonNumber ?? 0;
  const line = { lessonPrice: 0, lessonNumber, isClass: last.kind === 'class' };
  const whyNone =
    (!lessonNumber && !product && '要看这次买什么') ||
    ((await otherChargesOf(context, last)).length > 0 && '上次是和别的课一起买的') ||
    findUnmetConditionIn([line], lasting);

  function fateOf(reason: string): string {
    const discount = named.find(({ name }) => name === reason);
    if (!discount) return `上次手填的优惠“${reason}”没有沿用`;
    if (!offered.has(discount.id)) return `优惠“${reason}”已不再提供`;
    const whyNot = isOneOff(discount) ? '立减通常只给一次' : whyNone;
    return whyNot
      ? `优惠“${reason}”没有沿用：${whyNot}`
      : `沿用了优惠“${reason}”，请核对是否还适用`;
  }
  return {
    discountIds: whyNone ? [] : lasting.map(({ id }) => id),
    differences: reasons.map(fateOf),
  };
}

/** The way that paid most of it. For what was never paid for here, that of the student's latest payment. */
export async function repeatPayMethod(
  context: Context,
  { id, studentId }: ChargeRow,
  campusId: string,
): Promise<Repeat<'payMethod'> & { ways: string[] }> {
  const payments = await rowsWith(context.db, 'posting', { studentId, kind: 'tuition' })
    .select(['chargeId', 'payName', 'amount', 'payMethod'])
    .where('payMethod', 'is not', null)
    .$narrowType<{ payMethod: string }>()
    .where('amount', '>', 0)
    .orderBy('id', 'desc')
    .execute();
  const own = payments.filter(({ chargeId }) => chargeId === id);
  const ways = [...new Set(own.map(payNameOf))].toSorted();
  const usual = own.toSorted((one, other) => other.amount - one.amount)[0] ?? payments[0];
  if (!usual) return { ways, payMethod: null, differences: ['没有上次的支付方式，请选一种'] };
  const { payMethod } = usual;
  if (!(await usableAccounts(context, campusId)).some((account) => account.id === payMethod))
    return {
      ways,
      payMethod: null,
      differences: [`上次用的“${payNameOf(usual)}”现在不能用，请另选`],
    };
  return {
    ways,
    payMethod,
    differences: [ways.length !== 1 && `支付方式填了${payNameOf(usual)}，请核对`],
  };
}

export async function leftOutOf(
  context: Context,
  last: ChargeRow,
  history: readonly ChargeRow[],
): Promise<(string | false)[]> {
  const items = await findRows(context.db, 'sale', { orderId: last.orderId }, ['name']);
  const others = [...(await otherChargesOf(context, last)), ...items.map(({ name }) => name)];
  const owed = sum(history.map(({ arrearsAmount }) => arrearsAmount));
  return [
    isPurchase(last) && others.length > 0 && `上次一起买的${others.join('、')}，这次没有加`,
    owed > 0 && `之前还欠 ${formatFen(owed)} 元，不在这一单里，请另外补缴`,
  ];
}
