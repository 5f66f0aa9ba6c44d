import type { Migration } from '../schema';

export const courseContent: Migration = ({ recordTable }) => [
  recordTable(
    'chapter',
    `"courseId" text not null references course (id),
     name text not null,
     "sortNo" integer not null`,
  ),
  `create index chapter_course on chapter ("courseId")`,
  recordTable(
    'lesson',
    `"courseId" text not null references course (id),
     "chapterId" text references chapter (id),
     title text not null,
     "sortNo" integer not null,
     petal integer not null,
     minutes integer not null check (minutes between 1 and 9999)`,
  ),
  `create index lesson_course on lesson ("courseId", "sortNo")`,

  recordTable(
    'timetable',
    `"campusId" text not null references department (id),
     "courseId" text not null references course (id),
     name text not null`,
  ),
  recordTable(
    'timetableEvent',
    `"campusId" text not null references department (id),
     "timetableId" text not null references timetable (id),
     "lessonId" text not null references lesson (id),
     "day" text not null,
     "beginTime" text,
     minutes integer not null,
     unique ("timetableId", "lessonId")`,
  ),
  `create index timetable_event_lesson on "timetableEvent" ("lessonId")`,
  recordTable(
    'courseEvent',
    `"lessonId" text not null unique references lesson (id),
     "day" text not null,
     minutes integer not null`,
  ),

  recordTable(
    'courseCategory',
    `name text not null unique,
     "includeOnLineType" integer not null`,
  ),
  `alter table course add column "categoryId" text references "courseCategory" (id)`,
  `alter table course add column intro text`,
];
