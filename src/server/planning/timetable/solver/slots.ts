// The weekly times that a class could have, before the other classes of the problem are thought of.
import { range, sumBy, uniq } from 'es-toolkit';
import {
  breakBetween,
  type Commitment,
  type Hours,
  type Offer,
  type Problem,
  type Task,
} from './problem';

const FINEST_STEP = 5;
export const COARSEST_STEP = 30;
const COST = { moved: 100, otherDay: 20, anHourOff: 2, daysInARow: 6, oddMinute: 1 };

/** Some weekdays, and the days that a class would meet on if it had them. */
interface Pattern {
  weekdays: number[];
  /** The same, as bits. */
  mask: number;
  days: Set<number>;
  spans: { weekday: number; first: number; last: number }[];
  /** By whose they are, the commitments that fall on those days. Filled as it is asked. */
  met: Map<string, Commitment[]>;
}

export interface Time {
  index: number;
  task: Task;
  pattern: Pattern;
  start: number;
  end: number;
  isWished: boolean;
  cost: number;
}

/** A time, with the teachers and rooms that are free for it. */
export interface Slot extends Time {
  teachers: Offer[];
  rooms: Offer[];
}

const gcd = (one: number, other: number): number => (other ? gcd(other, one % other) : one);

/** The coarsest grid on which every lesson can follow another without a wasted minute. */
export function stepOf({ tasks, gap, travel, commitments, teacherHours }: Problem): number {
  const edges = [
    ...tasks.flatMap(({ minutes, wished }) => [minutes + gap, wished?.start ?? 0]),
    ...[...tasks.flatMap((task) => task.openings), ...[...teacherHours.values()].flat()].map(
      ({ from }) => from,
    ),
    ...[...commitments.values()].flat().map(({ to }) => to + gap),
    ...Object.values(travel)
      .flatMap((row) => Object.values(row))
      .map((minutes) => Math.max(0, minutes - gap)),
  ];
  const step = edges.reduce(gcd, COARSEST_STEP);
  return step % FINEST_STEP === 0 ? step : FINEST_STEP;
}

function subsets(items: number[], size: number): number[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, at) =>
    subsets(items.slice(at + 1), size - 1).map((rest) => [item, ...rest]),
  );
}

function patternOf(task: Task, weekdays: number[]): Pattern {
  const on = (weekday: number): number[] => task.days[weekday - 1] ?? [];
  const inOrder = weekdays.flatMap(on).toSorted((one, other) => one - other);
  const days = new Set(inOrder.slice(0, task.lessonCount));
  const spans = weekdays.flatMap((weekday) => {
    const own = on(weekday).filter((day) => days.has(day));
    return own.length > 0 ? { weekday, first: Math.min(...own), last: Math.max(...own) } : [];
  });
  return { weekdays, mask: sumBy(weekdays, (day) => 2 ** day), days, spans, met: new Map() };
}

const covers = (hours: Hours[], weekdays: number[], start: number, end: number): boolean =>
  weekdays.every((day) =>
    hours.some(({ weekday, from, to }) => weekday === day && from <= start && end <= to),
  );

function costOf({ wished }: Task, weekdays: number[], start: number): number {
  const inARow = weekdays.filter((day) => weekdays.includes(day + 1)).length;
  const oddness = [30, 15, 10].filter((round) => start % round !== 0).length;
  const own = inARow * COST.daysInARow + oddness * COST.oddMinute;
  if (!wished) return own;
  const otherDays = weekdays.filter((day) => !wished.weekdays.includes(day)).length;
  const hoursOff = Math.abs(start - wished.start) / 60;
  if (otherDays === 0 && hoursOff === 0) return 0;
  return own + COST.moved + otherDays * COST.otherDay + hoursOff * COST.anHourOff;
}

/** In order of start within each pattern. A pin overrules the opening hours, but not the law. */
export function timesOf(problem: Problem, index: number, task: Task, step: number): Time[] {
  const { minutes, openings, wished, latestEnd } = task;
  const pin = task.isPinned ? wished : null;
  const onGrid = range(0, latestEnd, step);
  const inARow = openings.flatMap(({ from, to }) => range(from, to, minutes + problem.gap));
  const starts = (pin ? [pin.start] : uniq([...onGrid, ...inARow, wished?.start ?? 0]))
    .filter((start) => start + minutes <= latestEnd)
    .toSorted((one, other) => one - other);
  const openDays = range(1, 8).filter((day) => openings.some(({ weekday }) => weekday === day));

  return (pin ? [pin.weekdays] : subsets(openDays, task.timesAWeek)).flatMap((weekdays) => {
    const pattern = patternOf(task, weekdays);
    const isOnWishedDays = weekdays.every((day) => wished?.weekdays.includes(day));
    return starts
      .filter((start) => pin ?? covers(openings, weekdays, start, start + minutes))
      .map((start) => ({
        index,
        task,
        pattern,
        start,
        end: start + minutes,
        isWished: isOnWishedDays && start === wished?.start,
        cost: costOf(task, weekdays, start),
      }));
  });
}

export function isOffDuty(problem: Problem, id: string, { pattern, start, end }: Time): boolean {
  const hours = problem.teacherHours.get(id);
  return hours !== undefined && !covers(hours, pattern.weekdays, start, end);
}

/** A lesson already there that keeps this teacher, room or child from the time. */
export function commitmentAt(problem: Problem, id: string, time: Time): Commitment | undefined {
  const { pattern, task, start, end } = time;
  const all = problem.commitments.get(id);
  if (!all) return undefined;
  const met =
    pattern.met.get(id) ?? all.filter(({ days }) => days.some((day) => pattern.days.has(day)));
  pattern.met.set(id, met);
  return met.find(({ campusId, from, to }) => {
    const pause = breakBetween(problem, task.campusId, campusId);
    return start < to + pause && from < end + pause;
  });
}

/** The same list if all are kept, since most slots have all their offers and there are many slots. */
export function offersWhere(offers: Offer[], isFree: (id: string) => boolean): Offer[] {
  const kept = offers.filter(({ id }) => id === null || isFree(id));
  return kept.length === offers.length ? offers : kept;
}

export function slotsAmong(problem: Problem, times: Time[]): Slot[] {
  return times.flatMap((time) => {
    const isFree = (id: string): boolean =>
      !isOffDuty(problem, id, time) && !commitmentAt(problem, id, time);
    if (!time.task.children.every(isFree)) return [];
    const teachers = offersWhere(time.task.teachers, isFree);
    const rooms = offersWhere(time.task.rooms, isFree);
    return teachers.length > 0 && rooms.length > 0 ? { ...time, teachers, rooms } : [];
  });
}
