import type { Migration } from '../schema';

const replace = (name: string, definition: string): string[] => [
  `drop index ${name}`,
  `create index ${name} on ${definition}`,
];

// Where a list sorts what an index finds, newest first lets SQLite pass over most rows unread.
export const chainIndexes: Migration = () => [
  `create index student_names on student
     ("campusId", (lower(name) || '|' || pinyin || '|' || initials), id)`,
  `create index student_digits on student ("campusId", (initials || '|' || no || '|' || phone || '|'
     || coalesce("fatherPhone", '') || '|' || coalesce("motherPhone", '')), id)`,
  replace('student_time', `student ("createTime", id, "archiveTime")`),
  replace('student_campus', `student ("campusId", "createTime" desc, id desc, "archiveTime")`),
  replace('charge_campus', `charge ("campusId", "createTime", id)`),
  replace('class_campus', `class ("campusId", "createTime" desc)`),
  `create index class_time on class ("createTime")`,
  `create index class_end on class ("endDate", "campusId")`,
  `create index class_lesson_day on "classLesson" (day)`,
  `create index class_lesson_uncalled on "classLesson" ("campusId", day) where "rollCallTime" is null`,
  `create index enrolment_left on enrolment ("leaveTime") where "leaveTime" is not null`,
  `create index enrolment_time on enrolment ("campusId", "createTime")`,
  replace('posting_day', `posting ("businessDay", "campusId", kind, amount)`),
  replace('lesson_use_day', `"lessonUse" ("businessDay", "campusId", lessons, amount)`),
];
