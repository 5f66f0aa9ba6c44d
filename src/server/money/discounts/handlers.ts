import { z } from '@shared/platform';
import { Discounting, type Discount, type discounts, type NamedDiscount } from '@shared/money';
import {
  containing,
  isTaken,
  recordHandlers,
  Refusal,
  type Context,
  type Handlers,
  type Parsed,
} from '@server/platform';

export function discountsOnOffer({ db, today }: Context): Promise<NamedDiscount[]> {
  return db
    .selectFrom('discount')
    .selectAll()
    .where((eb) => eb('startDate', 'is', null).or('startDate', '<=', today))
    .where((eb) => eb('endDate', 'is', null).or('endDate', '>=', today))
    .orderBy('id')
    .execute();
}

/** The named discounts that an order asks for, and the reason that its receipt gives. */
export async function discountsOf(
  context: Context,
  order: z.output<typeof Discounting>,
): Promise<{ named: Discount[]; reason: string }> {
  const ids = new Set(order.discountIds);
  const named =
    ids.size > 0 ? (await discountsOnOffer(context)).filter(({ id }) => ids.has(id)) : [];
  if (named.length < ids.size)
    throw Refusal.at('discountIds', '所选的优惠方案不存在，或不在有效期内');
  const reasons = [...named.map(({ name }) => name), order.discountAmount && order.discountReason];
  return { named, reason: reasons.filter(Boolean).join('、') };
}

export const discountHandlers: Handlers<typeof discounts> = {
  ...recordHandlers({
    table: 'discount',
    label: '优惠方案',
    view: ({ db }, search?: Parsed<typeof discounts.list>) =>
      db.selectFrom('discount').selectAll().where(containing(search?.keyword, 'name')),
    async toColumns(fields: Parsed<typeof discounts.add>, { db }, previous) {
      const { name, giftLessons, percentOff, amountOff, minLessons, startDate, endDate } = fields;
      if (!giftLessons && !percentOff && !amountOff)
        throw Refusal.at('percentOff', '赠送课节、减免比例和立减金额至少填一项');
      if (startDate && endDate && endDate < startDate)
        throw Refusal.at('endDate', '截止日期不能早于开始日期');
      if (await isTaken(db, 'discount', { name }, previous))
        throw Refusal.at('name', '已有同名的优惠方案');
      return { name, giftLessons, percentOff, amountOff, minLessons, startDate, endDate };
    },
  }),
  onOffer: (_input, context) => discountsOnOffer(context),
};
