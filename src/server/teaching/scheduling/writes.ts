// Every change to a class's lessons goes through these, so its first and last day stay true and
// its consequences are shown.
import { termDates, type ClassLesson, type Outcome } from '@shared/teaching';
import {
  deleteRecords,
  findRow,
  findRows,
  hasRow,
  insertRecords,
  Refusal,
  runHooks,
  updateRecord,
  updateRows,
  type Columns,
  type Context,
  type Db,
} from '@server/platform';
import { bookingView } from '../bookings/view';
import { deleteBookings, insertBookings } from '../bookings/writes';
import type { ClassRow } from '../classes/view';
import { awayWarnings } from './checks/away';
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
  Pick<
    Lesson,
    'day' | 'beginTime' | 'minutes' | 'teacherId' | 'standInForId' | 'assistantId' | 'classroomId'
  >
>;

/** Amid the moves of several classes a clash may be passing, so whoever makes them foresees those that remain. */
type Moving = Context & { isAmidMoves?: boolean };

export const CLASS = { table: 'class', label: '班级' } as const;

export function updateClass(
  context: Context,
  id: string,
  columns: Partial<Columns<'class'>>,
): Promise<void> {
  return updateRecord(context, CLASS, { id }, columns);
}

/** One-to-one lessons follow no syllabus, so those without a mark are numbered by their times. */
async function renumber(db: Db, classId: string): Promise<void> {
  const lessons = await lessonsOf(db, classId);
  const marked = await findRows(db, 'attendance', { classId }, ['number']);
  const called = [...lessons.filter(({ rollCallTime }) => rollCallTime), ...marked].map(
    ({ number }) => number,
  );
  const free = lessons.map((_lesson, at) => at + 1).filter((number) => !called.includes(number));
  const changes = lessons
    .filter(({ number }) => !called.includes(number))
    .toSorted((one, other) => one.startDateTime.localeCompare(other.startDateTime))
    .flatMap(({ id, number }, at) =>
      number === free[at] ? [] : { id, number: free[at] ?? number },
    );
  // By way of the negatives, since no two may share a number even for a moment.
  for (const sign of [-1, 1])
    for (const { id, number } of changes)
      await updateRows(db, 'classLesson', { id }, { number: sign * number });
}

/** `write` gives the ids of the lessons that it added, changed or removed. */
async function rewrite(
  context: Moving,
  target: ClassRow,
  write: () => Promise<string[]>,
): Promise<Outcome> {
  const { db } = context;
  const [before, plans] = [await lessonsOf(db, target.id), await plansAt(db, target.id)];
  const afterwards = await runHooks('lessonsChanging', context, target.id);
  const ids = await write();
  if (target.isOneToOne) await renumber(db, target.id);
  const lessons = await lessonsOf(db, target.id);
  const { startClassTime: startDate, startClassEndTime: endDate } = target;
  const lessonCount = target.isOneToOne ? Math.max(1, lessons.length) : target.lessonCount;
  const dates = termDates({ startDate, endDate, lessonCount }, lessons);
  await updateClass(context, target.id, { ...dates, lessonCount });

  const isWritten = ({ id }: ClassLesson): boolean => ids.includes(id);
  const moves = lessons
    .map((to) => ({ from: before.find(({ id }) => id === to.id), to }))
    .filter(
      ({ from, to }) => from?.startDateTime !== to.startDateTime || from.endTime !== to.endTime,
    );
  await handOnBookings(context, moves);

  const clashes = context.isAmidMoves ? [] : await clashesOf(context, lessons.filter(isWritten));
  await foreseeClashes(context, clashes, before.filter(isWritten));
  const arrivals = moves.flatMap(({ from, to }) => (from?.startDate === to.startDate ? [] : to));
  await foreseeClosedDays(context, arrivals);
  const upsets = await reportUpsets(context, target.id, plans);
  const timed = moves.map(({ to }) => to);
  const staffed = lessons.filter(
    (lesson) =>
      !lesson.rollCallTime &&
      (timed.includes(lesson) ||
        lesson.teacherId !== before.find(({ id }) => id === lesson.id)?.teacherId),
  );
  const warnings = [
    ...(await runHooks('lessonWarnings', context, target, timed)).flat(),
    ...(await awayWarnings(context, staffed)),
  ];
  await foreseeWarnings(context, warnings);
  for (const finish of afterwards) await finish();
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

/** New lessons get the class's own staff and room. One-to-one lessons are booked for `pupilId`. */
export function addLessons(
  context: Moving,
  target: ClassRow,
  lessons: readonly NewLesson[],
  pupilId?: string,
): Promise<Outcome> {
  const { id: classId, schoolId: campusId, teacherId, assistantId, classroomId } = target;
  const usual = { classId, campusId, teacherId, assistantId, classroomId };
  const rows = lessons.map((lesson) => ({ ...lesson, ...usual }));
  if (target.isOneToOne && !pupilId) throw new Refusal('一对一的课请到“一对一”里约');
  return rewrite(context, target, async () => {
    const ids = await insertRecords(context, LESSON.table, rows);
    if (pupilId) await insertBookings(context, { studentId: pupilId, campusId }, ids);
    return ids;
  });
}

/** A check-in marks a child before the roll is called, and that mark is of the lesson's day. */
async function requireNoArrivals(db: Db, id: string, day: string): Promise<void> {
  const lesson = await findRow(db, 'classLesson', { id }, ['day', 'number']);
  if (lesson && lesson.day !== day && (await hasRow(db, 'attendance', { classLessonId: id })))
    throw new Refusal(`第 ${lesson.number} 节已有学员签到，不能改到别的日子。请先撤销签到`);
}

export function changeLessons(
  context: Moving,
  target: ClassRow,
  changes: readonly LessonChange[],
): Promise<Outcome> {
  return rewrite(context, target, async () => {
    for (const { id, ...columns } of changes) {
      if (columns.day) await requireNoArrivals(context.db, id, columns.day);
      // A teacher is the lesson's own unless the change says for whom they stand in.
      if ('teacherId' in columns) columns.standInForId ??= null;
      await updateRecord(context, LESSON, { id }, columns);
    }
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
    const booked = bookingView(context.unruled).where('classLesson.id', 'in', ['', ...ids]);
    await deleteBookings(context, await booked.execute());
    if (ids.length > 0) await deleteRecords(context, { ...LESSON, whenInUse }, ids);
    return ids;
  });
}
