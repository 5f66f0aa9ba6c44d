import {
  campusPhrasing,
  sum,
  UNASSIGNED,
  type CellKind,
  type Fen,
  type SheetColumn,
  type SheetDefinition,
} from '@shared/platform';
import { placeColumns } from '../charges/sheet';
import { chargeKinds } from '../ledger/terms';

export const balanceKinds = {
  ...chargeKinds,
  oneToOne: '一对一',
  stored: '储值',
  deposit: '定金',
  debt: '欠费',
} as const;
type BalanceKind = keyof typeof balanceKinds;

export const ONE_TO_ONE = /一对一|1\s*[对v]\s*1/i;
const TIME_CARD = /[周月季年期]卡|时段|包[月季年]|按[月天]/;

const KIND_PHRASINGS: [RegExp, BalanceKind][] = [
  [ONE_TO_ONE, 'oneToOne'],
  [TIME_CARD, 'timeCard'],
  [/课时?包|[次时]卡|按课时|通用/, 'pack'],
  [/[定订]金|预报/, 'deposit'],
  [/储值|[预充]存|充值|账户|钱包/, 'stored'],
  [/欠/, 'debt'],
  [/班|按期/, 'class'],
];

function balanceKindPhrasing(typed: string): string {
  const [, kind] = KIND_PHRASINGS.find(([pattern]) => pattern.test(typed)) ?? [];
  return kind ? balanceKinds[kind] : typed;
}

/** In a sheet's column of courses, it stands for all that are taught in classes. */
export const EVERY_COURSE = { value: 'every', text: '通用' } as const;

type Rest = Partial<SheetColumn>;

/** A misread cell here would change what a family has, so none is ever passed over. */
const term = (input: string, title: string, kind: CellKind, rest: Rest): SheetColumn => ({
  input,
  title,
  kind,
  isVital: true,
  ...rest,
});
const quantity = (input: string, title: string, aliases: string[], hint?: string): SheetColumn =>
  term(input, title, 'quantity', { aliases, hint, unit: '课时' });
const money = (input: string, title: string, aliases: string[], rest?: Rest): SheetColumn =>
  term(input, title, 'money', { aliases, unit: '元', ...rest });
const yesOrNo = { codes: { true: '是', false: '否' } };

/** The columns whose cells are amounts, which a sheet's row of totals adds up. */
export const figureColumns = [
  quantity('lessonNumber', '剩余课节', [
    '剩余课次',
    '剩余节数',
    '剩余次数',
    '剩余课节数',
    '余课',
    '剩余节次',
  ]),
  quantity(
    'units',
    '剩余课时',
    [
      '剩余课时数',
      '课时余额',
      '剩余正式课时',
      '剩余课时正式',
      '剩余购买课时',
      '剩余课时购买',
      '剩余课时付费',
      '正式课时',
      '剩余',
      '剩余数量',
      '结余课时',
      '本月结余',
      '未消课时',
    ],
    '可以有半个课时；已经上了还没缴费的填负数',
  ),
  quantity(
    'giftUnits',
    '剩余赠送',
    ['剩余赠送课时', '剩余课时赠送', '剩余课节赠送', '赠送剩余'],
    '在剩余课时之外',
  ),
  quantity('giftWithin', '其中赠送', ['含赠送', '其中赠送课时'], '已经算在剩余课时里'),
  quantity(
    'givenUnits',
    '赠送课时',
    ['赠送课节', '赠送', '赠课', '赠送数量', '赠送课次'],
    '报名时送的；填了购买课时，就按购买加赠送减已上来核对',
  ),
  quantity('returnedUnits', '退转课时', ['退转数量', '已退课时', '退费课时', '转出课时']),
  quantity('owedUnits', '欠课时', ['超上数量', '超上课时', '欠费课时', '欠课', '透支课时']),
  quantity('boughtUnits', '购买课时', ['总课时', '购买课节', '报名课时', '购买数量', '总课次']),
  quantity('usedUnits', '已上课时', [
    '已上课节',
    '已用课时',
    '消耗课时',
    '已消课时',
    '已上',
    '已上课次',
    '消耗数量',
    '已用数量',
    '已消耗',
  ]),
  money('residueAmount', '剩余金额', ['剩余学费', '余额', '期初余额', '剩余课费', '学费余额'], {
    mayBeNegative: true,
    hint: '家长已经付了、还没用掉的学费',
  }),
  money(
    'worthAmount',
    '剩余课时价值',
    ['剩余课时金额', '剩余课消金额', '未消金额', '未消课金额', '待消金额'],
    {
      mayBeNegative: true,
      hint: '连欠费在内，剩下的课值多少钱；填了剩余金额就不用填',
    },
  ),
  money(
    'arrearsAmount',
    '欠费金额',
    ['欠费', '欠款', '欠款金额', '未缴金额', '尾款', '未交', '欠缴', '待缴金额'],
    {
      hint: '还没付的学费',
    },
  ),
  money('paidAmount', '已缴学费', [
    '实收金额',
    '实缴金额',
    '缴费金额',
    '已缴金额',
    '实收',
    '已缴',
    '交费',
    '缴费',
    '已交',
    '交费金额',
  ]),
  money('storedAmount', '储值余额', [
    '储值',
    '储值金额',
    '账户余额',
    '电子钱包',
    '钱包余额',
    '预存款',
  ]),
  money('depositAmount', '定金', ['订金', '定金余额', '定金金额']),
];

export const openingColumns: SheetColumn[] = [
  term('classId', '班级', 'choice', {
    aliases: ['班级名称', '所在班级', '在读班级', '报读班级'],
    band: 'group',
    blanks: UNASSIGNED,
  }),
  term('courseIds', '课程', 'choices', {
    aliases: ['课程名称', '适用课程', '报读课程', '科目', '在读课程'],
    hint: '课时包和时段卡能上的课程；不填就是班级的课程，或通用',
  }),
  term('kind', '类型', 'choice', {
    codes: balanceKinds,
    rephrase: balanceKindPhrasing,
    // It says how the course is taught, and nothing of how it was sold.
    blanks: /^(一对多|1[对v][多n])$/i,
    aliases: ['余额类型', '课程类型', '卡类型', '收费类型', '收费模式'],
    hint: '不填就按这一行的内容判断',
  }),
  {
    input: 'name',
    title: '课包名称',
    kind: 'text',
    aliases: ['课时包', '课包', '套餐', '套餐名称', '卡名称', '卡名', '会员卡'],
  },
  ...figureColumns,
  money('unitPrice', '课时单价', ['单价', '课节单价', '平均单价'], {
    isRate: true,
    hint: '没有剩余金额时，用它来折算',
  }),
  term('startDate', '有效期自', 'date', { aliases: ['生效日期', '开始日期', '开卡日期'] }),
  term('endDate', '有效期至', 'date', {
    aliases: ['有效期', '到期日', '到期日期', '到期时间', '截止日期', '过期日期', '失效日期'],
    blanks: /^(不限|无限|永久|长期|终身|永不过期|未设置|(2099|2999|9999)\D)/,
  }),
  term('validDays', '剩余天数', 'count', { isRate: true, hint: '没有到期日时填' }),
  term('pausedFrom', '暂停自', 'date', { hint: '课时包或时段卡正在暂停、或已约好暂停时填' }),
  term('pausedTo', '暂停至', 'date', { hint: '有效期至要把暂停的天数算在里面' }),
  term('startsOnUse', '首次上课起算', 'choice', yesOrNo),
  term('weeklyCap', '每周限次', 'count', { isRate: true }),
  term('isShared', '家庭共用', 'choice', { ...yesOrNo, aliases: ['共用', '共享'] }),
  {
    input: 'standing',
    title: '在读状态',
    kind: 'text',
    aliases: ['状态', '学员状态', '课程状态', '报读状态'],
    hint: '停课、结课和退费的学员不占班级名额',
  },
  term('campusIds', '适用校区', 'choices', { rephrase: campusPhrasing, hint: '不填就是全部校区' }),
];

export const openingSheet: SheetDefinition = {
  label: '期初余额',
  advice:
    '每一行是一位学员的一笔余额：班课、课时包、时段卡、储值、定金或欠费。它不算收入，也不开收据。请先导入学员和班级；导入过的不会重复。',
  columns: [
    ...placeColumns.filter(({ input }) => input !== 'classId'),
    ...openingColumns,
    { input: 'remark', title: '备注', kind: 'text' },
  ],
};

/** What lessons are worth, where a sheet gives no money for them. */
export const valuations = {
  paidShare: '按已缴学费和购买课时折算',
  listPrice: '按班级或课程现在的单价',
  none: '只记课时，金额记 0（以后退费是 0 元）',
} as const;
export type Valuation = keyof typeof valuations;

/** What it means that several rows of one family show the same credit. */
export const repeatedCredits = { once: '是同一笔，只记一次', each: '每行各是一笔' } as const;
export type RepeatedCredit = keyof typeof repeatedCredits;

/** Hundredths of a lesson or 课时, and fen. */
export interface Figures {
  units: number;
  /** Paid in advance: tuition, stored value and deposits. */
  heldAmount: Fen;
  arrearsAmount: Fen;
}

export const NO_FIGURES: Figures = { units: 0, heldAmount: 0, arrearsAmount: 0 };

export const sumOfFigures = (all: readonly Figures[]): Figures => ({
  units: sum(all.map(({ units }) => units)),
  heldAmount: sum(all.map(({ heldAmount }) => heldAmount)),
  arrearsAmount: sum(all.map(({ arrearsAmount }) => arrearsAmount)),
});
