import type { Migration } from '../schema';

export const feedback: Migration = ({ table, recordTable }) => [
  recordTable(
    'feedback',
    `"campusId" text not null references department (id),
     "classId" text not null references class (id) on delete cascade,
     "classLessonId" text not null references "classLesson" (id) on delete cascade,
     "studentId" text references student (id) on delete cascade,
     "teacherName" text not null,
     "text" text`,
  ),
  `create unique index feedback_part on feedback ("classLessonId", coalesce("studentId", ''))`,
  `create index feedback_class on feedback ("classId")`,
  `create index feedback_student on feedback ("studentId")`,
  `alter table file add column "feedbackId" text references feedback (id) on delete set null`,
  `create index file_feedback on file ("feedbackId")`,
  table(
    'keptOut',
    `"fileId" text not null references file (id) on delete cascade,
     "studentId" text not null references student (id) on delete cascade`,
  ),
  `create index kept_out_file on "keptOut" ("fileId")`,
  `create index kept_out_student on "keptOut" ("studentId")`,
];
