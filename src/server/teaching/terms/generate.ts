import {
  describeDay,
  minutesBetween,
  weeklyDates,
  type Outcome,
  type TermPreview,
  type terms,
} from '@shared/teaching';
import { authorise, Refusal, type Context, type Parsed } from '@server/platform';
import { requireClass, type ClassRow } from '../classes/view';
import { calendarOf, type Calendar } from '../holidays/calendar';
import { awayWarnings } from '../scheduling/checks/away';
import { clashesOf } from '../scheduling/checks/clashes';
import { lessonsOf, requireNotPast } from '../scheduling/lessons';
import { unscheduledOf, type Slot } from '../scheduling/outline';
import { addLessons, updateClass, withWarnings } from '../scheduling/writes';

type Pattern = Parsed<typeof terms.generate>;

interface Plan extends Omit<TermPreview, 'lessons'> {
  target: ClassRow;
  calendar: Calendar;
  lessons: (Slot & { startDate: string; beginTime: string; lessonDuration: number })[];
}

/** Gives each unscheduled lesson the pattern's next open day. Scheduled ones stay where they are. */
async function planTerm(pattern: Pattern, context: Context): Promise<Plan> {
  const { db } = context;
  const target = await requireClass(context, pattern.classId);
  if (pattern.isBackfill) authorise(context.caller, 'clazz:backfill');
  else requireNotPast(pattern.startDate, context.today);
  const slots = await unscheduledOf(db, target);
  if (slots.length === 0) throw new Refusal('所有课节都已排好');

  const calendar = await calendarOf(db, target.schoolId);
  const taken = new Set((await lessonsOf(db, target.id)).map(({ startDate }) => startDate));
  const weekdays = pattern.goCourseWeekTime.split(',').map(Number);
  const { dates, skipped } = weeklyDates(
    { from: pattern.startDate, weekdays, count: slots.length },
    (day) => taken.has(day) || (!pattern.ignoresHolidays && calendar.isClosedOn(day)),
  );
  const reasonFor = (day: string): string =>
    taken.has(day) ? '本班当天已有课' : describeDay(calendar.entryOn(day));

  const beginTime = pattern.goCourseBeginTime;
  const lessonDuration = minutesBetween(beginTime, pattern.goCourseEndTime);
  return {
    target,
    calendar,
    lessons: slots.flatMap((slot, index) => {
      const startDate = dates[index];
      return startDate ? [{ ...slot, startDate, beginTime, lessonDuration }] : [];
    }),
    skipped: skipped.map((day) => ({ day, reason: reasonFor(day) })),
    warnings: pattern.ignoresHolidays ? [] : calendar.warningsFor(dates),
  };
}

export async function previewTerm(pattern: Pattern, context: Context): Promise<TermPreview> {
  const { target, lessons, skipped, warnings } = await planTerm(pattern, context);
  const { id: clazzId, teacherId, classroomId } = target;
  const proposals = lessons.map((lesson) => ({ ...lesson, clazzId, teacherId, classroomId }));
  const clashes = await clashesOf(context, proposals);
  return {
    skipped,
    warnings: [...warnings, ...(await awayWarnings(context, proposals))],
    lessons: lessons.map((lesson) => ({
      ...lesson,
      clashes: clashes.filter(({ id }) => id === lesson.id),
    })),
  };
}

export async function generateTerm(pattern: Pattern, context: Context): Promise<Outcome> {
  const { target, calendar, lessons, warnings } = await planTerm(pattern, context);
  await updateClass(context, target.id, {
    weekdays: [...new Set(pattern.goCourseWeekTime.split(','))].toSorted().join(),
    beginTime: pattern.goCourseBeginTime,
    endTime: pattern.goCourseEndTime,
  });
  const rows = lessons.map(({ number, lessonId, startDate, beginTime, lessonDuration }) => ({
    number,
    lessonId,
    day: startDate,
    beginTime,
    minutes: lessonDuration,
    keptDay: calendar.isClosedOn(startDate) ? startDate : null,
  }));
  const outcome = await addLessons(context, target, rows);
  return withWarnings(context, outcome, warnings);
}
