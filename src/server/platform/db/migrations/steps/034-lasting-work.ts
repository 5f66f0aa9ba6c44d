import type { Migration } from '../schema';

export const lastingWork: Migration = ({ table }) => [
  `alter table "lessonHomework" add column "retireTime" text`,
  `alter table "courseExam" add column "retireTime" text`,

  table(
    'reward',
    `"studentId" text not null references student (id) on delete cascade,
     "lessonId" text not null,
     petal integer not null`,
  ),
  `create index reward_student on reward ("studentId")`,
  `insert into reward ("studentId", "lessonId", petal)
   select distinct paper."studentId", lesson.id, lesson.petal from paper
     join "lessonHomework" homework on homework.id = paper."lessonHomeworkId"
     join lesson on lesson.id = homework."lessonId"
   where paper."handInTime" is not null and lesson.petal > 0`,

  `alter table answer add column "questionId" text`,
  `update answer set "questionId" = (
     select min(question.id) from paper
       left join "lessonHomework" homework on homework.id = paper."lessonHomeworkId"
       left join "courseExam" exam on exam.id = paper."courseExamId"
       join question on question."libraryId" = coalesce(homework."libraryId", exam."libraryId")
     where paper.id = answer."paperId" and question.title = answer.title
       and question."optionsJson" = answer."optionsJson"
       and coalesce(question.content, '') = coalesce(answer.content, '')
       and coalesce(question.image, '') = coalesce(answer.image, ''))
   where "rightOption" is not null`,
  `create index answer_question on answer ("questionId") where "questionId" is not null`,
];
