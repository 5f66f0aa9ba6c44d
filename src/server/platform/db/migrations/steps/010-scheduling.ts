import type { Migration } from '../schema';

export const scheduling: Migration = ({ recordTable }) => [
  `alter table class add column "timetableId" text references timetable (id)`,
  recordTable(
    'classLesson',
    `"campusId" text not null references department (id),
     "classId" text not null references class (id),
     number integer not null,
     "lessonId" text references lesson (id),
     "day" text not null,
     "beginTime" text not null,
     minutes integer not null check (minutes between 1 and 9999),
     "classroomId" text references classroom (id),
     "teacherId" text references account (id),
     "rollCallTime" text,
     unique ("classId", number)`,
  ),
  `create index class_lesson_campus on "classLesson" ("campusId", "day")`,
  `create index class_lesson_teacher on "classLesson" ("teacherId", "day")`,
  `create index class_lesson_room on "classLesson" ("classroomId", "day")`,
  `create index class_lesson_lesson on "classLesson" ("lessonId")`,
  recordTable(
    'holiday',
    `"campusId" text not null references department (id),
     "day" text not null,
     kind text not null check (kind in ('holiday', 'makeUp', 'open')),
     name text not null,
     unique ("campusId", "day")`,
  ),
];
