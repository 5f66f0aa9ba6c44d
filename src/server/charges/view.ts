import { sql } from 'kysely';
import type { z } from '@shared/zod';
import type { Charge, UnpaidLesson } from '@shared/contract/charges';
import { balanceOf, type ChargeBalance } from '@shared/rules/charge';
import { sum, type Fen } from '@shared/rules/money';
import { ignoringRules } from '../data-rules/enforce';
import { rowById, type Query } from '../db/paginate';
import type { Db } from '../db/tables';
import { Refusal } from '../refusal';
import { lessonsUsed } from './ledger';

export type ChargeRow = z.input<typeof Charge>;
type ChargeFactsRow = Omit<ChargeRow, keyof ChargeBalance> & { pastLessonNumber: number };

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
      lessonsUsed(eb).as('pastLessonNumber'),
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
  return { ...charge, ...balanceOf(charge, charge.pastLessonNumber) };
}

export async function requireCharge(db: Db, chargeId: string): Promise<ChargeRow> {
  const found = await rowById(db, chargeView(db), chargeId);
  if (!found) throw Refusal.missing('收费记录');
  return withBalance(found);
}

interface Fees {
  lessonNumber: number;
  arrearsAmount: Fen;
  residueLessonNumber: number;
  unpaidLessonNumber: number;
}

/** For a class: what each student has bought, has left and still owes, whoever took the money. */
export async function feesByStudent(db: Db, classId: string): Promise<(studentId: string) => Fees> {
  const whole = ignoringRules(db);
  const rows = await chargeView(whole).where('charge.classId', '=', classId).execute();
  const charges = rows.map(withBalance);
  const unpaid = await whole
    .selectFrom('unpaidLesson')
    .select('studentId')
    .where('classId', '=', classId)
    .execute();
  return (studentId) => {
    const own = charges.filter((charge) => charge.studentId === studentId);
    return {
      lessonNumber: sum(own.map(({ lessonNumber }) => lessonNumber)),
      arrearsAmount: sum(own.map(({ arrearsAmount }) => arrearsAmount)),
      residueLessonNumber: sum(own.map(({ residueLessonNumber }) => residueLessonNumber)),
      unpaidLessonNumber: unpaid.filter((lesson) => lesson.studentId === studentId).length,
    };
  };
}

export function unpaidView(db: Db): Query<'unpaidLesson', UnpaidLesson> {
  return db
    .selectFrom('unpaidLesson')
    .innerJoin('student', 'student.id', 'unpaidLesson.studentId')
    .innerJoin('class', 'class.id', 'unpaidLesson.classId')
    .innerJoin('rollCall', 'rollCall.classLessonId', 'unpaidLesson.classLessonId')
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
      'rollCall.createTime',
    ]);
}
