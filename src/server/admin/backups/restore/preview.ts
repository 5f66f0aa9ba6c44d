import { sql } from 'kysely';
import type { backups } from '@shared/admin';
import { countAs, countOf, sumAs, type Db, type Produced } from '@server/platform';

type Preview = Produced<typeof backups.previewRestore>;

const MOST_VOUCHERS = 1000;
const cashIn = sql<number>`case when kind = 'refunded' then -amount else amount end`;

/** What was recorded from `since` on, at every campus. */
export async function workSince(db: Db, since: string): Promise<Omit<Preview, 'startsSeries'>> {
  const cash = db
    .selectFrom('posting')
    .where('posting.createTime', '>=', since)
    .where('posting.payMethod', 'is not', null);
  const sumOf = async (isRefund: boolean): Promise<number> => {
    const { amount } = await cash
      .where('kind', isRefund ? '=' : '!=', 'refunded')
      .select(sumAs('amount'))
      .executeTakeFirstOrThrow();
    return amount;
  };
  const serialNumber = sql<string>`coalesce(refund."serialNumber", receipt."serialNumber")`;
  const vouchers = await cash
    .innerJoin('student', 'student.id', 'posting.studentId')
    .innerJoin('department', 'department.id', 'posting.campusId')
    .leftJoin('receipt', 'receipt.id', 'posting.receiptId')
    .leftJoin('refund', 'refund.id', 'posting.refundId')
    .select([serialNumber.as('id'), sql<number>`sum(${cashIn})`.as('amount')])
    .select(['student.name as studentName', 'department.name as schoolName'])
    .groupBy([serialNumber, 'student.name', 'department.name'])
    .orderBy(serialNumber)
    .limit(MOST_VOUCHERS)
    .execute();
  const operations = await db
    .selectFrom('audit')
    .select(['summary', countAs('count')])
    .where('createTime', '>=', since)
    // Those are mostly about logins and staff, which a restore leaves as they are.
    .where('path', 'not like', '/sys/%')
    .groupBy('summary')
    .orderBy('count', 'desc')
    .orderBy('summary')
    .execute();
  const students = db.selectFrom('student').where('createTime', '>=', since);
  return {
    receivedAmount: await sumOf(false),
    refundedAmount: await sumOf(true),
    studentCount: await countOf(students),
    vouchers,
    operations,
  };
}
