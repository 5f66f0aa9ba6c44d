import {
  Amount,
  codeOf,
  date,
  integer,
  Keyword,
  limits,
  listInput,
  MaybeText,
  MaybeWithPhones,
  optional,
  pageOf,
  query,
  textCode,
  WithPhones,
  z,
} from '@shared/platform';
import {
  amountsOf,
  Charge,
  chargeKinds,
  chargeStatuses,
  itemKinds,
  PAY_METHODS,
  postedFigures,
  postingKinds,
} from '@shared/money';
import { Listed, ofCampus, ofPeriod, summedPageOf } from './parts';
import { teachingReports } from './teaching-reports';

export const MOST_MONTHS = 60;
export const FEW_LESSONS = 3;
/** A family that has not renewed this long after its class ended counts as gone. */
export const RENEWAL_DAYS = 30;

export const financeFigures = {
  ...postedFigures,
  openingAmount: '期初预收',
  usedAmount: '课消金额',
  closingAmount: '期末预收',
} as const;
export type FinanceFigure = keyof typeof financeFigures;

/** The balance is the first two less the third. */
export const balanceParts = {
  remainingAmount: '剩余学费',
  creditAmount: '账户余额',
  owedAmount: '已上课未付',
} as const;
export type BalancePart = keyof typeof balanceParts;

export const groupings = { both: '校区和月份', month: '按月份', campus: '按校区' } as const;
export type Grouping = keyof typeof groupings;

const OfStudent = Listed.extend({
  studentId: z.string(),
  studentNo: z.string(),
  studentName: z.string(),
  classId: MaybeText,
  className: MaybeText,
  serialNumber: MaybeText,
});

export const FinanceSums = z.object({
  ...amountsOf(financeFigures),
  usedLessons: z.int(),
  from: z.string(),
  to: z.string(),
});
export type FinanceSums = z.infer<typeof FinanceSums>;

/** A row of several campuses has no campus, and one of several months no month. */
export const FinanceRow = FinanceSums.extend({
  id: z.string(),
  month: MaybeText,
  schoolId: MaybeText,
  schoolName: MaybeText,
});
export type FinanceRow = z.infer<typeof FinanceRow>;

export const PostingRow = OfStudent.extend({
  createTime: z.string(),
  businessDay: z.string(),
  kind: codeOf(postingKinds),
  amount: Amount.describe('What it adds to the figure that was asked for, in yuan'),
  payMethod: MaybeText,
  tradeNo: MaybeText,
  cashierId: z.string(),
  cashierName: z.string(),
  otherSchoolName: MaybeText,
  receiptId: MaybeText,
  note: MaybeWithPhones,
});
export type PostingRow = z.infer<typeof PostingRow>;

export const UseRow = OfStudent.extend({
  createTime: z.string(),
  businessDay: z.string(),
  number: z.int(),
  lessonDate: MaybeText,
  kind: codeOf(chargeKinds),
  chargeName: z.string().describe('Of what paid'),
  lessons: z.int().describe('1 for a lesson, −1 for one given back, 0 for a day or a second pack'),
  size: z.number().describe("Lessons, 课时 or days, by its `kind`. A card's lessons take none"),
  amount: Amount,
});
export type UseRow = z.infer<typeof UseRow>;

const BalanceSums = z.object({ ...amountsOf(balanceParts), amount: Amount });
export const BalanceRow = OfStudent.extend(BalanceSums.shape);
export type BalanceRow = z.infer<typeof BalanceRow>;

export const LowBalance = OfStudent.omit({ serialNumber: true }).extend({
  phone: WithPhones,
  classId: z.string(),
  className: z.string(),
  courseName: z.string(),
  classTeacherName: MaybeText,
  endDate: z.string(),
  lessonNumber: z.int(),
  residueLessonNumber: z.int(),
});
export type LowBalance = z.infer<typeof LowBalance>;

export const packStates = { lapsed: '已过期', expiring: '快到期', low: '快用完' } as const;

/** A pack or a card whose family has nothing to go on with. */
export const PackRenewal = OfStudent.omit({ classId: true, className: true }).extend({
  phone: WithPhones,
  kind: codeOf(chargeKinds),
  name: z.string(),
  productId: MaybeText,
  state: codeOf(packStates),
  lessonNumber: z.number(),
  residueLessonNumber: z.number(),
  residueAmount: Amount.nullable().describe('Null for a caller who may not see charges'),
  endDate: MaybeText,
});
export type PackRenewal = z.infer<typeof PackRenewal>;

export const soldKinds = { goods: itemKinds.goods, fee: itemKinds.fee };

const ItemSums = z.object({ soldAmount: Amount, returnedAmount: Amount, amount: Amount });
export const ItemSales = ItemSums.extend({
  id: z.string(),
  kind: codeOf(soldKinds),
  name: WithPhones,
  soldQuantity: z.int(),
  returnedQuantity: z.int(),
  quantity: z.int(),
});
export type ItemSales = z.infer<typeof ItemSales>;

const ofMoney = { reads: ['charge', 'attendance', 'student', 'class'], isLong: true } as const;

export const reports = {
  finance: query('/edu/report/finance/list', {
    ...ofMoney,
    summary: '财务报表',
    access: 'report:finance',
    input: listInput({
      extra: { ...ofPeriod, groupBy: optional(textCode('汇总方式', groupings)) },
    }),
    output: summedPageOf(FinanceRow, FinanceSums),
  }),
  postings: query('/edu/report/posting/list', {
    ...ofMoney,
    summary: '收支明细',
    access: ['report:finance', 'dayClose:list'],
    input: listInput({
      filters: { payMethod: 'text', cashierId: 'text' },
      sortable: ['createTime', 'amount'],
      extra: { ...ofPeriod, figure: optional(textCode('项目', postedFigures)), keyword: Keyword },
    }),
    output: summedPageOf(PostingRow, z.object({ amount: Amount })),
    dictText: { kind: postingKinds, payMethod: PAY_METHODS },
  }),
  uses: query('/edu/report/lessonUse/list', {
    ...ofMoney,
    summary: '课消明细',
    access: 'report:finance',
    input: listInput({
      sortable: ['createTime'],
      extra: { ...ofPeriod, kind: optional(textCode('类型', chargeKinds)), keyword: Keyword },
    }),
    output: summedPageOf(
      UseRow,
      z.object({
        amount: Amount,
        lessons: z.int(),
        size: z.number().optional().describe('Only for one `kind`, as each has its own unit'),
      }),
    ),
  }),
  itemSales: query('/edu/report/itemSales/list', {
    ...ofMoney,
    summary: '物品杂费销售',
    access: 'report:finance',
    input: listInput({
      extra: { ...ofPeriod, kind: optional(textCode('类型', soldKinds)), keyword: Keyword },
    }),
    output: summedPageOf(ItemSales, ItemSums),
    dictText: { kind: soldKinds },
  }),
  balances: query('/edu/report/balance/list', {
    ...ofMoney,
    summary: '预收余额明细',
    access: 'report:finance',
    input: listInput({
      sortable: ['amount'],
      extra: {
        ...ofCampus,
        /** As at the end of this day. */
        day: optional(date('日期')),
        part: optional(textCode('余额类别', balanceParts)),
        keyword: Keyword,
      },
    }),
    output: summedPageOf(BalanceRow, BalanceSums),
  }),
  balanceSplit: query('/edu/report/balance/split', {
    ...ofMoney,
    summary: '预收余额构成',
    access: 'report:finance',
    input: z.object({ ...ofCampus, day: optional(date('日期')) }),
    output: BalanceSums,
  }),
  arrears: query('/edu/report/arrears/list', {
    ...ofMoney,
    summary: '欠费名单',
    access: 'report:arrears',
    input: listInput({
      filters: { chargeTime: 'date' },
      sortable: ['createTime', 'chargeTime', 'arrearsAmount'],
      extra: { ...ofCampus, keyword: Keyword },
    }),
    output: summedPageOf(Charge, z.object({ arrearsAmount: Amount })),
    dictText: { status: chargeStatuses },
  }),
  lowBalances: query('/edu/report/lowBalance/list', {
    summary: '待续费名单',
    access: 'report:lowBalance',
    input: listInput({
      sortable: ['residueLessonNumber', 'endDate'],
      extra: {
        ...ofCampus,
        atMost: optional(integer('剩余课节', 0, limits.lessons)),
        keyword: Keyword,
      },
    }),
    output: pageOf(LowBalance),
    reads: [...ofMoney.reads, 'enrolment'],
    isLong: true,
  }),
  packRenewals: query('/edu/report/packRenewal/list', {
    ...ofMoney,
    summary: '待续费的课时包和时段卡',
    access: 'report:lowBalance',
    input: listInput({
      filters: { state: 'text' },
      sortable: ['residueLessonNumber', 'endDate'],
      extra: {
        ...ofCampus,
        atMost: optional(integer('剩余课时', 0, limits.lessons)),
        keyword: Keyword,
      },
    }),
    output: pageOf(PackRenewal),
    dictText: { kind: chargeKinds, state: packStates },
  }),
  ...teachingReports,
};
