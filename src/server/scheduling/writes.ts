// Every change to a class's lessons goes through these, so its first and last day stay true.
import type { Outcome } from '@shared/contract/scheduling';
import { ONLINE_ONLY } from '@shared/labels';
import type { LessonTime } from '@shared/rules/lesson-time';
import { termDates } from '@shared/rules/term';
import { endsAfter } from '@shared/rules/trade-limits';
import type { ClassRow } from '../classes/view';
import type { Context } from '../http/handler';
import { moneyRulesOf } from '../money-rules/handlers';
import { deleteRecords, insertRecords, updateRecord, type Columns } from '../records/writes';
import { trialsUpsetByMoving, trialsUpsetByRemoving } from '../trials/upsets';
import { clashesOf } from './clashes';
import { lessonsOf } from './lessons';
import { upsetsOfMoving, upsetsOfRemoving } from './upsets';

export const LESSON = { table: 'classLesson', label: '课节' } as const;

type Lesson = Columns<'classLesson'>;
export type NewLesson = Pick<
  Lesson,
  'number' | 'lessonId' | 'day' | 'beginTime' | 'minutes' | 'keptDay'
>;
export type LessonChange = { id: string } & Partial<
  Pick<Lesson, 'day' | 'beginTime' | 'minutes' | 'teacherId' | 'classroomId'>
>;

export function updateClass(
  context: Context,
  id: string,
  columns: Partial<Columns<'class'>>,
): Promise<void> {
  return updateRecord(context, { table: 'class', label: '班级' }, { id }, columns);
}

async function lateEndsOf(
  { db }: Context,
  target: ClassRow,
  lessons: readonly (LessonTime & { number: number })[],
): Promise<string[]> {
  const rules = await moneyRulesOf(db);
  const latest = target.includeOnLineType === ONLINE_ONLY ? rules.latestEndOnline : rules.latestEnd;
  const late = lessons.filter((lesson) => endsAfter(lesson, latest)).map(({ number }) => number);
  return late.length > 0 ? [`第 ${late.join('、')} 课在 ${latest} 以后才下课，晚于规定的时间`] : [];
}

async function settle(
  context: Context,
  target: ClassRow,
  ids: string[],
  upsets: string[] = [],
): Promise<Outcome> {
  const { startClassTime: startDate, startClassEndTime: endDate, lessonCount } = target;
  const lessons = await lessonsOf(context.db, target.id);
  await updateClass(context, target.id, termDates({ startDate, endDate, lessonCount }, lessons));
  const changed = lessons.filter(({ id }) => ids.includes(id));
  const warnings = [...upsets, ...(await lateEndsOf(context, target, changed))];
  return { count: ids.length, clashes: await clashesOf(context, changed), warnings };
}

/** New lessons get the class's own teacher and room. */
export async function addLessons(
  context: Context,
  target: ClassRow,
  lessons: readonly NewLesson[],
  warnings: string[] = [],
): Promise<Outcome> {
  const { id: classId, schoolId: campusId, teacherId, classroomId } = target;
  const rows = lessons.map((lesson) => ({ ...lesson, classId, campusId, teacherId, classroomId }));
  return settle(context, target, await insertRecords(context, LESSON.table, rows), warnings);
}

export async function changeLessons(
  context: Context,
  target: ClassRow,
  changes: readonly LessonChange[],
): Promise<Outcome> {
  const warnings = [
    ...(await upsetsOfMoving(context, changes)),
    ...(await trialsUpsetByMoving(context, changes)),
  ];
  for (const { id, ...columns } of changes) await updateRecord(context, LESSON, { id }, columns);
  const ids = changes.map(({ id }) => id);
  return settle(context, target, ids, warnings);
}

export async function removeLessons(
  context: Context,
  target: ClassRow,
  lessons: readonly { id: string }[],
  whenInUse = '已有考勤记录的课节不能取消排课',
): Promise<Outcome> {
  const ids = lessons.map(({ id }) => id);
  const warnings = [
    ...(await upsetsOfRemoving(context, ids)),
    ...(await trialsUpsetByRemoving(context, ids)),
  ];
  if (ids.length > 0) await deleteRecords(context, { ...LESSON, whenInUse }, ids);
  return settle(context, target, ids, warnings);
}
