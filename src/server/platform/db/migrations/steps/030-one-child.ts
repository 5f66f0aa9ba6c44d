import type { Migration } from '../schema';

export const oneChild: Migration = ({ allow, forbid }) => [
  // Merging two records of a child joins their turns at a lesson. Each turn keeps its parity.
  allow('lessonUse', 'update'),
  forbid(
    'lessonUse',
    `update of "campusId", "classId", number, "classLessonId", "chargeId", lessons, amount,
       "businessDay", "createTime"`,
  ),

  `alter table trial add column "followUpSet" text`,
  `alter table trial add column "followUpBefore" text`,
  `update trial set "followUpSet" = (select day from "classLesson" where id = trial."classLessonId")
   where state = 'booked'`,

  // Comments stayed behind when a student changed campus.
  `update "comment" set "campusId" = (select "campusId" from student where id = "comment"."studentId")
   where exists (select 1 from "auditChange" moved
     where moved."recordId" = "comment"."studentId" and moved."tableName" = 'student'
       and moved."after" like '%"campusId"%'
       and moved."before" like '%"campusId":"' || "comment"."campusId" || '"%')`,
];
