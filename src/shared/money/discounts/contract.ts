import {
  amount,
  Amount,
  date,
  integer,
  Keyword,
  limits,
  listInput,
  MaybeText,
  optional,
  query,
  recordEndpoints,
  Stamped,
  text,
  z,
} from '@shared/platform';

export const NamedDiscount = Stamped.extend({
  name: z.string(),
  giftLessons: z.int().nullable(),
  percentOff: z.int().nullable(),
  amountOff: Amount.nullable(),
  minLessons: z.int().nullable(),
  startDate: MaybeText,
  endDate: MaybeText,
});
export type NamedDiscount = z.infer<typeof NamedDiscount>;

export const discounts = {
  ...recordEndpoints('/edu/discount', {
    label: '优惠方案',
    noun: 'discount',
    topics: ['discount'],
    headOfficeOnly: true,
    fields: z.object({
      name: text('方案名称', 30),
      giftLessons: optional(integer('赠送课节', 1, limits.lessons)),
      percentOff: optional(integer('减免比例', 1, 100)),
      amountOff: optional(amount('立减金额')),
      minLessons: optional(integer('最少购买课节', 1, limits.lessons)),
      startDate: optional(date('开始日期')),
      endDate: optional(date('截止日期')),
    }),
    row: NamedDiscount,
    list: listInput({ sortable: ['createTime', 'endDate'], extra: { keyword: Keyword } }),
  }),
  onOffer: query('/edu/discount/queryOnOffer', {
    summary: '今天可用的优惠方案',
    access: 'charge:add',
    output: z.array(NamedDiscount),
    // A charge that is refused has them read again.
    reads: ['discount', 'charge'],
  }),
};
