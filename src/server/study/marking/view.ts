import { sql, type RawBuilder } from 'kysely';
import type { Condition } from '@shared/platform';
import { PaperState, QuestionType, type LibraryKind } from '@shared/curriculum';
import type { Answered, PaperRow } from '@shared/study';
import {
  anyOf,
  can,
  containing,
  countOf,
  EVERY_ROW,
  filtered,
  like,
  nameMatches,
  requireRow,
  unscoped,
  type Context,
  type Keyword,
  type View,
} from '@server/platform';
import { anyStudent } from '@server/students';
import { handInTimeAt, PAPER, stateAt, type Answer } from '../papers/view';
import { posed } from '../questions/view';

export type ListedPaper = PaperRow & { pinyin: string };

interface Search extends Partial<Record<'keyword' | 'studentName' | 'libraryName', Keyword>> {
  classId?: string | null;
  mine?: number | null;
}

function correctRateAt(now: string): RawBuilder<number | null> {
  return unscoped`case when ${handInTimeAt(now)} is not null then (
    select cast(round(100.0 * avg("isRight")) as integer) from answer
    where "paperId" = paper.id and type = ${sql.lit(QuestionType.choice)}) end`;
}

function matches(keyword: Keyword): RawBuilder<boolean> {
  if (!keyword) return EVERY_ROW;
  return anyOf([nameMatches('student.name', keyword), like('class.name', 'contains', keyword)]);
}

/**
 * Work done outside any class goes to those who teach its course at the student's campus, or where
 * nobody does just now, to everyone there who marks.
 */
function isToBeMarkedBy(userId: string, today: string): RawBuilder<boolean> {
  // Raw, but tied to the campus of a paper that the campus limit has already passed.
  const running = unscoped`select 1 from class taught where taught."courseId" = course.id
    and taught."campusId" = paper."campusId" and taught."endDate" >= ${today}`;
  return sql`(${userId} in (class."teacherId", class."classTeacherId")
    or paper."classId" is null and (
      exists (${running} and ${userId} in (taught."teacherId", taught."classTeacherId"))
      or not exists (${running} and taught."teacherId" is not null)))`;
}

export function listedPapers(
  { db, now, today, caller }: Context,
  kind: LibraryKind,
  search: Search = {},
): View<ListedPaper> {
  const wireName = kind === 'exam' ? 'onlineExaminationLibrary' : 'onlineHomeworkLibrary';
  return db
    .selectFrom('paper')
    .innerJoin(anyStudent, 'student.id', 'paper.studentId')
    .innerJoin('department', 'department.id', 'paper.campusId')
    .leftJoin('class', 'class.id', 'paper.classId')
    .leftJoin('account', 'account.id', 'paper.markerId')
    .leftJoin('lessonHomework', 'lessonHomework.id', 'paper.lessonHomeworkId')
    .leftJoin('lesson', 'lesson.id', 'lessonHomework.lessonId')
    .leftJoin('courseExam', 'courseExam.id', 'paper.courseExamId')
    .innerJoin(
      'library',
      'library.id',
      kind === 'exam' ? 'courseExam.libraryId' : 'lessonHomework.libraryId',
    )
    .innerJoin('course', 'course.id', kind === 'exam' ? 'courseExam.courseId' : 'lesson.courseId')
    .select([
      'paper.id',
      'paper.version',
      'paper.createTime',
      'paper.markTime',
      'paper.annotation as teacherAnnotation',
      'paper.studentId',
      'student.name as studentName',
      'student.pinyin',
      'paper.campusId as schoolId',
      'department.name as schoolName',
      'paper.classId as clazzId',
      'class.name as className',
      'course.id as studentCourseId',
      'course.title as courseName',
      'lesson.id as studentLessonId',
      'lesson.title as lessonTitle',
      'library.name as libraryName',
      `library.id as ${wireName}Id`,
      `library.name as ${wireName}Name`,
      'account.realname as markerName',
      handInTimeAt(now).as('handInTime'),
      stateAt(now).as('state'),
      correctRateAt(now).as('correctAnswerRate'),
    ])
    .where((eb) => (search.classId ? eb('paper.classId', '=', search.classId) : EVERY_ROW))
    .where(search.mine ? isToBeMarkedBy(caller.id, today) : EVERY_ROW)
    .where(nameMatches('student.name', search.studentName))
    .where(containing(search.libraryName, 'library.name'))
    .where(matches(search.keyword));
}

export function requirePaper(
  context: Context,
  kind: LibraryKind,
  id: string,
): Promise<ListedPaper> {
  return requireRow(context.db, listedPapers(context, kind), id, PAPER.label);
}

/** What the marking page starts with: a teacher's own classes anywhere, or else a whole campus. */
export async function waitingCount(context: Context, schoolId?: string | null): Promise<number> {
  const mine = Number(!can(context.caller, 'clazz:edit'));
  const conditions: Condition<keyof PaperRow>[] = [
    { field: 'state', test: 'oneOf', values: [PaperState.waiting] },
  ];
  if (schoolId && !mine) conditions.push({ field: 'schoolId', test: 'oneOf', values: [schoolId] });
  const countFor = (kind: LibraryKind): Promise<number> =>
    countOf(filtered(context.db, listedPapers(context, kind, { mine }), conditions));
  return (await countFor('homework')) + (await countFor('exam'));
}

export function answered(answer: Answer): Answered {
  const question = posed(answer, answer.number);
  return {
    ...question,
    optionList: question.optionList.map((option, at) =>
      Object.assign(option, { isChosen: Number(at === answer.chosenOption) }),
    ),
    studentQaAnswer: answer.written,
    isTrue: answer.isRight,
  };
}
