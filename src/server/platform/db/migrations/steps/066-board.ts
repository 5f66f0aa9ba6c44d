// Teachers' leave, sudden closures, and the moves on the campus board that can still be undone.
import type { Migration } from '../schema';

export const board: Migration = ({ table, recordTable }) => [
  recordTable(
    'teacherLeave',
    `"teacherId" text not null references account (id),
     "startDate" text not null,
     "startTime" text,
     "endDate" text not null,
     "endTime" text,
     reason text`,
  ),
  `create index teacher_leave_teacher on "teacherLeave" ("teacherId", "endDate")`,
  recordTable(
    'closure',
    `"campusId" text not null references department (id),
     "startDate" text not null,
     "endDate" text not null,
     reason text not null,
     way text not null,
     "makeUpDate" text,
     "lessonCount" integer not null`,
  ),
  table(
    'closureNotice',
    `id text not null primary key,
     "campusId" text not null references department (id),
     "closureId" text not null references closure (id),
     "studentId" text references student (id) on delete cascade,
     "leadId" text references lead (id) on delete cascade,
     text text not null,
     "whyUnsent" text,
     "callTime" text`,
  ),
  `create index closure_notice_closure on "closureNotice" ("closureId")`,
  `create index closure_notice_student on "closureNotice" ("studentId")`,
  `create index closure_notice_lead on "closureNotice" ("leadId")`,
  table(
    'boardMove',
    `id text not null primary key,
     "campusId" text not null references department (id),
     "classId" text not null references class (id) on delete cascade,
     "before" text not null,
     "after" text not null,
     "createTime" text not null`,
  ),
];
