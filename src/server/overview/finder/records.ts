// Each search is its list's own, so the two find the same records and hide the same digits.
import { sql, type RawBuilder } from 'kysely';
import { halfWidth } from '@shared/platform';
import { FOUND_OF_A_KIND, type finder } from '@shared/overview';
import {
  like,
  nameDistance,
  type Caller,
  type Context,
  type Db,
  type Produced,
  type Tables,
} from '@server/platform';
import { studentView, type StudentRow } from '@server/students';
import { classView, type ClassRow } from '@server/teaching';
import {
  linesOf,
  orderView,
  paidOn,
  refundView,
  serialMatches,
  type RefundRow,
} from '@server/money';
import { leadView, type LeadRow } from '@server/desk';

/** The extra row tells whether there are more. */
const ROWS_READ = FOUND_OF_A_KIND + 1;

/** Spares the receipts, which are the largest table here, a search for every name. */
const PART_OF_RECEIPT = /^(sf\d|[\d-]{4,}$)/i;
const PART_OF_CASHLESS = /^(jz\d|[\d-]{4,}$)/i;
const PART_OF_TRADE = /^(?=.*\d)[\w-]{4,}$/;
const PART_OF_REFUND = /^(tf\d|[\d-]{4,}$)/i;

/** Puts the current campus first, for whoever sees several. */
const isElsewhere = (table: string, { campusId }: Caller): RawBuilder<boolean> =>
  sql`${sql.id(table, 'campusId')} != ${campusId ?? ''}`;

/** A family that comes back is found too, so that nobody makes it a second record. */
export function findStudents({ db, caller }: Context, keyword: string): Promise<StudentRow[]> {
  return studentView(db, { keyword, archive: 'all' }, caller)
    .orderBy(sql`student.no = ${halfWidth(keyword)}`, 'desc')
    .orderBy(nameDistance('student', keyword))
    .orderBy(sql`student."archiveTime" is not null`)
    .orderBy(isElsewhere('student', caller))
    .orderBy('student.id', 'desc')
    .limit(ROWS_READ)
    .execute();
}

/** A converted lead is found as the student. */
export function findLeads(context: Context, keyword: string): Promise<LeadRow[]> {
  return leadView(context, { keyword })
    .where('lead.studentId', 'is', null)
    .orderBy(nameDistance('lead', keyword))
    .orderBy(isElsewhere('lead', context.caller))
    .orderBy('lead.id', 'desc')
    .limit(ROWS_READ)
    .execute();
}

/** Names come round again every term, so classes that are over come last. */
export function findClasses(context: Context, keyword: string): Promise<ClassRow[]> {
  return classView(context, { keyword })
    .orderBy(sql`class."endDate" < ${context.today}`)
    .orderBy(nameDistance('class', keyword))
    .orderBy(isElsewhere('class', context.caller))
    .orderBy('class.id', 'desc')
    .limit(ROWS_READ)
    .execute();
}

export async function findReceipts(
  { db }: Context,
  keyword: string,
): Promise<
  (Produced<typeof finder.search>['receipts']['records'][number] & { orderId: string })[]
> {
  const typed = halfWidth(keyword);
  const latest = db.selectFrom('receipt').selectAll().orderBy('id', 'desc').limit(ROWS_READ);
  const numbered = PART_OF_RECEIPT.test(typed)
    ? await latest.where(serialMatches('receipt.serialNumber', typed)).execute()
    : [];
  const trades = PART_OF_TRADE.test(typed) ? await tradesEndingIn(db, typed) : [];
  const others = trades.filter(({ receiptId }) => !numbered.some(({ id }) => id === receiptId));
  const traded =
    others.length === 0
      ? []
      : await latest
          .where(
            'id',
            'in',
            others.map(({ receiptId }) => receiptId ?? ''),
          )
          .execute();
  return [...numbered, ...traded].map((receipt) => ({
    ...receipt,
    paidAmount: paidOn(receipt),
    isVoid: receipt.voidReason !== null,
    tradeNo: others.find(({ receiptId }) => receiptId === receipt.id)?.tradeNo ?? null,
  }));
}

/** A provider's number is long, and is read out by its last digits. */
function tradesEndingIn(
  db: Db,
  typed: string,
): Promise<Pick<Tables['posting'], 'receiptId' | 'tradeNo'>[]> {
  return db
    .selectFrom('posting')
    .select(['tradeNo', 'receiptId'])
    .distinct()
    .where('tradeNo', 'is not', null)
    .where(like('tradeNo', 'endsWith', typed))
    .orderBy('tradeNo', 'desc')
    .limit(ROWS_READ)
    .execute();
}

/** An order that took money has its first receipt's number, so only the others are searched. */
export async function findOrders(
  { db }: Context,
  keyword: string,
  receipts: readonly { orderId: string }[],
): Promise<Produced<typeof finder.search>['orders']['records']> {
  const typed = halfWidth(keyword);
  const ids = receipts.map(({ orderId }) => orderId);
  if (PART_OF_CASHLESS.test(typed)) {
    const cashless = await db
      .selectFrom('saleOrder')
      .select('id')
      .where((eb) => eb.between('serialNumber', 'JZ', 'K'))
      .where(serialMatches('saleOrder.serialNumber', typed))
      .orderBy('serialNumber', 'desc')
      .limit(ROWS_READ)
      .execute();
    ids.push(...cashless.map(({ id }) => id));
  }
  if (ids.length === 0) return [];
  const found = await orderView(db)
    .where('saleOrder.id', 'in', ids)
    .orderBy('saleOrder.id', 'desc')
    .limit(ROWS_READ)
    .execute();
  const whole = await linesOf(
    db,
    found.map(({ id }) => id),
  );
  return found.map((order) => ({ ...whole(order), isVoid: order.voidReason !== null }));
}

export async function findRefunds({ db }: Context, keyword: string): Promise<RefundRow[]> {
  const typed = halfWidth(keyword);
  if (!PART_OF_REFUND.test(typed)) return [];
  return refundView(db)
    .where(serialMatches('refund.serialNumber', typed))
    .orderBy('refund.id', 'desc')
    .limit(ROWS_READ)
    .execute();
}
