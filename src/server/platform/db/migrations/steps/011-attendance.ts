import type { Migration } from '../schema';

const STUDENT_LESSON = `
  "campusId" text not null references department (id),
  "classId" text not null references class (id),
  "studentId" text not null references student (id),
  number integer not null,
  "classLessonId" text not null references "classLesson" (id)`;

export const attendance: Migration = ({ table, recordTable, forbid }) => [
  recordTable(
    'rollCall',
    `"campusId" text not null references department (id),
     "classLessonId" text not null unique references "classLesson" (id),
     "absenceUsesLesson" integer not null`,
  ),

  table(
    'attendance',
    `${STUDENT_LESSON},
     "isGuest" integer not null,
     mark text not null,
     "chargeMode" integer not null,
     "usesLesson" integer not null,
     primary key ("classLessonId", "studentId")`,
  ),
  `create index attendance_class on attendance ("classId", "studentId", number)`,
  `create index attendance_student on attendance ("studentId")`,

  recordTable(
    'absence',
    `"campusId" text not null references department (id),
     "classLessonId" text not null references "classLesson" (id) on delete cascade,
     "studentId" text not null references student (id),
     "day" text not null,
     "isRequested" integer not null,
     reason text,
     "makeUpLessonId" text references "classLesson" (id) on delete set null,
     unique ("classLessonId", "studentId", "day")`,
  ),
  `create index absence_student on absence ("studentId")`,
  `create index absence_campus on absence ("campusId", "createTime")`,
  `create index absence_make_up on absence ("makeUpLessonId")`,

  // The unique turn and its check are what keep a lesson from being paid for twice.
  table(
    'lessonUse',
    `id text not null primary key,
     ${STUDENT_LESSON},
     "chargeId" text not null references charge (id),
     turn integer not null check (turn > 0),
     lessons integer not null,
     amount integer not null,
     "businessDay" text not null,
     "createBy" text not null,
     "createTime" text not null,
     unique ("classId", "studentId", number, turn),
     check (lessons = turn % 2 * 2 - 1 and amount * lessons >= 0)`,
  ),
  `create index lesson_use_charge on "lessonUse" ("chargeId", lessons)`,
  `create index lesson_use_day on "lessonUse" ("businessDay", "campusId")`,
  `create index lesson_use_lesson on "lessonUse" ("classLessonId")`,
  forbid(
    'lessonUse',
    'delete',
    `update of "campusId", "classId", number, "classLessonId", "chargeId", turn, lessons, amount,
       "businessDay", "createTime"`,
  ),

  table(
    'unpaidLesson',
    `id text not null primary key, ${STUDENT_LESSON}, unique ("classId", "studentId", number)`,
  ),

  recordTable(
    'comment',
    `"campusId" text not null references department (id),
     "studentId" text not null references student (id) on delete cascade,
     "authorId" text not null references account (id),
     remark text not null`,
  ),
  `create index comment_student on "comment" ("studentId")`,
];
