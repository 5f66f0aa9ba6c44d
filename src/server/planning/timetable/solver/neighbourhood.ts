// Which few classes to set free, and which of their choices to lay before the solver.
import { groupBy, sortBy, sumBy, uniq } from 'es-toolkit';
import type { Chance } from '@server/platform';
import { breakBetween, type Offer } from './problem';
import { COARSEST_STEP, type Slot } from './slots';
import { shareADay, type Choice, type Week } from './week';

/** How many of a class's slots are looked at, to find one with little in its way. */
const GLANCES = 4;

const indexOf = ({ slot }: Choice): number => slot.index;

/** The classes to move so that `slot` is free, with the teacher and the room that have the fewest. */
function blockersOf(week: Week, slot: Slot, chance: Chance): number[] {
  const least = (offers: Offer[]): Choice[] => {
    const each = offers.map(({ id }) => week.inTheWay(id, slot));
    const fewest = Math.min(...each.map(({ length }) => length));
    return chance.pick(each.filter(({ length }) => length === fewest));
  };
  const children = week.sharedChildren[slot.index] ?? [];
  const ofChildren = children.flatMap((id) => week.inTheWay(id, slot));
  return uniq([...least(slot.teachers), ...least(slot.rooms), ...ofChildren].map(indexOf));
}

/** `seeds`, what is in their way, what is in the way of that, and so on. */
export function neighbourhoodOf(
  week: Week,
  slots: Slot[][],
  seeds: number[],
  size: number,
  chance: Chance,
): number[] {
  const members = new Set(seeds);
  // Those who stand in the way of a wish have wishes too. A set visits what is added to it meanwhile.
  for (const index of members) {
    const wished = slots[index]?.find(({ isWished }) => isWished);
    if (!wished || members.size >= size) continue;
    const inItsRoom = week.inTheWay(wished.rooms[0]?.id ?? null, wished).map(indexOf);
    for (const other of [...blockersOf(week, wished, chance), ...inItsRoom]) members.add(other);
  }
  for (let tries = 0; members.size < size && tries < size * GLANCES; tries++) {
    const own = slots[chance.pick([...members])] ?? [];
    const glances = Array.from({ length: GLANCES }, () =>
      blockersOf(week, chance.pick(own), chance).filter((index) => !members.has(index)),
    );
    const [blockers = []] = sortBy(
      glances.filter(({ length }) => length > 0),
      ['length'],
    );
    for (const index of blockers) members.add(index);
    // Only its neighbours in the room can close up, and so turn scraps of time into a slot.
    const moved = week.placed.get(blockers[0] ?? -1);
    for (const other of week.choicesOf(moved?.room.id ?? null))
      if (moved && shareADay(other.slot, moved.slot) && members.size < size)
        members.add(indexOf(other));
  }
  return [...members];
}

/**
 * The free slots that start as soon as something else allows. Any timetable can be closed up into one that
 * has only these, and they are far fewer.
 */
export function flushSlots(week: Week, slots: Slot[][]): Slot[] {
  const campusIds = uniq(slots.flatMap((own) => own[0]?.task.campusId ?? []));
  const free = slots.flatMap((own) => {
    const left = own.map((slot) => week.whatIsLeftOf(slot));
    return left.flatMap((slot, at) => (slot ? { slot, before: left[at - 1] } : []));
  });
  const ends = new Map<string, Set<number>>();
  const endsAt = (campusId: string, weekday: number): Set<number> => {
    const known = ends.get(`${campusId} ${weekday}`) ?? new Set();
    ends.set(`${campusId} ${weekday}`, known);
    return known;
  };
  const isGained = (now: Offer[], before: Offer[]): boolean =>
    now !== before && now.some((offer) => !before.includes(offer));

  return free
    .toSorted((one, other) => one.slot.start - other.slot.start)
    .flatMap(({ slot, before }) => {
      const { task, pattern, start, end } = slot;
      const isFlush =
        slot.isWished ||
        before?.pattern !== pattern ||
        before.end < end - COARSEST_STEP ||
        isGained(slot.teachers, before.teachers) ||
        isGained(slot.rooms, before.rooms) ||
        pattern.weekdays.some((day) =>
          [...endsAt(task.campusId, day)].some((at) => before.start < at && at <= start),
        );
      if (!isFlush) return [];
      for (const campusId of campusIds)
        for (const day of pattern.weekdays)
          endsAt(campusId, day).add(end + breakBetween(week.problem, task.campusId, campusId));
      return slot;
    });
}

export const choiceCountOf = (slots: Slot[]): number =>
  sumBy(slots, ({ teachers, rooms }) => teachers.length * rooms.length);

/** Every choice that the slots give or, for a class that has more than `most`, some of them. */
export function choicesAmong(slots: Slot[], most: number, chance: Chance): Choice[] {
  const everyOf = (slot: Slot): Choice[] =>
    slot.teachers.flatMap((teacher) => slot.rooms.map((room) => ({ slot, teacher, room })));
  return Object.values(groupBy(slots, ({ index }) => index)).flatMap((own) => {
    const all = own.flatMap(everyOf);
    if (all.length <= most) return all;
    const wished = all.filter(({ slot }) => slot.isWished).slice(0, most);
    return uniq([...wished, ...Array.from({ length: most }, () => chance.pick(all))]);
  });
}
