import type { Migration } from '../schema';

/** The ledger's rows outlive a lesson that is unscheduled after its roll was withdrawn. */
export const unscheduledLessons: Migration = ({ allow, forbid, refuseIf }) => [
  allow('lessonUse', 'update'),
  `drop index lesson_use_lesson`,
  `alter table "lessonUse" add column "heldAt" text references "classLesson" (id) on delete set null`,
  `update "lessonUse" set "heldAt" = "classLessonId"`,
  `alter table "lessonUse" drop column "classLessonId"`,
  `alter table "lessonUse" rename column "heldAt" to "classLessonId"`,
  `create index lesson_use_lesson on "lessonUse" ("classLessonId")`,
  forbid(
    'lessonUse',
    `update of "campusId", "classId", number, "chargeId", lessons, amount, "businessDay",
       "createTime"`,
  ),
  refuseIf(
    'lesson_use_keeps_lesson',
    'update of "classLessonId" on "lessonUse"',
    'new."classLessonId" is not null',
    'history is append-only',
  ),
];
