// What a refund would come to. The preview shows it, and the refund books it.
import { sql } from 'kysely';
import {
  addDays,
  ClassState,
  dayIn,
  formatFen,
  labels,
  sum,
  type Fen,
  type PayMethod,
} from '@shared/platform';
import {
  deductionOf,
  discountUsedOf,
  refundableOf,
  type Arithmetic,
  type RefundPreview,
  type RefundTerms,
} from '@shared/money';
import {
  can,
  countOf,
  everyCampus,
  Refusal,
  rowsWith,
  type Context,
  type Db,
  type UnruledDb,
} from '@server/platform';
import { requireStudent } from '@server/students';
import { hasPlace, requireClass } from '@server/teaching';
import { requireOpenCharge, whyUnsettled } from '../charges/close';
import { historyOf, type History } from '../charges/line';
import { chargesOfStudent, requireCharge, type ChargeRow } from '../charges/view';
import { creditOf } from '../ledger/balance';
import { accountOf, creditAccount, type Account } from '../ledger/postings';
import { moneyRulesOf } from '../money-rules/handlers';
import { takings } from '../receipts/takings';
import { liveRequestOf } from '../refund-requests/live';
import { refundedLately } from './recent';

/** 法释〔2025〕4号, article 14. */
const COOLING_OFF_DAYS = 7;

type Figures = Omit<Arithmetic, 'deductAmount' | 'actualAmount' | 'payMethod'> &
  Pick<RefundPreview, 'isInClass' | 'cancelledArrearsAmount' | 'whyBlocked'>;

type Debts = Pick<RefundPreview, 'otherLessonNumber' | 'otherArrearsAmount' | 'unpaidLessonNumber'>;

interface Source {
  account: Account;
  charge?: ChargeRow;
  figures: Figures;
}

export interface Reckoning extends Omit<Source, 'figures'> {
  preview: RefundPreview;
  /** Set if the amount is one that needs approval, and has it. */
  approverName: string | null;
}

async function fromCharge(context: Context, chargeId: string): Promise<Source> {
  const charge = await requireCharge(context.db, chargeId);
  requireOpenCharge(charge);
  const { classState } = await requireClass(context, charge.classId);
  const whyBlocked =
    charge.residueLessonNumber === 0
      ? '这笔收费的课已经上完，没有可退的费用'
      : await whyUnsettled(context, charge);
  const figures = {
    ...charge,
    chargeId,
    pastNumber: charge.pastLessonNumber,
    coursePastAmount: charge.courseRemoveAmount,
    cancelledArrearsAmount: charge.arrearsAmount - charge.owedAmount,
    isInClass:
      classState !== ClassState.finished &&
      (await hasPlace(context.db, charge.classId, charge.studentId)),
    whyBlocked,
  };
  return { account: accountOf(charge), charge, figures };
}

const NO_CHARGE = {
  chargeId: null,
  serialNumber: null,
  className: null,
  lessonNumber: null,
  receivableAmount: null,
  discountAmount: null,
  residueLessonNumber: null,
  pastNumber: 0,
  coursePastAmount: 0,
  cancelledArrearsAmount: 0,
  isInClass: false,
  whyBlocked: null,
};

async function fromCredit(
  { db, unruled }: Context,
  studentId: string,
  schoolId: string,
): Promise<Source> {
  const { name: studentName } = await requireStudent(db, studentId);
  const credit = await creditOf(unruled, schoolId, studentId);
  if (credit <= 0) throw new Refusal('该学员在这个校区没有余额');
  const figures = {
    ...NO_CHARGE,
    studentId,
    studentName,
    schoolId,
    practicalAmount: credit,
    residueAmount: credit,
  };
  return { account: creditAccount(schoolId, studentId), figures };
}

/** How most of the charge was paid; failing that, most of all that the family has paid. */
async function originalMethodOf(
  db: Db,
  studentId: string,
  line: ChargeRow[],
): Promise<PayMethod | undefined> {
  const paid = takings(everyCampus(db))
    .where('studentId', '=', studentId)
    .having(sql`sum(amount)`, '>', 0)
    .clearOrderBy()
    .orderBy(sql`sum(amount) desc, "payMethod"`);
  const ids = line.map(({ id }) => id);
  const own = ids[0] ? await paid.where('chargeId', 'in', ids).executeTakeFirst() : undefined;
  return (own ?? (await paid.executeTakeFirst()))?.payMethod;
}

/** The right goes with the money of a first purchase, into whatever class it has moved. */
function isReclaimable({ charges }: History, line: ChargeRow[], today: string): boolean {
  const first = charges.find(({ status }) => status !== 'voided');
  if (!first || first.origin === 'opening') return false;
  const isRecent = today <= addDays(dayIn(first.chargeTime), COOLING_OFF_DAYS);
  return isRecent && line.some(({ id }) => id === first.id);
}

async function debtsBeside(db: UnruledDb, { account, charge }: Source): Promise<Debts> {
  const { studentId } = account;
  const others = (await chargesOfStudent(db, studentId)).filter(({ id }) => id !== charge?.id);
  const ofClass = others.filter(({ classId }) => classId === charge?.classId);
  return {
    otherLessonNumber: sum(ofClass.map(({ residueLessonNumber }) => residueLessonNumber)),
    otherArrearsAmount: sum(others.map(({ arrearsAmount }) => arrearsAmount)),
    unpaidLessonNumber: await countOf(rowsWith(db, 'unpaidLesson', { studentId })),
  };
}

function deductionFor({ charge, figures }: Source, line: ChargeRow[], terms: RefundTerms): Fen {
  const standing = { ...figures, discountUsed: sum(line.map(discountUsedOf)) };
  const usual = charge ? deductionOf(standing, charge.refundPolicy, terms.cause ?? 'family') : 0;
  const [deduction, most] = [terms.deductAmount ?? usual, refundableOf(figures.residueAmount)];
  if (deduction > most)
    throw Refusal.at('deductAmount', `扣除金额不能超过剩余金额 ${formatFen(most)} 元`);
  return deduction;
}

export async function reckonRefund(context: Context, terms: RefundTerms): Promise<Reckoning> {
  const { db, unruled, caller, today } = context;
  const source = terms.chargeId
    ? await fromCharge(context, terms.chargeId)
    : await fromCredit(context, terms.studentId ?? '', terms.schoolId ?? '');
  const { account, charge, figures } = source;
  const history = await historyOf(db, account.studentId);
  const line = charge ? history.lineOf(charge) : [];
  const deductAmount = deductionFor(source, line, terms);
  const actualAmount = refundableOf(figures.residueAmount) - deductAmount;

  const rules = await moneyRulesOf(db);
  const request = await liveRequestOf(unruled, account);
  const isGranted = request?.status === 'approved' && actualAmount <= request.actualAmount;
  const recentAmount = await refundedLately(context, account.studentId);
  const isLarge = actualAmount > 0 && recentAmount + actualAmount > rules.approvalAbove;
  const approver = isGranted
    ? request.deciderName
    : can(caller, 'refund:approve')
      ? caller.realname
      : null;
  const hasBegun = line.some(({ pastLessonNumber }) => pastLessonNumber > 0);
  const days = hasBegun ? rules.refundDaysAfter : rules.refundDaysBefore;

  const original = await originalMethodOf(db, account.studentId, line);
  const payMethod = actualAmount > 0 ? (terms.payMethod ?? original ?? 'transfer') : null;
  const warnings = [
    original &&
      payMethod &&
      payMethod !== original &&
      `家长是用${labels.payMethod[original]}付的款，退费应当原路退回`,
    deductAmount > 0 &&
      isReclaimable(history, line, today) &&
      `这是首次购买，还在 ${COOLING_OFF_DAYS} 天内，家长有权要求退回未用的全部学费`,
  ].filter((warning) => typeof warning === 'string');

  const preview = {
    ...figures,
    ...(await debtsBeside(unruled, source)),
    deductAmount,
    actualAmount,
    payMethod,
    needsApproval: isLarge && approver === null,
    recentAmount,
    request: request ?? null,
    dueDate: request?.dueDate ?? addDays(today, days),
    warnings,
  };
  return { account, charge, preview, approverName: isLarge ? approver : null };
}
