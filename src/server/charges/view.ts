import { sql } from 'kysely';
import type { z } from '@shared/zod';
import type { Charge } from '@shared/contract/charges';
import { balanceOf, type ChargeBalance } from '@shared/rules/charge';
import { sum, type Fen } from '@shared/rules/money';
import { ignoringRules } from '../data-rules/enforce';
import { rowById, type Query } from '../db/paginate';
import type { Db } from '../db/tables';
import { Refusal } from '../refusal';

export type ChargeRow = z.input<typeof Charge>;
type ChargeFactsRow = Omit<ChargeRow, keyof ChargeBalance>;

export function chargeView(db: Db): Query<'charge', ChargeFactsRow> {
  return db
    .selectFrom('charge')
    .innerJoin('student', 'student.id', 'charge.studentId')
    .innerJoin('class', 'class.id', 'charge.classId')
    .innerJoin('course', 'course.id', 'class.courseId')
    .innerJoin('department', 'department.id', 'charge.campusId')
    .innerJoin('account', 'account.id', 'charge.cashierId')
    .selectAll('charge')
    .select((eb) => [
      'charge.createTime as chargeTime',
      'charge.campusId as schoolId',
      'department.name as schoolName',
      'student.no as studentNo',
      'student.name as studentName',
      'student.phone',
      'class.name as className',
      'course.title as courseName',
      'account.realname as cashierName',
      eb
        .selectFrom('payment')
        .select(sql<Fen>`coalesce(sum(amount), 0)`.as('paid'))
        .whereRef('payment.chargeId', '=', 'charge.id')
        .where('payment.purpose', '=', 'tuition')
        .$asScalar()
        .as('practicalAmount'),
      eb
        .selectFrom('sale')
        .select(sql<Fen>`coalesce(sum("unitPrice" * quantity), 0)`.as('sold'))
        .whereRef('sale.chargeId', '=', 'charge.id')
        .$asScalar()
        .as('goodsAmount'),
      eb
        .selectFrom('receipt')
        .select('receipt.id')
        .whereRef('receipt.serialNumber', '=', 'charge.serialNumber')
        .as('receiptId'),
    ]);
}

export function withBalance(charge: ChargeFactsRow): ChargeRow {
  return { ...charge, ...balanceOf(charge) };
}

export async function requireCharge(db: Db, chargeId: string): Promise<ChargeRow> {
  const found = await rowById(db, chargeView(db), chargeId);
  if (!found) throw Refusal.missing('收费记录');
  return withBalance(found);
}

/** For a class: what each student has bought and still owes, whoever took the money. */
export async function feesByStudent(
  db: Db,
  classId: string,
): Promise<(studentId: string) => { lessonNumber: number; arrearsAmount: Fen }> {
  const rows = await chargeView(ignoringRules(db)).where('charge.classId', '=', classId).execute();
  const charges = rows.map(withBalance);
  return (studentId) => {
    const own = charges.filter((charge) => charge.studentId === studentId);
    return {
      lessonNumber: sum(own.map(({ lessonNumber }) => lessonNumber)),
      arrearsAmount: sum(own.map(({ arrearsAmount }) => arrearsAmount)),
    };
  };
}
