// The rows behind the finance report's flows.
import { sql } from 'kysely';
import type { z } from '@shared/zod';
import type { PostedFigure, PostingRow, UseRow } from '@shared/contract/reports';
import type { Query } from '../db/paginate';
import type { Db } from '../db/tables';
import { amountIn, countsIn } from './figures';
import { within, type Scope } from './scope';

export const STUDENT_COLUMNS = [
  'department.id as schoolId',
  'department.name as schoolName',
  'student.id as studentId',
  'student.no as studentNo',
  'student.name as studentName',
  'class.id as classId',
  'class.name as className',
] as const;

export function postingView(
  db: Db,
  scope: Scope,
  figure: PostedFigure,
): Query<'posting', z.input<typeof PostingRow>> {
  return db
    .selectFrom('posting')
    .innerJoin('student', 'student.id', 'posting.studentId')
    .innerJoin('department', 'department.id', 'posting.campusId')
    .innerJoin('account', 'account.id', 'posting.cashierId')
    .leftJoin('charge', 'charge.id', 'posting.chargeId')
    .leftJoin('class', 'class.id', 'charge.classId')
    .leftJoin('receipt', 'receipt.id', 'posting.receiptId')
    .leftJoin('refund', 'refund.id', 'posting.refundId')
    .leftJoin('department as other', 'other.id', 'posting.otherCampusId')
    .select(STUDENT_COLUMNS)
    .select([
      'posting.id',
      'posting.createTime',
      'posting.businessDay',
      'posting.kind',
      'posting.payMethod',
      'posting.cashierId',
      'posting.receiptId',
      'posting.note',
      'account.realname as cashierName',
      'other.name as otherSchoolName',
      amountIn(figure).as('amount'),
      sql<string | null>`coalesce(refund."serialNumber", receipt."serialNumber",
        charge."serialNumber")`.as('serialNumber'),
    ])
    .where(within('posting', scope))
    .where(countsIn(db, figure));
}

export function lessonUseView(db: Db, scope: Scope): Query<'lessonUse', z.input<typeof UseRow>> {
  return db
    .selectFrom('lessonUse')
    .innerJoin('charge', 'charge.id', 'lessonUse.chargeId')
    .innerJoin('student', 'student.id', 'lessonUse.studentId')
    .innerJoin('class', 'class.id', 'lessonUse.classId')
    .innerJoin('department', 'department.id', 'lessonUse.campusId')
    .leftJoin('classLesson', 'classLesson.id', 'lessonUse.classLessonId')
    .select(STUDENT_COLUMNS)
    .select([
      'lessonUse.id',
      'lessonUse.createTime',
      'lessonUse.businessDay',
      'lessonUse.number',
      'lessonUse.lessons',
      'lessonUse.amount',
      'charge.serialNumber',
      'classLesson.day as lessonDate',
    ])
    .where(within('lessonUse', scope));
}
