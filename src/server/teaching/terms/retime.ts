// Gives several classes a new weekly time at once, so that they may swap without seeming to clash.
import { uniq } from 'es-toolkit';
import { labelOf, labels, type Consequence } from '@shared/platform';
import { minutesBetween, weeklyDates, type Outcome } from '@shared/teaching';
import { foresee, type Context } from '@server/platform';
import { requireClass, type ClassRow } from '../classes/view';
import { calendarOf } from '../holidays/calendar';
import { clashesOf } from '../scheduling/checks/clashes';
import { foreseeClashes, foreseeWarnings } from '../scheduling/checks/consequences';
import { lessonsOf } from '../scheduling/lessons';
import { unscheduledOf } from '../scheduling/outline';
import { requireSuitable } from '../scheduling/resources';
import { addLessons, changeLessons, updateClass } from '../scheduling/writes';
import { carrySeats } from '../seats/carry';

interface NewTime {
  /** None of its lessons may have been held. */
  target: ClassRow;
  from: string;
  weekdays: number[];
  startTime: string;
  endTime: string;
  /** Without one, it keeps its own. */
  teacherId?: string | null;
  classroomId?: string | null;
}

/** What is foreseen of one class speaks only of its lessons, so among several it must say whose. */
async function inTheNameOf<Result>(
  context: Context,
  { className }: ClassRow,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  const own: Consequence[] = [];
  const result = await work({ ...context, consequences: context.consequences && own });
  await foresee(context, () => own.map((one) => ({ ...one, title: `${className}：${one.title}` })));
  return result;
}

async function changeClass(context: Context, time: NewTime): Promise<ClassRow> {
  const { target, weekdays, startTime: beginTime, endTime } = time;
  for (const resource of ['teacher', 'classroom'] as const) {
    const id = time[`${resource}Id`];
    if (id && id !== target[`${resource}Id`])
      await requireSuitable(context.db, target, resource, id);
  }
  await updateClass(context, target.id, {
    weekdays: weekdays.join(),
    beginTime,
    endTime,
    teacherId: time.teacherId ?? target.teacherId,
    classroomId: time.classroomId ?? target.classroomId,
  });
  const changed = await requireClass(context, target.id);
  await carrySeats(context, target, changed);
  return changed;
}

/** Lessons that exist are moved and not made anew, so leave and trials stay with them. */
async function retime(context: Context, time: NewTime): Promise<string[]> {
  const { db } = context;
  const target = await changeClass(context, time);
  const { teacherId, classroomId, lessonCount: count } = target;
  const calendar = await calendarOf(db, target.schoolId);
  const { dates } = weeklyDates({ ...time, count }, (day) => calendar.isClosedOn(day));
  const minutes = minutesBetween(time.startTime, time.endTime);
  const timeOf = (number: number): { day: string; beginTime: string; minutes: number } => ({
    day: dates[number - 1] ?? time.from,
    beginTime: time.startTime,
    minutes,
  });

  const moves = (await lessonsOf(db, target.id)).map(({ id, number }) => ({
    id,
    ...timeOf(number),
    teacherId,
    classroomId,
  }));
  const added = (await unscheduledOf(db, target)).map(({ number, lessonId }) => ({
    number,
    lessonId,
    ...timeOf(number),
  }));
  const amid = { ...context, isAmidMoves: true };
  const outcomes = await inTheNameOf(amid, target, async (named) => [
    ...(moves.length > 0 ? [await changeLessons(named, target, moves)] : []),
    ...(added.length > 0 ? [await addLessons(named, target, added)] : []),
  ]);
  const unknownYears = calendar.warningsFor(dates);
  await foreseeWarnings(context, unknownYears);
  const own = outcomes.flatMap(({ warnings }) => warnings);
  return [...own.map((text) => `${target.className}：${text}`), ...unknownYears];
}

const describe = (row: ClassRow): string =>
  [
    `${row.startClassTime} 至 ${row.startClassEndTime}`,
    row.goCourseWeekTime
      ?.split(',')
      .map((day) => labelOf(labels.weekday, day))
      .join('、'),
    row.goCourseBeginTime && `${row.goCourseBeginTime}–${row.goCourseEndTime}`,
    row.teacherName,
    row.classroomName,
  ]
    .filter(Boolean)
    .join(' ');

export async function retimeClasses(context: Context, times: NewTime[]): Promise<Outcome> {
  const warnings = [];
  for (const time of times) warnings.push(...(await retime(context, time)));

  const outcome: Outcome = { count: 0, clashes: [], warnings: uniq(warnings) };
  for (const { target } of times) {
    const lessons = await lessonsOf(context.db, target.id);
    const clashes = await clashesOf(context, lessons);
    await inTheNameOf(context, target, (named) => foreseeClashes(named, clashes, []));
    outcome.count += lessons.length;
    outcome.clashes.push(...clashes);
  }
  await foresee(context, async () => {
    const affected = [];
    for (const { target } of times) {
      const now = await requireClass(context, target.id);
      const isKnown = target.scheduledLessonCount > 0 || target.studentNumber > 0;
      if (!isKnown || describe(now) === describe(target)) continue;
      const text = `${target.className}（${target.studentNumber} 名学员）：${describe(target)} → ${describe(now)}`;
      affected.push({ text, link: { to: 'class' as const, id: target.id } });
    }
    return {
      title: `${affected.length} 个已有学员或已排课的班会改变安排`,
      advice: '已排好的课会整期挪到新的时间。请通知家长和教师。',
      affected,
    };
  });
  return outcome;
}
