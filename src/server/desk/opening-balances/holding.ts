// What a row of opening balances becomes. Pure, so that a proof can be shown before anything is booked.
import { ellipsize, formatFen, type Fen, type Period } from '@shared/platform';
import { ONE_UNIT } from '@shared/teaching';
import {
  balanceKinds,
  chargeKinds,
  EVERY_COURSE,
  scaleOf,
  type Figures,
  type Valuation,
} from '@shared/money';
import { Refusal } from '@server/platform';
import type { NewCharge } from '@server/money';
import { BalanceRow, boughtLeftOf } from './balance-row';
import { coursesOf, type Catalogue, type ClassFacts } from './catalogue';
import { lessPause, pauseOf } from './pause';
import { termsOf, type Terms } from './terms';
import { moneyOf, refuseContradictions, type Worth } from './worth';

export interface Holding {
  /** The class in which the child takes a place. */
  place?: ClassFacts;
  charge?: Omit<NewCharge, 'studentId'>;
  pause?: Period;
  /** The family's money in the charge. Below zero, they owe for lessons already taken. */
  opening: Fen;
  stored: Fen;
  deposit: Fen;
  owedUnits: number;
  courseName: string;
  /** Whatever was worked out and not read. */
  notes: string[];
}

/** Leaves room in a charge's name for its kind. */
const NAME_LENGTH = 40;

const PAID_OUT = /退[费款学课]|作废|转出/;
const AWAY = new RegExp(`${PAID_OUT.source}|停[课学]|休学|暂停|冻结|结[课业]|毕业|流失|历史`);

/** What the sheet said of the purchase, which no figure of ours holds. */
function remarkOf(row: BalanceRow): string | undefined {
  const { remark, standing = '', boughtUnits, usedUnits, paidAmount } = row;
  const facts = [
    AWAY.test(standing) && `迁入时${standing}`,
    boughtUnits !== undefined && `原购 ${boughtUnits / ONE_UNIT} 课时`,
    usedUnits !== undefined && `已上 ${usedUnits / ONE_UNIT} 课时`,
    paidAmount !== undefined && `已缴 ${formatFen(paidAmount)} 元`,
  ];
  return [remark, ...facts].filter(Boolean).join('，') || undefined;
}

/** What a row is for. */
interface Subject {
  row: BalanceRow;
  place: ClassFacts | undefined;
  courses: Catalogue['courses'];
  product: Catalogue['products'][number] | undefined;
  /** Undefined where it is for any course. */
  courseNames: string | undefined;
}

const scopeOf = ({ row, courses, product }: Subject): Partial<NewCharge> => ({
  courseIds: courses.map(({ id }) => id).join(),
  campusIds: row.campusIds?.join() ?? product?.campusIds,
});

/** The lessons keep the price that the family paid for them, whatever they cost today. */
function entitlementOf(subject: Subject, terms: Terms, price: Fen): Holding['charge'] {
  const { row, courses, product, courseNames = EVERY_COURSE.text } = subject;
  const [course] = courses;
  if (row.kind && !(row.kind in chargeKinds) && row.kind !== 'oneToOne')
    throw Refusal.at('kind', `${balanceKinds[row.kind]}不该有剩余课时，请改类型或清空课时`);
  if (!course) throw Refusal.at('courseIds', '还没有它能上的课程。请填上课程或班级');
  if (price < 0)
    throw Refusal.at('residueAmount', '还有课时，金额却是负数。请核对，或填上欠费金额');
  const { kind, lessonNumber, giftSize = 0 } = terms;
  if (kind === 'class') {
    const lessonPrice = Math.ceil(price / lessonNumber);
    const receivableAmount = lessonPrice * lessonNumber;
    const priced = { lessonPrice, receivableAmount, discountAmount: receivableAmount - price };
    return {
      ...terms,
      ...priced,
      name: course.title,
      chargeMode: course.chargeMode,
      remark: remarkOf(row),
    };
  }
  return {
    ...scopeOf(subject),
    ...terms,
    name: row.name ?? ellipsize(courseNames, NAME_LENGTH) + chargeKinds[kind],
    productId: product?.kind === kind ? product.id : null,
    lessonPrice: Math.round((price * scaleOf(kind)) / (lessonNumber - giftSize || lessonNumber)),
    receivableAmount: price,
    remark: remarkOf(row),
  };
}

/** A charge of no lessons and no price, whose account opens below zero. Paying it earns nothing twice. */
function debtOf(subject: Subject, owedUnits: number): Holding['charge'] {
  const { row, place, courseNames = '' } = subject;
  const owed = owedUnits > 0 && `上了 ${owedUnits / ONE_UNIT} 课时未缴费`;
  const remark = [owed, remarkOf(row)].filter(Boolean).join('，') || undefined;
  const nothing = { lessonNumber: 0, lessonPrice: 0, receivableAmount: 0, remark };
  if (place) return { ...nothing, kind: 'class', classId: place.id, name: courseNames };
  const name = row.name ?? `${ellipsize(courseNames, NAME_LENGTH)}旧欠`;
  return { ...nothing, ...scopeOf(subject), kind: 'pack', name };
}

/** With nothing left to be taught, money is either the family's credit or their debt. */
function settle(subject: Subject, terms: Terms, worth: Worth, holding: Holding): Holding {
  const { row, courseNames } = subject;
  const residue = row.kind === 'debt' ? -Math.abs(worth.residue) : worth.residue;
  if (residue < 0 && worth.arrears > 0 && worth.arrears !== -residue)
    throw Refusal.at('arrearsAmount', '没有剩余课时，欠费却和剩余金额不一样，请只留一个');
  const isCredit = row.kind
    ? row.kind === 'stored' || row.kind === 'deposit'
    : !courseNames && !row.name && terms.kind !== 'timeCard';
  if (residue > 0 && !isCredit) {
    if (terms.kind === 'timeCard')
      throw Refusal.at('endDate', '卡已到期却还有余额。请改到期日，或把类型填为“储值”');
    if (boughtLeftOf(row) !== 0)
      throw Refusal.at('kind', '只有金额，没有课时。请填上剩余课时，或把类型填为“储值”');
    holding.notes.push('课时已经用完，剩余的钱记为储值');
  }
  holding[row.kind === 'deposit' ? 'deposit' : 'stored'] += Math.max(0, residue);
  const debt = Math.max(worth.arrears, -residue);
  if (debt > 0) return { ...holding, charge: debtOf(subject, holding.owedUnits), opening: -debt };
  return holding;
}

/** Throws a `Refusal` that names the cell, where the row could mean more than one thing. */
export function holdingOf(row: BalanceRow, catalogue: Catalogue, valuation?: Valuation): Holding {
  const named = catalogue.classes.get(row.classId ?? '');
  const { standing = '' } = row;
  const hasEnded = named && named.endDate < catalogue.today;
  const place = hasEnded || AWAY.test(standing) ? undefined : named;
  if (PAID_OUT.test(standing) && ((boughtLeftOf(row) ?? 0) > 0 || (row.residueAmount ?? 0) > 0))
    throw Refusal.at(
      'standing',
      `“${standing}”却还有剩余。已经退清的请把剩余改为 0，还没退的请清空这一格`,
    );
  refuseContradictions(row, named);
  const courses = coursesOf(row, catalogue);
  const product = catalogue.products.find(({ name }) => name === row.name);
  const isGeneral = row.courseIds?.includes(EVERY_COURSE.value) ?? !(named ?? product);
  const courseNames = isGeneral ? undefined : courses.map(({ title }) => title).join('、');
  const subject = { row, place, courses, product, courseNames };

  const terms = termsOf(row, place, catalogue.today);
  const listPrice = named?.lessonPrice ?? (courses.length === 1 ? courses[0]?.lessonPrice : 0);
  const worth = moneyOf(row, listPrice, valuation);
  const notes = [
    worth.note,
    named && !place && `${hasEnded ? `“${named.name}”已结课` : standing}，不占名额`,
    terms.endDate &&
      terms.endDate < catalogue.today &&
      terms.lessonNumber > 0 &&
      '已过有效期，延期后才能用',
    terms.kind === 'timeCard' && boughtLeftOf(row) && '时段卡按天计算，没有记课时',
    terms.kind === 'timeCard' && named && !row.kind && '只有有效期，没有课时，按时段卡迁入',
  ];
  const holding: Holding = {
    place,
    opening: 0,
    stored: row.storedAmount ?? 0,
    deposit: row.depositAmount ?? 0,
    owedUnits: terms.kind === 'timeCard' ? 0 : Math.max(0, -(boughtLeftOf(row) ?? 0)),
    courseName: courseNames ?? row.name ?? EVERY_COURSE.text,
    notes: notes.filter((note) => typeof note === 'string'),
  };
  if (terms.lessonNumber === 0) return settle(subject, terms, worth, holding);
  const pause = pauseOf(row, terms, catalogue.today);
  const sold = pause ? lessPause(terms, pause) : terms;
  const charge = entitlementOf(subject, sold, worth.residue + worth.arrears);
  return { ...holding, charge, pause, opening: worth.residue };
}

/** Of its charge alone. */
export function figuresOf({
  charge,
  opening,
  owedUnits,
}: Pick<Holding, 'charge' | 'opening' | 'owedUnits'>): Figures {
  const hasUnits = charge && charge.kind !== 'timeCard';
  const size = hasUnits ? (charge.lessonNumber * ONE_UNIT) / scaleOf(charge.kind) : 0;
  const price = charge ? charge.receivableAmount - (charge.discountAmount ?? 0) : opening;
  return {
    units: size - owedUnits,
    heldAmount: Math.max(0, opening),
    arrearsAmount: price - opening,
  };
}
