// What a refund would come to. The preview shows it, and the refund books it.
import { sql } from 'kysely';
import type { RefundPreview, RefundTerms } from '@shared/contract/refunds';
import { ClassState, labels, type PayMethod } from '@shared/labels';
import { formatFen, type Fen } from '@shared/rules/money';
import { deductionOf, refundableOf } from '@shared/rules/refund';
import { addDays, dayIn } from '@shared/time';
import { can } from '../access/caller';
import { requireOpenCharge, whyUnsettled } from '../charges/close';
import { requireCharge, type ChargeRow } from '../charges/view';
import { requireClass } from '../classes/view';
import { ignoringRules } from '../data-rules/enforce';
import type { Db } from '../db/tables';
import { hasPlace } from '../enrolments/places';
import type { Context } from '../http/handler';
import { accountOf, creditAccount, creditOf, type Account } from '../ledger/postings';
import { moneyRulesOf } from '../money-rules/handlers';
import { takings } from '../receipts/takings';
import { liveRequestOf, type LiveRequest } from '../refund-requests/live';
import { Refusal } from '../refusal';
import { requireStudent } from '../students/view';

/** 法释〔2025〕4号, article 14. */
const COOLING_OFF_DAYS = 7;

type Figures = Omit<
  RefundPreview,
  'deductAmount' | 'actualAmount' | 'payMethod' | 'needsApproval' | 'dueDate' | 'warnings'
>;

interface Source {
  account: Account;
  charge?: ChargeRow;
  figures: Figures;
}

export interface Reckoning extends Omit<Source, 'figures'> {
  preview: RefundPreview;
  request?: LiveRequest;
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
  isInClass: false,
  whyBlocked: null,
};

async function fromCredit({ db }: Context, studentId: string, schoolId: string): Promise<Source> {
  const { name: studentName } = await requireStudent(db, studentId);
  const credit = await creditOf(db, schoolId, studentId);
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
  { studentId, chargeId }: Account,
): Promise<PayMethod | undefined> {
  const paid = takings(ignoringRules(db))
    .where('studentId', '=', studentId)
    .having(sql`sum(amount)`, '>', 0)
    .clearOrderBy()
    .orderBy(sql`sum(amount) desc, "payMethod"`);
  const own = chargeId ? await paid.where('chargeId', '=', chargeId).executeTakeFirst() : undefined;
  return (own ?? (await paid.executeTakeFirst()))?.payMethod;
}

async function isReclaimable({ db, today }: Context, charge: ChargeRow): Promise<boolean> {
  if (charge.origin !== 'sale' || addDays(dayIn(charge.chargeTime), COOLING_OFF_DAYS) < today)
    return false;
  const earlier = ignoringRules(db)
    .selectFrom('charge')
    .select('id')
    .where('studentId', '=', charge.studentId)
    .where('id', '<', charge.id)
    .where('status', '!=', 'voided');
  return !(await earlier.executeTakeFirst());
}

function deductionFor({ charge, figures }: Source, terms: RefundTerms): Fen {
  const usual = charge ? deductionOf(charge, charge.refundPolicy, terms.cause ?? 'family') : 0;
  const [deduction, most] = [terms.deductAmount ?? usual, refundableOf(figures.residueAmount)];
  if (deduction > most)
    throw Refusal.at('deductAmount', `扣除金额不能超过剩余金额 ${formatFen(most)} 元`);
  return deduction;
}

export async function reckonRefund(context: Context, terms: RefundTerms): Promise<Reckoning> {
  const { db, caller, today } = context;
  const source = terms.chargeId
    ? await fromCharge(context, terms.chargeId)
    : await fromCredit(context, terms.studentId ?? '', terms.schoolId ?? '');
  const { account, charge, figures } = source;
  const deductAmount = deductionFor(source, terms);
  const actualAmount = refundableOf(figures.residueAmount) - deductAmount;

  const rules = await moneyRulesOf(db);
  const request = await liveRequestOf(db, account);
  const isGranted = request?.status === 'approved' && actualAmount <= request.actualAmount;
  const isLarge = actualAmount > rules.approvalAbove;
  const approver = isGranted
    ? request.deciderName
    : can(caller, 'refund:approve')
      ? caller.realname
      : null;
  const days = figures.pastNumber > 0 ? rules.refundDaysAfter : rules.refundDaysBefore;

  const original = await originalMethodOf(db, account);
  const payMethod = actualAmount > 0 ? (terms.payMethod ?? original ?? 'transfer') : null;
  const warnings = [
    original &&
      payMethod &&
      payMethod !== original &&
      `家长是用${labels.payMethod[original]}付的款，退费应当原路退回`,
    charge &&
      deductAmount > 0 &&
      (await isReclaimable(context, charge)) &&
      `这是首次购买，还在 ${COOLING_OFF_DAYS} 天内，家长有权要求退回未用的全部学费`,
  ].filter((warning) => typeof warning === 'string');

  const preview = {
    ...figures,
    deductAmount,
    actualAmount,
    payMethod,
    needsApproval: isLarge && approver === null,
    dueDate: request?.dueDate ?? addDays(today, days),
    warnings,
  };
  return { account, charge, preview, request, approverName: isLarge ? approver : null };
}
