import type { Migration } from '../schema';

export const classMoves: Migration = ({ recordTable }) => [
  `alter table enrolment add column "leaveReason" text`,
  `alter table enrolment add column "nextEnrolmentId" text references enrolment (id)`,
  `create index enrolment_class on enrolment ("classId", "leaveTime")`,
  recordTable(
    'waiting',
    `"campusId" text not null references department (id),
     "classId" text not null references class (id) on delete cascade,
     "studentId" text not null references student (id) on delete cascade,
     remark text,
     unique ("classId", "studentId")`,
  ),
  `create index waiting_student on waiting ("studentId")`,
];
