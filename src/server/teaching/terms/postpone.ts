import { addDays, weekdayOf } from '@shared/platform';
import { pushedBack, slotsAfter, type ClassLesson, type Outcome } from '@shared/teaching';
import type { Context } from '@server/platform';
import type { ClassRow } from '../classes/view';
import { calendarOf, type Calendar } from '../holidays/calendar';
import { inTimeOrder, isHeld, lessonsOf, startOf, type Remaining } from '../scheduling/lessons';
import { changeLessons, withWarnings } from '../scheduling/writes';

const weeklySlotOf = ({ startDate, beginTime }: ClassLesson): string =>
  `${weekdayOf(startDate)} ${beginTime}`;

/**
 * A stand-in or a borrowed room was arranged for a day, and stays on it. A day that had no lesson gets
 * the class's own, unless that weekday always has another.
 */
function resourceFor(
  slot: ClassLesson,
  column: 'teacherId' | 'assistantId' | 'classroomId',
  target: ClassRow,
  all: readonly ClassLesson[],
): string | null {
  const former = all.find((lesson) => startOf(lesson) === startOf(slot));
  if (former) return former[column];
  const weekly = all.filter((lesson) => weeklySlotOf(lesson) === weeklySlotOf(slot));
  const isOneOff =
    weekly.length > 1
      ? weekly.some((one) => one[column] === target[column])
      : target[column] !== null;
  return isOneOff ? target[column] : slot[column];
}

/** The lessons keep their order, and take the slots in turn. */
async function refill(
  context: Context,
  { target, lessons }: Remaining,
  slotsOf: (calendar: Calendar) => ClassLesson[],
): Promise<Outcome> {
  const calendar = await calendarOf(context.db, target.schoolId);
  const all = await lessonsOf(context.db, target.id);
  const slots = inTimeOrder(slotsOf(calendar));
  const changes = inTimeOrder(lessons).map((lesson, at) => {
    const slot = slots[at] ?? lesson;
    return {
      id: lesson.id,
      day: slot.startDate,
      beginTime: slot.beginTime,
      minutes: slot.lessonDuration,
      teacherId: resourceFor(slot, 'teacherId', target, all),
      standInForId: all.find((one) => startOf(one) === startOf(slot))?.standInForId,
      assistantId: resourceFor(slot, 'assistantId', target, all),
      classroomId: resourceFor(slot, 'classroomId', target, all),
    };
  });
  const unknownYears = calendar.warningsFor(slots.map(({ startDate }) => startDate));
  return withWarnings(context, await changeLessons(context, target, changes), unknownYears);
}

export function postpone(context: Context, remaining: Remaining): Promise<Outcome> {
  return refill(context, remaining, (calendar) =>
    pushedBack(remaining.lessons, (day) => calendar.isClosedOn(day)),
  );
}

/** Gives up the times of the lessons `ids`, and adds as many after the class's last. Other times stay. */
export async function postponeToEnd(
  context: Context,
  target: ClassRow,
  ids: readonly string[],
  isBarred: (slot: ClassLesson) => boolean = () => false,
): Promise<Outcome> {
  const all = inTimeOrder(await lessonsOf(context.db, target.id));
  const isVacated = ({ id }: ClassLesson): boolean => ids.includes(id);
  const vacated = all.filter(isVacated);
  // Any other lesson of today may have begun, so it stays as it is.
  const lessons = all
    .slice(all.findIndex(isVacated))
    .filter((lesson) => isVacated(lesson) || !isHeld(lesson, addDays(context.today, 1)));
  return refill(context, { target, lessons }, (calendar) => [
    ...lessons.filter((lesson) => !isVacated(lesson)),
    ...slotsAfter(all, vacated, (slot) => calendar.isClosedOn(slot.startDate) || isBarred(slot)),
  ]);
}
