import type { Migration } from '../schema';

export const studentCare: Migration = ({ table, recordTable }) => [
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

  `alter table student add column "archiveTime" text`,
  `alter table student add column "anonymiseTime" text`,
  table(
    'mergedStudent',
    `id text not null primary key,
     "studentId" text not null references student (id) on delete cascade`,
  ),
  `create index merged_student_kept on "mergedStudent" ("studentId")`,
];
