import {
  codeOf,
  command,
  integer,
  Keyword,
  listInput,
  MaybeText,
  MaybeWithPhones,
  optional,
  pageOf,
  queries,
  reference,
  Repeatable,
  text,
  z,
} from '@shared/platform';

export const stockMoveKinds = {
  received: '入库',
  sold: '售出',
  returned: '退回',
  movedOut: '调出',
  movedIn: '调入',
  counted: '盘点',
} as const;
export type StockMoveKind = keyof typeof stockMoveKinds;

export const MAX_STOCK = 999_999;

/** One product at one campus. */
export const Shelf = z.object({
  id: z.string(),
  schoolId: z.string(),
  schoolName: z.string(),
  productId: z.string(),
  name: z.string(),
  isOnSale: z.int(),
  balance: z.int().nullable().describe('Null until the campus counts it'),
  turn: z.int().describe('How many movements it has had'),
  lastTime: MaybeText,
});
export type Shelf = z.infer<typeof Shelf>;

export const StockMove = Shelf.pick({
  id: true,
  schoolId: true,
  schoolName: true,
  productId: true,
  name: true,
}).extend({
  createTime: z.string(),
  kind: codeOf(stockMoveKinds),
  quantity: z.int().describe('Below zero, it left the shelf'),
  balance: z.int(),
  otherSchoolName: MaybeText,
  serialNumber: MaybeText.describe('Of the order'),
  note: MaybeWithPhones,
  cashierName: z.string(),
});
export type StockMove = z.infer<typeof StockMove>;

const OfShelf = z.object({ schoolId: optional(reference('校区')), productId: reference('物品') });
const Entry = OfShelf.extend({ ...Repeatable, note: optional(text('说明', 100)) });
const quantity = integer('数量', 1, MAX_STOCK);

const reading = queries({ access: 'stock:list', reads: ['product', 'charge'] });
const writing = { output: Shelf, writes: ['product'] } as const;

export const stock = {
  list: reading('/edu/stock/list', {
    summary: '库存',
    input: listInput({
      filters: { schoolId: 'text' },
      sortable: ['balance'],
      extra: { keyword: Keyword },
    }),
    output: pageOf(Shelf),
  }),
  get: reading('/edu/stock/queryByProductId', {
    summary: '物品的库存',
    input: OfShelf,
    output: Shelf,
  }),
  moves: reading('/edu/stockMove/list', {
    summary: '出入库明细',
    input: listInput({
      filters: { schoolId: 'text', productId: 'text', kind: 'text', createTime: 'date' },
      sortable: ['createTime'],
      extra: { keyword: Keyword },
    }),
    output: pageOf(StockMove),
    dictText: { kind: stockMoveKinds },
  }),
  receive: command('/edu/stock/receive', {
    ...writing,
    summary: '入库',
    access: 'stock:receive',
    input: Entry.extend({ quantity }),
    done: '已入库',
  }),
  transfer: command('/edu/stock/transfer', {
    ...writing,
    summary: '调拨',
    access: 'stock:transfer',
    headOfficeOnly: true,
    input: Entry.extend({ toSchoolId: reference('调入校区'), quantity }),
    done: '已调拨',
  }),
  count: command('/edu/stock/count', {
    ...writing,
    summary: '盘点',
    access: 'stock:count',
    input: Entry.extend({
      balance: integer('实点数量', 0, MAX_STOCK),
      /** From the shelf as it was when counting began. If it has moved since, the count is refused. */
      turn: optional(integer('出入库笔数', 0, 2 ** 31 - 1)),
    }),
    done: '已盘点',
  }),
};
