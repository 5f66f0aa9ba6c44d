import { sql } from 'kysely';
import { follows, inReach, unscoped, type Narrowing } from '@server/platform';

/** Work done by course code alone counts as that of any class of its course at its campus. */
export const ofPapersClass: Narrowing = (row, viewer) => {
  const ofClass = follows('class', 'classId')(row, viewer);
  const alike = inReach('class', 'ruled_class', viewer);
  const courseId = unscoped`coalesce(
      (select "courseId" from "courseExam" where id = ${sql.id(row, 'courseExamId')}),
      (select "courseId" from "lessonHomework" homework join lesson on lesson.id = "lessonId"
        where homework.id = ${sql.id(row, 'lessonHomeworkId')}))`;
  return (
    ofClass &&
    unscoped`(${ofClass} or ${sql.id(row, 'classId')} is null and exists (select 1 from class ruled_class
        where ruled_class."campusId" = ${sql.id(row, 'campusId')}
          and ruled_class."courseId" = ${courseId} and ${alike}))`
  );
};
