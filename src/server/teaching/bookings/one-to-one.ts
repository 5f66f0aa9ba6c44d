// One-to-one lessons are booked lessons of a class that nobody joins, kept for one child, course and teacher.
import { weekdayOf } from '@shared/platform';
import {
  Clash,
  describeDay,
  Resource,
  TermPreview,
  weeklyDates,
  type LessonTime,
  type Outcome,
} from '@shared/teaching';
import { insertRecord, Refusal, rowsWith, type Context, type Db } from '@server/platform';
import { requireCourse } from '@server/curriculum';
import { requireClass } from '../classes/view';
import { calendarOf } from '../holidays/calendar';
import { awayWarnings } from '../scheduling/checks/away';
import { clashesOf } from '../scheduling/checks/clashes';
import { lessonsOf, requireNotPast } from '../scheduling/lessons';
import { requireSuitable } from '../scheduling/resources';
import { addLessons, changeLessons, updateClass, withWarnings } from '../scheduling/writes';
import { bookingView, isUnmarked, unmarkedBookingsOf, type BookingRow } from './view';

export interface Arrangement {
  studentId: string;
  campusId: string;
  courseId: string;
  teacherId: string;
  classroomId?: string | null;
  unitsPerLesson: number;
  startDate: string;
  beginTime: string;
  minutes: number;
  /** More than one are a week apart, around closed days. */
  count: number;
}

export interface Timing extends Pick<TermPreview, 'skipped' | 'warnings'> {
  lessons: (LessonTime & { number: number; clashes: Clash[] })[];
}

/** Of lessons that have no class yet. */
const UNSAVED = 'unsaved';

/** One lesson is on the day asked for, closed or not. */
async function datesOf(
  context: Context,
  { campusId, startDate: from, count }: Pick<Arrangement, 'campusId' | 'startDate' | 'count'>,
): Promise<Pick<Timing, 'skipped' | 'warnings'> & { dates: string[] }> {
  requireNotPast(from, context.today);
  if (count === 1) return { dates: [from], skipped: [], warnings: [] };
  const calendar = await calendarOf(context.db, campusId);
  const { dates, skipped } = weeklyDates({ from, weekdays: [weekdayOf(from)], count }, (day) =>
    calendar.isClosedOn(day),
  );
  return {
    dates,
    skipped: skipped.map((day) => ({ day, reason: describeDay(calendar.entryOn(day)) })),
    warnings: calendar.warningsFor(dates),
  };
}

async function requireResources(
  db: Db,
  schoolId: string,
  ids: Partial<Record<`${Resource}Id`, string | null>>,
): Promise<void> {
  for (const resource of Resource.options) {
    const id = ids[`${resource}Id`];
    if (id) await requireSuitable(db, { schoolId, capacity: 1 }, resource, id);
  }
}

async function requirePossible(context: Context, asked: Arrangement): Promise<void> {
  const course = await requireCourse(context, asked.courseId);
  if (!course.isOneToOne) throw Refusal.at('courseId', `“${course.title}”不是一对一的课程`);
  await requireResources(context.db, asked.campusId, asked);
}

export async function planOneToOne(context: Context, asked: Arrangement): Promise<Timing> {
  await requirePossible(context, asked);
  const { dates, ...notes } = await datesOf(context, asked);
  const { teacherId, classroomId = null, beginTime, minutes: lessonDuration } = asked;
  const usual = { clazzId: UNSAVED, teacherId, classroomId, beginTime, lessonDuration };
  const lessons = dates.map((startDate, at) => ({
    ...usual,
    id: startDate,
    number: at + 1,
    startDate,
  }));
  const clashes = await clashesOf(context, lessons, asked.studentId);
  return {
    ...notes,
    warnings: [...notes.warnings, ...(await awayWarnings(context, lessons))],
    lessons: lessons.map((one) => ({ ...one, clashes: clashes.filter(({ id }) => id === one.id) })),
  };
}

async function classFor(context: Context, asked: Arrangement): Promise<string> {
  const { studentId, campusId, courseId, teacherId, unitsPerLesson, startDate } = asked;
  const kept = await bookingView(context.db)
    .where('booking.studentId', '=', studentId)
    .where((eb) =>
      eb.and({
        'class.isOneToOne': 1,
        'class.campusId': campusId,
        'class.courseId': courseId,
        'class.teacherId': teacherId,
        'class.unitsPerLesson': unitsPerLesson,
      }),
    )
    .orderBy('class.id')
    .executeTakeFirst();
  if (kept) return kept.clazzId;

  const { name, pinyin, initials } = await rowsWith(context.db, 'student', { id: studentId })
    .selectAll()
    .executeTakeFirstOrThrow();
  return insertRecord({ ...context, changes: [] }, 'class', {
    campusId,
    courseId,
    teacherId,
    name: `一对一 · ${name}`,
    pinyin,
    initials,
    isOneToOne: 1,
    capacity: 1,
    lessonCount: 1,
    lessonPrice: (await requireCourse(context, courseId)).lessonPrice,
    unitsPerLesson,
    startDate,
    endDate: startDate,
  });
}

export async function addOneToOne(context: Context, asked: Arrangement): Promise<Outcome> {
  await requirePossible(context, asked);
  const { dates, warnings } = await datesOf(context, asked);
  const target = await requireClass(context, await classFor(context, asked));
  const last = (await lessonsOf(context.db, target.id)).at(-1)?.number ?? 0;
  const { beginTime, minutes, classroomId = null } = asked;
  const lessons = dates.map((day, at) => ({ number: last + at + 1, day, beginTime, minutes }));
  const outcome = await addLessons(context, { ...target, classroomId }, lessons, asked.studentId);
  return withWarnings(context, outcome, warnings);
}

/** The booking and, if asked, the later ones of its class on the same weekday and at the same time. */
export async function seriesFrom(
  db: Db,
  first: BookingRow,
  withRest: boolean,
): Promise<BookingRow[]> {
  if (!isUnmarked(first)) throw new Refusal('这节课已经点名，请在点名里更正');
  if (!withRest) return [first];
  return (await unmarkedBookingsOf(db, [first.studentId])).filter(
    ({ clazzId, startDate, beginTime }) =>
      clazzId === first.clazzId &&
      startDate >= first.startDate &&
      weekdayOf(startDate) === weekdayOf(first.startDate) &&
      beginTime === first.beginTime,
  );
}

type Move = Pick<Arrangement, 'teacherId' | 'classroomId' | 'startDate' | 'beginTime' | 'minutes'>;

/** Several go week by week from the new day. If the day is as it was, each keeps its own. */
export async function moveOneToOne(
  context: Context,
  first: BookingRow,
  { startDate, ...move }: Move,
  withRest: boolean,
): Promise<Outcome> {
  if (!first.isOneToOne) throw new Refusal('班课不能为一名学员调课，请取消后另约');
  const series = await seriesFrom(context.db, first, withRest);
  const { teacherId, classroomId = null, beginTime, minutes } = move;
  const campusId = first.schoolId;
  await requireResources(context.db, campusId, move);
  const { dates, warnings } = await datesOf(context, { campusId, startDate, count: series.length });
  const target = await requireClass(context, first.clazzId);
  const changes = series.map((booked, at) => ({
    id: booked.lessonId,
    day: startDate === first.startDate ? booked.startDate : dates[at],
    beginTime,
    minutes,
    teacherId,
    standInForId: withRest || teacherId === target.teacherId ? null : target.teacherId,
    classroomId,
  }));
  if (withRest) await updateClass(context, target.id, { teacherId });
  return withWarnings(context, await changeLessons(context, target, changes), warnings);
}
