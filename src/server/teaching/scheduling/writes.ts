// Every change to a class's lessons goes through these, so its first and last day stay true and
// its consequences are shown.
import { termDates, type ClassLesson, type Outcome } from '@shared/teaching';
import {
  deleteRecords,
  insertRecords,
  runHooks,
  updateRecord,
  type Columns,
  type Context,
} from '@server/platform';
import type { ClassRow } from '../classes/view';
import { clashesOf } from './checks/clashes';
import { foreseeClashes, foreseeClosedDays, foreseeWarnings } from './checks/consequences';
import { plansAt, reportUpsets } from './checks/upsets';
import { handOnBookings } from './hand-on';
import { LESSON, lessonsOf } from './lessons';

type Lesson = Columns<'classLesson'>;
export type NewLesson = Pick<
  Lesson,
  'number' | 'lessonId' | 'day' | 'beginTime' | 'minutes' | 'keptDay'
>;
export type LessonChange = { id: string } & Partial<
  Pick<Lesson, 'day' | 'beginTime' | 'minutes' | 'teacherId' | 'classroomId'>
>;

export const CLASS = { table: 'class', label: '班级' } as const;

export function updateClass(
  context: Context,
  id: string,
  columns: Partial<Columns<'class'>>,
): Promise<void> {
  return updateRecord(context, CLASS, { id }, columns);
}

/** `write` gives the ids of the lessons that it added, changed or removed. */
async function rewrite(
  context: Context,
  target: ClassRow,
  write: () => Promise<string[]>,
): Promise<Outcome> {
  const { db } = context;
  const [before, plans] = [await lessonsOf(db, target.id), await plansAt(db, target.id)];
  const ids = await write();
  const lessons = await lessonsOf(db, target.id);
  const { startClassTime: startDate, startClassEndTime: endDate, lessonCount } = target;
  await updateClass(context, target.id, termDates({ startDate, endDate, lessonCount }, lessons));

  const isWritten = ({ id }: ClassLesson): boolean => ids.includes(id);
  const moves = lessons
    .map((to) => ({ from: before.find(({ id }) => id === to.id), to }))
    .filter(
      ({ from, to }) => from?.startDateTime !== to.startDateTime || from.endTime !== to.endTime,
    );
  await handOnBookings(context, moves);

  const clashes = await clashesOf(context, lessons.filter(isWritten));
  await foreseeClashes(context, clashes, before.filter(isWritten));
  const arrivals = moves.flatMap(({ from, to }) => (from?.startDate === to.startDate ? [] : to));
  await foreseeClosedDays(context, arrivals);
  const upsets = await reportUpsets(context, target.id, plans);
  const timed = moves.map(({ to }) => to);
  const warnings = (await runHooks('lessonWarnings', context, target, timed)).flat();
  await foreseeWarnings(context, warnings);
  return { count: ids.length, clashes, warnings: [...upsets, ...warnings] };
}

/** For what a command has to say besides what follows from its lessons. */
export async function withWarnings(
  context: Context,
  outcome: Outcome,
  warnings: readonly string[],
): Promise<Outcome> {
  await foreseeWarnings(context, warnings);
  return { ...outcome, warnings: [...outcome.warnings, ...warnings] };
}

/** New lessons get the class's own teacher and room. */
export function addLessons(
  context: Context,
  target: ClassRow,
  lessons: readonly NewLesson[],
): Promise<Outcome> {
  const { id: classId, schoolId: campusId, teacherId, classroomId } = target;
  const rows = lessons.map((lesson) => ({ ...lesson, classId, campusId, teacherId, classroomId }));
  return rewrite(context, target, () => insertRecords(context, LESSON.table, rows));
}

export function changeLessons(
  context: Context,
  target: ClassRow,
  changes: readonly LessonChange[],
): Promise<Outcome> {
  return rewrite(context, target, async () => {
    for (const { id, ...columns } of changes) await updateRecord(context, LESSON, { id }, columns);
    return changes.map(({ id }) => id);
  });
}

export function removeLessons(
  context: Context,
  target: ClassRow,
  lessons: readonly { id: string }[],
  whenInUse = '已有考勤记录的课节不能取消排课',
): Promise<Outcome> {
  const ids = lessons.map(({ id }) => id);
  return rewrite(context, target, async () => {
    if (ids.length > 0) await deleteRecords(context, { ...LESSON, whenInUse }, ids);
    return ids;
  });
}
