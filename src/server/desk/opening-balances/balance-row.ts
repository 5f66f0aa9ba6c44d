// A row of a sheet of opening balances, and its figures as the sheet itself gives them.
import {
  amount,
  date,
  flag,
  hundredths,
  integer,
  limits,
  personName,
  reference,
  referenceList,
  text,
  textCode,
  z,
} from '@shared/platform';
import { balanceKinds, type Figures } from '@shared/money';

/** Hundredths, like any amount, but it may be below zero. */
function signed(label: string, max: number): z.ZodType<number, number> {
  const size = hundredths(label, max);
  return z.number(`${label}须为数字`).transform((value, { issues }) => {
    const { data = 0, error } = size.safeParse(Math.abs(value));
    if (error) issues.push({ code: 'custom', input: value, message: error.issues[0]?.message });
    return value < 0 ? -data : data;
  });
}

const quantity = (label: string): ReturnType<typeof hundredths> =>
  hundredths(label, limits.packUnits);

const Cells = z.object({
  studentName: personName('学员姓名'),
  studentNo: z.string().optional(),
  phone: z.string().optional(),
  schoolId: reference('校区').optional(),
  classId: reference('班级').optional(),
  courseIds: referenceList('课程').optional(),
  kind: textCode('类型', balanceKinds).optional(),
  name: text('课包名称', 50).optional(),
  lessonNumber: signed('剩余课节', limits.lessons).optional(),
  units: signed('剩余课时', limits.packUnits).optional(),
  giftUnits: quantity('剩余赠送').optional(),
  giftWithin: quantity('其中赠送').optional(),
  givenUnits: quantity('赠送课时').optional(),
  returnedUnits: quantity('退转课时').optional(),
  owedUnits: quantity('欠课时').optional(),
  boughtUnits: quantity('购买课时').optional(),
  usedUnits: quantity('已上课时').optional(),
  residueAmount: signed('剩余金额', limits.amountYuan).optional(),
  worthAmount: signed('剩余课时价值', limits.amountYuan).optional(),
  arrearsAmount: amount('欠费金额').optional(),
  paidAmount: amount('已缴学费').optional(),
  storedAmount: amount('储值余额').optional(),
  depositAmount: amount('定金').optional(),
  unitPrice: amount('课时单价').optional(),
  startDate: date('有效期自').optional(),
  endDate: date('有效期至').optional(),
  validDays: integer('剩余天数', 0, limits.validDays).optional(),
  pausedFrom: date('暂停自').optional(),
  pausedTo: date('暂停至').optional(),
  startsOnUse: flag('首次上课起算').optional(),
  weeklyCap: integer('每周限次', 1, 99).optional(),
  isShared: flag('家庭共用').optional(),
  campusIds: referenceList('适用校区').optional(),
  standing: text('在读状态', 20).optional(),
  remark: text('备注', 200).optional(),
});
export type BalanceRow = z.output<typeof Cells>;
export const BalanceRow = Cells.transform((row): BalanceRow => inOurTerms(row));

function inOurTerms<Row extends Partial<BalanceRow>>(row: Row): Row {
  const { residueAmount, worthAmount, arrearsAmount = 0 } = row;
  if (residueAmount !== undefined || worthAmount === undefined) return withGiftsPlaced(row);
  // What the lessons are worth includes what is still owed for them.
  const paid = worthAmount < 0 ? worthAmount : worthAmount - arrearsAmount;
  return withGiftsPlaced({ ...row, residueAmount: paid });
}

function unusedOf({
  boughtUnits,
  usedUnits,
  returnedUnits = 0,
}: Partial<BalanceRow>): number | undefined {
  return boughtUnits && usedUnits !== undefined
    ? boughtUnits - usedUnits - returnedUnits
    : undefined;
}

/**
 * Beside what was bought, 赠送课时 is what was once given, and may be in what is left or used up.
 * It stays in the row if the row's own sum does not say. Gifts are used last.
 */
function withGiftsPlaced<Row extends Partial<BalanceRow>>(row: Row): Row {
  const { givenUnits: given, boughtUnits, giftUnits, giftWithin } = row;
  if (!given) return row;
  const placed = { ...row, givenUnits: undefined };
  if (giftUnits !== undefined || giftWithin !== undefined) return placed;
  if (boughtUnits === undefined) return { ...placed, giftUnits: given };
  const [stated, unused] = [row.lessonNumber ?? row.units, unusedOf(row)];
  if (unused === undefined) return row;
  const left = unused + given;
  if (stated === undefined) return { ...placed, units: left, giftWithin: given };
  return stated === left || (stated === 0 && left < 0) ? { ...placed, giftWithin: given } : row;
}

/** What is left of what was paid for, in the sheet's own unit. Below zero, it is owed. */
export function boughtLeftOf(row: Partial<BalanceRow>): number | undefined {
  const { lessonNumber, units, owedUnits } = row;
  const left = lessonNumber ?? units ?? unusedOf(row);
  // A sheet may say the same thing twice: −2 left, and 2 owed.
  return owedUnits && (left ?? 0) >= 0 ? (left ?? 0) - owedUnits : left;
}

export function figuresIn(given: Partial<BalanceRow>): Figures {
  const row = inOurTerms(given);
  const { residueAmount = 0, arrearsAmount = 0, storedAmount = 0, depositAmount = 0 } = row;
  return {
    units: (boughtLeftOf(row) ?? 0) + (row.giftUnits ?? 0),
    heldAmount: Math.max(0, residueAmount) + storedAmount + depositAmount,
    arrearsAmount: Math.max(arrearsAmount, -residueAmount),
  };
}

/** What a row's lessons or debt are for. */
export const slotOf = ({ classId, name, courseIds, kind }: BalanceRow): string =>
  classId ?? name ?? courseIds?.join() ?? kind ?? '';
