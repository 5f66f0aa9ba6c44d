import type { Migration } from '../schema';

export const studentCare: Migration = ({ recordTable }) => [
  recordTable(
    'suspension',
    `"campusId" text not null references department (id),
     "enrolmentId" text not null references enrolment (id),
     "classId" text not null references class (id),
     "studentId" text not null references student (id),
     "firstDay" text not null,
     "lastDay" text,
     reason text not null,
     check ("lastDay" >= "firstDay")`,
  ),
  `create index suspension_class on suspension ("classId")`,
  `create index suspension_student on suspension ("studentId")`,
];
