import { sql, type RawBuilder } from 'kysely';
import { sum, type Fen, type z } from '@shared/platform';
import type { Charge, ChargeTerms, PostingKind, RequestStatus, UnpaidLesson } from '@shared/money';
import {
  countOf,
  findRows,
  lookUp,
  requireRow,
  rowsWith,
  unscoped,
  type Db,
  type Query,
  type Tables,
  type UnruledDb,
} from '@server/platform';
import { START_TIME } from '@server/teaching';
import { balanceColumns } from '../ledger/balance';
import { isOfKind } from '../ledger/postings';
import { serialMatches } from '../ledger/serial-numbers';

export type ChargeRow = z.input<typeof Charge> &
  ChargeTerms &
  Pick<
    Tables['charge'],
    'name' | 'enrolmentId' | 'nextChargeId' | 'courseIds' | 'campusIds' | 'startsOnUse'
  > &
  Record<'usedSize' | 'leftSize' | 'heldAmount', number>;

// All but its size, which the view gives in the units that staff count.
const STORED = [
  ...([
    'id',
    'orderId',
    'studentId',
    'kind',
    'name',
    'enrolmentId',
    'classId',
    'productId',
  ] as const),
  ...(['courseIds', 'campusIds', 'isShared', 'weeklyCap', 'validDays', 'startsOnUse'] as const),
  ...(['startDate', 'endDate', 'serialNumber', 'chargeMode', 'lessonPrice', 'remark'] as const),
  ...(['receivableAmount', 'discountAmount', 'discountReason', 'refundPolicy', 'origin'] as const),
  ...([
    'overrideReason',
    'status',
    'closeTime',
    'closeReason',
    'nextChargeId',
    'createTime',
  ] as const),
].map((column) => `charge.${column}` as const);

/** In raw SQL, which is safe here: the postings of a charge in reach are in reach. */
export const posted = (...kinds: PostingKind[]): RawBuilder<Fen> =>
  unscoped`(select coalesce(sum(amount), 0) from posting
    where posting."chargeId" = charge.id and ${isOfKind(...kinds)})`;

export const orOwnName = (name: RawBuilder<unknown>): RawBuilder<string> =>
  sql`coalesce(${name}, charge.name)`;

export function chargeView(db: Db): Query<'charge', ChargeRow> {
  return db
    .selectFrom('charge')
    .select(STORED)
    .select(balanceColumns)
    .select((eb) => [
      'charge.createTime as chargeTime',
      'charge.campusId as schoolId',
      lookUp('department', 'name', 'charge.campusId').as('schoolName'),
      lookUp('student', 'no', 'charge.studentId').as('studentNo'),
      lookUp('student', 'name', 'charge.studentId').as('studentName'),
      lookUp('student', 'phone', 'charge.studentId').as('phone'),
      orOwnName(lookUp('class', 'name', 'charge.classId')).as('className'),
      orOwnName(lookUp('course', 'title', lookUp('class', 'courseId', 'charge.classId'))).as(
        'courseName',
      ),
      lookUp('class', 'endDate', 'charge.classId').as('classEndDate'),
      lookUp('account', 'realname', 'charge.cashierId').as('cashierName'),
      posted('tuition', 'opening', 'carriedIn').as('practicalAmount'),
      posted('tuition').as('paidAmount'),
      posted('opening', 'carriedIn').as('carriedInAmount'),
      posted('goods').as('goodsAmount'),
      posted('writtenOff').as('writtenOffAmount'),
      posted('deducted').as('deductAmount'),
      posted('forfeited').as('forfeitedAmount'),
      posted('refunded').as('refundedAmount'),
      posted('carriedOut').as('carriedOutAmount'),
      eb
        .selectFrom('refund')
        .select('refund.serialNumber')
        .whereRef('refund.chargeId', '=', 'charge.id')
        .where('refund.voidReason', 'is', null)
        .orderBy('refund.id', 'desc')
        .limit(sql.lit(1))
        .as('returnSerialNumber'),
      eb
        .selectFrom('receipt')
        .select('receipt.id')
        .where('receipt.serialNumber', '=', lookUp('saleOrder', 'serialNumber', 'charge.orderId'))
        .as('receiptId'),
      unscoped<RequestStatus | null>`(select max(request.status) from "refundRequest" request
        where request."studentId" = charge."studentId" and request."chargeId" = charge.id
          and request.status in ('pending', 'approved'))`.as('requestStatus'),
    ]);
}

/** By its own number, or that of any of its receipts. */
export function numberedAs(
  db: Db,
  table: 'charge' | 'saleOrder',
  keyword: string,
): RawBuilder<boolean> {
  const paid = db
    .selectFrom('receipt')
    .select('receipt.orderId')
    .where(serialMatches('receipt.serialNumber', keyword));
  const orderId = sql.id(table, table === 'charge' ? 'orderId' : 'id');
  return sql`(${serialMatches(`${table}.serialNumber`, keyword)} or ${orderId} in ${paid})`;
}

export function requireCharge(db: Db, chargeId: string): Promise<ChargeRow> {
  return requireRow(db, chargeView(db), chargeId, '收费记录');
}

export function chargesOfOrders(db: Db, orderIds: readonly string[]): Promise<ChargeRow[]> {
  return chargeView(db)
    .where('charge.orderId', 'in', ['', ...orderIds])
    .orderBy('charge.id')
    .execute();
}

/** A student's charges, oldest first. */
export function chargesOfStudent(db: UnruledDb, studentId: string): Promise<ChargeRow[]> {
  return chargeView(db).where('charge.studentId', '=', studentId).orderBy('charge.id').execute();
}

export function countUnpaidLessons(
  db: UnruledDb,
  studentId: string,
  classId: string,
): Promise<number> {
  return countOf(rowsWith(db, 'unpaidLesson', { studentId, classId }));
}

/** A student's open charges in a class, oldest first, whoever took the money. */
export function openChargesIn(
  db: UnruledDb,
  classId: string,
  studentId: string,
): Promise<ChargeRow[]> {
  return chargeView(db)
    .where('charge.classId', '=', classId)
    .where('charge.studentId', '=', studentId)
    .where('charge.status', '=', 'open')
    .orderBy('charge.id')
    .execute();
}

interface Fees {
  lessonNumber: number;
  arrearsAmount: Fen;
  residueLessonNumber: number;
  unpaidLessonNumber: number;
}

/** For a class: what each student has bought, has left and still owes, whoever took the money. */
export async function feesByStudent(
  db: UnruledDb,
  classId: string,
): Promise<(studentId: string) => Fees> {
  const charges = await chargeView(db).where('charge.classId', '=', classId).execute();
  const unpaid = await findRows(db, 'unpaidLesson', { classId }, ['studentId']);
  return (studentId) => {
    const own = charges.filter(
      (charge) => charge.studentId === studentId && charge.status !== 'voided',
    );
    return {
      lessonNumber: sum(own.map(({ lessonNumber }) => lessonNumber)),
      arrearsAmount: sum(own.map(({ arrearsAmount }) => arrearsAmount)),
      residueLessonNumber: sum(own.map(({ residueLessonNumber }) => residueLessonNumber)),
      unpaidLessonNumber: unpaid.filter((lesson) => lesson.studentId === studentId).length,
    };
  };
}

export function unpaidView(db: Db): Query<'unpaidLesson', UnpaidLesson> {
  return (
    db
      .selectFrom('unpaidLesson')
      .innerJoin('student', 'student.id', 'unpaidLesson.studentId')
      .innerJoin('class', 'class.id', 'unpaidLesson.classId')
      // A child who has checked in owes for the lesson before its roll is called.
      .leftJoin('rollCall', 'rollCall.classLessonId', 'unpaidLesson.classLessonId')
      .innerJoin('classLesson', 'classLesson.id', 'unpaidLesson.classLessonId')
      .select([
        'unpaidLesson.id',
        'unpaidLesson.studentId',
        'unpaidLesson.classId',
        'unpaidLesson.number',
        'unpaidLesson.campusId as schoolId',
        'student.name as studentName',
        'class.name as className',
        'classLesson.day as lessonDate',
        sql<string>`coalesce("rollCall"."createTime", ${START_TIME})`.as('createTime'),
      ])
  );
}
