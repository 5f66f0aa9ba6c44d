import type { Migration } from '../schema';

const WHOSE_AND_WHEN = `
  "campusId" text not null references department (id),
  "studentId" text not null references student (id),
  day text not null`;

export const history: Migration = ({ recordTable }) => [
  recordTable(
    'pastAttendance',
    `${WHOSE_AND_WHEN},
     "className" text,
     "courseName" text,
     status text,
     units integer,
     teacher text,
     remark text`,
  ),
  `create index past_attendance_student on "pastAttendance" ("studentId", day)`,

  recordTable(
    'pastPayment',
    `${WHOSE_AND_WHEN},
     type text,
     item text,
     "className" text,
     amount integer not null,
     method text,
     "receiptNo" text,
     status text,
     cashier text,
     remark text`,
  ),
  `create index past_payment_student on "pastPayment" ("studentId", day)`,
];
