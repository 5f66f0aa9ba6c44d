// A timetable that is being worked on. It lives in its tab, and nothing of it is saved until it is adopted.
import type { InputOf } from '@shared/platform';
import { minutesBetween } from '@shared/teaching';
import type { OpenClass, Opening, ProposedTime, termPlans } from '@shared/planning';
import type { Typed } from '@kit/controls';
import type { PlanPlace } from '../board/PlanBoard';

const USUAL_MINUTES = 90;

export interface Needs {
  minutes: Typed;
  timesAWeek: number;
}

export interface Request {
  /** Until the user ticks any, those that have no lessons. */
  chosen?: string[];
  needs: Record<string, Needs>;
  /** Until the user changes them, the campus's own. */
  openings?: Opening[];
  gapMinutes: Typed;
  startDate: Typed;
}

export type DraftTime = ProposedTime & { isPinned: boolean };

export interface Draft {
  /** As they were when it was solved. */
  classes: OpenClass[];
  startDate: string | null;
  times: DraftTime[];
  unplaced: { clazzId: string; reason: string }[];
}

export function needsOf({ needs }: Request, row: OpenClass): Needs {
  const { goCourseBeginTime: from, goCourseEndTime: to, goCourseWeekTime: days } = row;
  return (
    needs[row.id] ?? {
      minutes: from && to ? minutesBetween(from, to) : USUAL_MINUTES,
      timesAWeek: days ? days.split(',').length : 1,
    }
  );
}

export const chosenOf = ({ chosen }: Request, classes: OpenClass[]): OpenClass[] =>
  classes.filter((row) => chosen?.includes(row.id) ?? row.scheduledLessonCount === 0);

/** What the board shows is preferred, so that solving again moves only what it must. */
export function askedOf(
  request: Request,
  row: OpenClass,
  times: DraftTime[],
): InputOf<typeof termPlans.propose>['classes'][number] {
  const { minutes, timesAWeek } = needsOf(request, row);
  const asked = { clazzId: row.id, minutes: minutes ?? '', timesAWeek };
  const time = times.find(({ clazzId }) => clazzId === row.id);
  if (time?.weekdays.length !== timesAWeek) return asked;
  const { weekdays, startTime, teacherId, classroomId, isPinned } = time;
  const kept = isPinned ? { teacherId, isPinned } : {};
  return { ...asked, ...kept, time: { weekdays, startTime }, classroomId };
}

/** A class meets at one hour on all its days, so they follow the one that was moved. */
export function movedTo(time: DraftTime, fromWeekday: number, to: PlanPlace): DraftTime {
  const weekdays = time.weekdays.includes(to.weekday)
    ? time.weekdays
    : time.weekdays.map((day) => (day === fromWeekday ? to.weekday : day));
  return {
    ...time,
    ...to,
    weekdays: weekdays.toSorted((one, other) => one - other),
    teacherId: to.teacherId ?? time.teacherId,
    classroomId: to.classroomId ?? time.classroomId,
    isPinned: true,
  };
}
