// A timetable in the making: what is placed, what that leaves free, and what each choice would cost.
import { groupBy, sumBy, uniq, uniqBy } from 'es-toolkit';
import { breakBetween, type Offer, type Problem } from './problem';
import { offersWhere, type Slot, type Time } from './slots';

const COST = { teachersDay: 8, idleHour: 6, teachersClass: 1, siblingsTogether: -15 };
/** Siblings who start this close together come in one trip. */
const ONE_TRIP_MINUTES = 15;
/** Fewer lessons at one hour do not bring a teacher in every week. */
const REGULAR_LESSONS = 3;

export interface Choice {
  slot: Slot;
  teacher: Offer;
  room: Offer;
}

type Span = { from: number; to: number };

export const shareADay = ({ pattern: one }: Time, { pattern: other }: Time): boolean =>
  one.spans.some(({ weekday, first, last }) =>
    other.spans.some(
      (span) => span.weekday === weekday && span.first <= last && first <= span.last,
    ),
  );

function costOfDay(lessons: Span[]): number {
  if (lessons.length === 0) return 0;
  let [idle, until] = [0, Infinity];
  for (const [at, { from, to }] of lessons.toSorted((a, b) => a.from - b.from).entries()) {
    idle += Math.max(0, from - until);
    until = at === 0 ? to : Math.max(until, to);
  }
  return COST.teachersDay + (idle / 60) * COST.idleHour;
}

export class Week {
  readonly problem: Problem;
  readonly placed = new Map<number, Choice>();
  /** For each task, those of its children who are in another too: one for each set of tasks. */
  readonly sharedChildren: string[][];
  readonly #siblingTasks: number[][];
  readonly #taken = new Map<string, Choice[]>();

  constructor(problem: Problem) {
    const { tasks, families } = problem;
    const places = tasks.flatMap(({ children }, index) => children.map((id) => ({ id, index })));
    const byChild = groupBy(places, ({ id }) => id);
    const byFamily = groupBy(places, ({ id }) => families.get(id) ?? id);
    const tasksOf = (id: string): number[] => (byChild[id] ?? []).map(({ index }) => index);
    const inSeveral = Object.keys(byChild).filter((id) => tasksOf(id).length > 1);
    const shared = new Set(uniqBy(inSeveral, (id) => tasksOf(id).join()));

    this.problem = problem;
    this.sharedChildren = tasks.map(({ children }) => children.filter((id) => shared.has(id)));
    this.#siblingTasks = tasks.map(({ children, campusId }) =>
      uniq(
        children
          .flatMap((id) => (byFamily[families.get(id) ?? id] ?? []).filter((one) => one.id !== id))
          .map(({ index }) => index),
      ).filter((index) => tasks[index]?.campusId === campusId),
    );
  }

  /** The ids of whoever and whatever the choice takes up. */
  usedBy({ slot, teacher, room }: Choice): string[] {
    const children = this.sharedChildren[slot.index] ?? [];
    return [teacher.id, room.id, ...children].filter((id) => id !== null);
  }

  choicesOf(id: string | null): Choice[] {
    return (id && this.#taken.get(id)) || [];
  }

  place(choice: Choice): void {
    this.placed.set(choice.slot.index, choice);
    for (const id of this.usedBy(choice)) this.#taken.set(id, [...this.choicesOf(id), choice]);
  }

  remove(...choices: Choice[]): void {
    for (const choice of choices) {
      this.placed.delete(choice.slot.index);
      const isOther = (one: Choice): boolean => one !== choice;
      for (const id of this.usedBy(choice)) this.#taken.set(id, this.choicesOf(id).filter(isOther));
    }
  }

  reset(choices: Choice[]): void {
    this.placed.clear();
    this.#taken.clear();
    for (const choice of choices) this.place(choice);
  }

  #collide(one: Time, other: Time): boolean {
    if ((one.pattern.mask & other.pattern.mask) === 0) return false;
    const pause = breakBetween(this.problem, one.task.campusId, other.task.campusId);
    return one.start < other.end + pause && other.start < one.end + pause && shareADay(one, other);
  }

  /** What is placed that keeps this teacher, room or child from the time. */
  inTheWay(id: string | null, time: Time): Choice[] {
    return this.choicesOf(id).filter(({ slot }) => this.#collide(slot, time));
  }

  /** The slot with only the teachers and rooms that are still free, if it has both. */
  whatIsLeftOf(slot: Slot): Slot | undefined {
    const isFree = (id: string): boolean =>
      !this.choicesOf(id).some((other) => this.#collide(other.slot, slot));
    if (!this.sharedChildren[slot.index]?.every(isFree)) return undefined;
    const teachers = offersWhere(slot.teachers, isFree);
    const rooms = teachers.length > 0 ? offersWhere(slot.rooms, isFree) : [];
    return rooms.length > 0 ? { ...slot, teachers, rooms } : undefined;
  }

  #costToTeacher(id: string, slot: Slot): number {
    const own = this.choicesOf(id).map((choice) => choice.slot);
    const fixed = (slot.pattern.met.get(id) ?? []).filter(
      ({ days }) => days.length >= REGULAR_LESSONS,
    );
    const ofDays = sumBy(slot.pattern.weekdays, (weekday) => {
      const day = [
        ...fixed.filter((one) => one.weekday === weekday),
        ...own
          .filter(({ pattern }) => pattern.weekdays.includes(weekday))
          .map(({ start, end }) => ({ from: start, to: end })),
      ];
      return costOfDay([...day, { from: slot.start, to: slot.end }]) - costOfDay(day);
    });
    return ofDays + own.length * COST.teachersClass;
  }

  /** What placing it would add to the cost of the whole week. */
  costOf({ slot, teacher, room }: Choice): number {
    const together = (this.#siblingTasks[slot.index] ?? []).filter((index) => {
      const other = this.placed.get(index)?.slot;
      return (
        other && Math.abs(other.start - slot.start) <= ONE_TRIP_MINUTES && shareADay(other, slot)
      );
    });
    const toTeacher = teacher.id ? this.#costToTeacher(teacher.id, slot) : 0;
    return (
      slot.cost + teacher.cost + room.cost + toTeacher + together.length * COST.siblingsTogether
    );
  }
}
