import { sql } from 'kysely';
import { refunds, refundSheets, type Refund } from '@shared/money';
import {
  anyOf,
  authorise,
  exportHandlers,
  paginate,
  requireRow,
  type Db,
  type Handlers,
  type Query,
} from '@server/platform';
import { studentMatches } from '@server/students';
import { serialMatches } from '../ledger/serial-numbers';
import { countPrint } from '../receipts/count-print';
import { addRefund } from './add';
import { reckonRefund } from './reckon';

export function refundView(db: Db): Query<'refund', Refund> {
  return db
    .selectFrom('refund')
    .innerJoin('student', 'student.id', 'refund.studentId')
    .leftJoin('charge', 'charge.id', 'refund.chargeId')
    .leftJoin('class', 'class.id', 'charge.classId')
    .leftJoin('course', 'course.id', 'class.courseId')
    .select([
      'refund.id',
      'refund.createTime',
      'refund.createTime as returnChargeTime',
      'refund.serialNumber as returnSerialNumber',
      'refund.campusId as schoolId',
      'refund.campusName as schoolName',
      'refund.studentId',
      'refund.chargeId',
      'refund.businessDay',
      'refund.cause',
      'refund.reason',
      'organisationName',
      'studentName',
      'cashierName',
      'approverName',
      'payMethod',
      'pastNumber',
      'practicalAmount',
      'coursePastAmount',
      'residueAmount',
      'deductAmount',
      'actualAmount',
      'printCount',
      'student.no as studentNo',
      'student.phone as studentPhone',
      'charge.serialNumber',
      'charge.classId',
      'charge.chargeMode',
      'charge.lessonNumber',
      'charge.receivableAmount',
      'charge.discountAmount',
      'class.name as className',
      'course.title as studentCourseName',
      sql<number | null>`charge."lessonNumber" - "pastNumber"`.as('residueLessonNumber'),
    ]);
}

export const refundHandlers: Handlers<typeof refunds> = {
  list(input, { db, caller }) {
    const { studentId, keyword } = input;
    let view = refundView(db);
    if (studentId) view = view.where('refund.studentId', '=', studentId);
    else authorise(caller, 'refund:list');
    if (keyword) {
      const bySerial = ['refund', 'charge'].map((table) =>
        serialMatches(`${table}.serialNumber`, keyword),
      );
      view = view.where(anyOf([studentMatches(keyword, caller), ...bySerial]));
    }
    return paginate(db, view, input);
  },

  get({ id }, { db }) {
    return requireRow(db, refundView(db), id, '退费单');
  },

  preview: async (terms, context) => (await reckonRefund(context, terms)).preview,
  add: addRefund,
  markPrinted: ({ id }, context) => countPrint(context, 'refund', id),
};

export const refundSheetHandlers: Handlers<typeof refundSheets> = exportHandlers(
  refundSheets,
  refunds.list,
  refundHandlers.list,
);
