import {
  addDays,
  amount,
  Amount,
  codeOf,
  date,
  flag,
  hundredths,
  Hundredths,
  integer,
  Keyword,
  limits,
  listInput,
  MaybeText,
  optional,
  query,
  recordEndpoints,
  reference,
  referenceList,
  Stamped,
  text,
  textCode,
  z,
  type Period,
} from '@shared/platform';
import { unitsOf } from '@shared/teaching';

export const productKinds = {
  pack: '课时包',
  timeCard: '时段卡',
  goods: '物品',
  fee: '杂费',
} as const;
export type ProductKind = keyof typeof productKinds;

export const ProductFields = z.object({
  name: text('名称', 50),
  kind: textCode('类型', productKinds),
  price: amount('价格'),
  /** Where a campus has a price of its own. */
  prices: z
    .array(z.object({ schoolId: reference('校区'), price: amount('校区价格') }), '校区价格不正确')
    .max(limits.pageSize, '校区价格太多')
    .nullish(),
  /** Where it is sold and can be used. By default, everywhere. */
  schoolIds: optional(referenceList('校区')),
  courseIds: optional(referenceList('适用课程')),
  units: optional(unitsOf('课时数', limits.packUnits)),
  giftUnits: optional(hundredths('赠送课时', limits.packUnits)),
  /** A pack without them never expires. A card has these, or two dates. */
  validDays: optional(integer('有效天数', 1, limits.validDays)),
  startsOnUse: optional(flag('首次上课起算')),
  startDate: optional(date('开始日期')),
  endDate: optional(date('结束日期')),
  weeklyCap: optional(integer('每周限次', 1, 99)),
  isShared: optional(flag('家庭共用')),
  isOnSale: optional(flag('在售')),
});

export const Product = Stamped.extend({
  name: z.string(),
  kind: codeOf(productKinds),
  price: Amount,
  prices: z.array(z.object({ schoolId: z.string(), price: Amount })),
  schoolIds: z.array(z.string()).nullable(),
  courseIds: z.array(z.string()),
  courseNames: z.array(z.string()),
  units: Hundredths.nullable(),
  giftUnits: Hundredths.nullable(),
  validDays: z.int().nullable(),
  startsOnUse: z.boolean(),
  startDate: MaybeText,
  endDate: MaybeText,
  weeklyCap: z.int().nullable(),
  isShared: z.boolean(),
  isOnSale: z.boolean(),
  whereSold: z.string().optional().describe('In the list: its campuses and their prices, in words'),
});
export type Product = z.infer<typeof Product>;

export const ProductOnSale = Product.omit({
  prices: true,
  schoolIds: true,
  whereSold: true,
}).extend({
  stock: z.int().nullable().describe('Null where the campus does not count it'),
});
export type ProductOnSale = z.infer<typeof ProductOnSale>;

export const products = {
  ...recordEndpoints('/edu/product', {
    label: '商品',
    noun: 'product',
    topics: ['product', 'course'],
    headOfficeOnly: true,
    fields: ProductFields,
    row: Product,
    list: listInput({
      filters: { kind: 'text' },
      sortable: ['createTime', 'price'],
      extra: { keyword: Keyword },
    }),
    dictText: { kind: productKinds },
  }),
  onSale: query('/edu/product/queryOnSale', {
    summary: '在售的商品',
    access: 'charge:add',
    input: z.object({ schoolId: optional(reference('校区')) }),
    output: z.array(ProductOnSale).describe("At that campus's prices"),
    reads: ['product', 'charge'],
  }),
};

/** A card's days, bought on `today`. One with dates of its own runs for those that remain. */
export function cardPeriodOf(
  card: Pick<Product, 'validDays' | 'startDate' | 'endDate'>,
  { startDate, quantity }: { startDate?: string | null; quantity: number },
  today: string,
): Period {
  const wanted = startDate ?? today;
  const from = card.startDate && card.startDate > wanted ? card.startDate : wanted;
  return { from, to: card.endDate ?? addDays(from, (card.validDays ?? 1) * quantity - 1) };
}
