import { sql, type AliasableExpression, type RawBuilder } from 'kysely';
import { ClassState, type z } from '@shared/platform';
import type { TermSpan } from '@shared/curriculum';
import type { Class } from '@shared/teaching';
import {
  anyOf,
  countReferring,
  EVERY_ROW,
  lookUp,
  nameMatches,
  requireRow,
  unscoped,
  type Context,
  type Keyword,
  type Query,
} from '@server/platform';
import { middleOf } from '@server/curriculum';

export type ClassRow = z.input<typeof Class> & { pinyin: string };

export const classSortKeys = { className: 'pinyin' } as const;

/** In raw SQL, which is safe here: the lessons of a class in reach are in reach. */
const countLessons = (condition: RawBuilder<boolean>): RawBuilder<number> =>
  unscoped`(select count(*) from "classLesson" own where own."classId" = class.id and ${condition})`;

/** The name of the next lesson's teacher or room, if that is not the class's own. */
const nextOther = (
  column: string,
  table: string,
  name: string,
  today: string,
): RawBuilder<string | null> =>
  unscoped`(select case when own.${sql.id(column)} = class.${sql.id(column)} then null else other.${sql.id(name)} end
    from "classLesson" own left join ${sql.id(table)} other on other.id = own.${sql.id(column)}
    where own."classId" = class.id and own."day" >= ${today} and own."rollCallTime" is null
    order by own."day", own."beginTime" limit 1)`;

const headCount = (): AliasableExpression<number> =>
  countReferring('enrolment', 'classId', 'class.id', sql`enrolment."leaveTime" is null`);

const heldCount = (today: string): AliasableExpression<number> =>
  countReferring('heldPlace', 'classId', 'class.id', sql`"heldPlace"."lastDay" >= ${today}`);

/** So that a class is not of a term only because its last lessons were postponed into it. */
export const isOfTerm = (term: TermSpan): RawBuilder<boolean> =>
  sql`(class."startDate" between ${term.startDate} and ${term.endDate}
    or ${middleOf(term)} between class."startDate" and class."endDate")`;

const ofCourse = (keyword: string): RawBuilder<boolean> =>
  unscoped`class."courseId" in (select id from course where ${nameMatches('course.title', keyword)})`;

function anyClassView({ db, today }: Context): Query<'class', ClassRow> {
  const classState = sql<number>`case
    when class."startDate" > ${today} then ${sql.lit(ClassState.notStarted)}
    when class."endDate" < ${today} then ${sql.lit(ClassState.finished)}
    else ${sql.lit(ClassState.started)} end`;
  const isHeld = sql<boolean>`(own."day" < ${today} or own."rollCallTime" is not null)`;

  return db
    .selectFrom('class')
    .selectAll('class')
    .select([
      'class.name as className',
      'class.campusId as schoolId',
      'class.startDate as startClassTime',
      'class.endDate as startClassEndTime',
      'class.weekdays as goCourseWeekTime',
      'class.beginTime as goCourseBeginTime',
      'class.endTime as goCourseEndTime',
      'class.unlockEveryDays as unlockLessonLimitDay',
      'class.unlockLessons as unlockLessonLimitQuantity',
      'class.timetableId as courseTableId',
      lookUp('course', 'title', 'class.courseId').as('courseName'),
      lookUp('course', 'chargeMode', 'class.courseId').as('chargeMode'),
      lookUp('course', 'includeOnLineType', 'class.courseId').as('includeOnLineType'),
      lookUp('course', 'bookName', 'class.courseId').as('bookName'),
      lookUp('course', 'bookPrice', 'class.courseId').as('bookPrice'),
      lookUp('department', 'name', 'class.campusId').as('schoolName'),
      lookUp('classroom', 'name', 'class.classroomId').as('classroomName'),
      lookUp('classroom', 'seatLayoutId', 'class.classroomId').as('seatTemplateId'),
      lookUp('account', 'realname', 'class.teacherId').as('teacherName'),
      lookUp('account', 'realname', 'class.assistantId').as('assistantName'),
      lookUp('account', 'realname', 'class.classTeacherId').as('classTeacherName'),
      nextOther('teacherId', 'account', 'realname', today).as('nextTeacherName'),
      nextOther('classroomId', 'classroom', 'name', today).as('nextClassroomName'),
      classState.as('classState'),
      headCount().as('studentNumber'),
      heldCount(today).as('heldNumber'),
      countLessons(EVERY_ROW).as('scheduledLessonCount'),
      countLessons(isHeld).as('heldLessonCount'),
    ]);
}

/** The classes that staff open, choose and count: not those that hold one-to-one lessons. */
export function classView(
  context: Context,
  { keyword }: { keyword?: Keyword } = {},
): Query<'class', ClassRow> {
  return anyClassView(context)
    .where('class.isOneToOne', '=', 0)
    .where(keyword ? anyOf([nameMatches('class.name', keyword), ofCourse(keyword)]) : EVERY_ROW);
}

export function requireClass(context: Context, classId: string): Promise<ClassRow> {
  return requireRow(context.db, anyClassView(context), classId, '班级', 'classId');
}
