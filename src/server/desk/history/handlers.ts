import { sql, type AliasedRawBuilder } from 'kysely';
import { history, pastAttendanceSheets, pastPaymentSheets } from '@shared/desk';
import { exportHandlers, importHandlers, lookUp, paginate, type Handlers } from '@server/platform';
import { pastAttendanceImporter, pastPaymentImporter } from './importers';

type Name = AliasedRawBuilder<
  string,
  'studentName' | 'studentNo' | 'phone' | 'schoolName' | 'schoolId'
>;

const namesFor = (table: 'pastAttendance' | 'pastPayment'): Name[] => [
  lookUp('student', 'name', `${table}.studentId`).as('studentName'),
  lookUp('student', 'no', `${table}.studentId`).as('studentNo'),
  lookUp('student', 'phone', `${table}.studentId`).as('phone'),
  lookUp('department', 'name', `${table}.campusId`).as('schoolName'),
  sql.ref<string>('campusId').as('schoolId'),
];

export const historyHandlers = {
  attendance: (input, { db }) =>
    paginate(
      db,
      db.selectFrom('pastAttendance').selectAll().select(namesFor('pastAttendance')),
      input,
    ),
  payments: (input, { db }) =>
    paginate(db, db.selectFrom('pastPayment').selectAll().select(namesFor('pastPayment')), input),
} satisfies Handlers<typeof history>;

export const pastAttendanceSheetHandlers: Handlers<typeof pastAttendanceSheets> = {
  ...exportHandlers(pastAttendanceSheets, history.attendance, historyHandlers.attendance),
  ...importHandlers(pastAttendanceSheets, pastAttendanceImporter),
};

export const pastPaymentSheetHandlers: Handlers<typeof pastPaymentSheets> = {
  ...exportHandlers(pastPaymentSheets, history.payments, historyHandlers.payments),
  ...importHandlers(pastPaymentSheets, pastPaymentImporter),
};
