// In a full week, a class that is left out takes the slot of others, which must then look for one in turn.
// Such chains find in milliseconds what an integer program, whose fractions always fit, takes seconds over.
import type { Chance } from '@server/platform';
import type { Offer } from './problem';
import type { Slot } from './slots';
import type { Choice, Week } from './week';

/** Of a class's slots, so many are weighed at each turn. */
const MOST_SLOTS = 60;
/** A class that has just been placed is not bumped for so many turns, at most. */
const TABU_TURNS = 4;
const WEIGHT = { scrap: 1000, tabu: 1e5, pinned: Infinity, atItsWish: 2 };

interface Way {
  choice: Choice;
  bumped: Choice[];
  weight: number;
}

export class Chain {
  readonly #week: Week;
  readonly #slots: Slot[][];
  readonly #chance: Chance;
  /** How often each class has had to bump others: the harder it is to place, the less it is bumped. */
  readonly #hardship: number[];
  readonly #safeUntil: number[];
  readonly #shortest: number;
  #turn = 0;

  /** A tidy chain would rather bump any class than leave a room idle for less than a lesson. */
  constructor(week: Week, slots: Slot[][], chance: Chance, isTidy: boolean) {
    this.#week = week;
    this.#slots = slots;
    this.#chance = chance;
    this.#hardship = slots.map(() => 1);
    this.#safeUntil = slots.map(() => 0);
    this.#shortest = isTidy ? Math.min(...week.problem.tasks.map(({ minutes }) => minutes)) : 0;
  }

  /** That of the choices which are not bumped already. */
  #weightOf(choices: readonly Choice[], bumped: Choice[]): number {
    let sum = 0;
    for (const choice of choices) {
      if (bumped.includes(choice)) continue;
      const { index, task, isWished } = choice.slot;
      sum += (this.#hardship[index] ?? 0) * (task.minutes / 60) + (isWished ? WEIGHT.atItsWish : 0);
      if (task.isPinned) sum += WEIGHT.pinned;
      if ((this.#safeUntil[index] ?? 0) > this.#turn) sum += WEIGHT.tabu;
    }
    return sum;
  }

  /** That of the minutes before and after the slot in which the room could hold no lesson. */
  #weightOfScraps(room: Offer, { task, pattern, start, end }: Slot): number {
    const { gap } = this.#week.problem;
    const open = task.openings.find(
      ({ weekday, from, to }) => weekday === pattern.weekdays[0] && from <= start && end <= to,
    );
    if (!open || room.id === null) return 0;
    let [before, after] = [start - open.from, open.to - end];
    for (const { slot: other } of this.#week.choicesOf(room.id)) {
      if ((other.pattern.mask & pattern.mask) === 0) continue;
      if (other.end + gap <= start) before = Math.min(before, start - other.end - gap);
      if (end + gap <= other.start) after = Math.min(after, other.start - end - gap);
    }
    const isScrap = (minutes: number): number => Number(minutes > 0 && minutes < this.#shortest);
    return WEIGHT.scrap * (isScrap(before) + isScrap(after));
  }

  /** The slot with the teacher and the room that bump the least, unless that weighs `limit` or more. */
  #wayInto(slot: Slot, limit: number): Way | undefined {
    const week = this.#week;
    const bumped: Choice[] = [];
    let weight = slot.isWished ? 0 : this.#chance.between(1, 999) / 1000;
    const bump = (id: string | null): void => {
      const choices = week.inTheWay(id, slot);
      weight += this.#weightOf(choices, bumped);
      for (const choice of choices) if (!bumped.includes(choice)) bumped.push(choice);
    };
    const takeLightest = (
      offers: Offer[],
      extraOf: (offer: Offer) => number,
    ): Offer | undefined => {
      let [lightest, least] = [offers[0], Infinity];
      for (const offer of offers.length > 1 ? offers : []) {
        const own =
          this.#weightOf(week.inTheWay(offer.id, slot), bumped) +
          extraOf(offer) +
          this.#chance.between(1, 999) / 1000;
        if (own < least) [lightest, least] = [offer, own];
      }
      bump(lightest?.id ?? null);
      if (lightest) weight += extraOf(lightest);
      return weight < limit ? lightest : undefined;
    };
    for (const id of week.sharedChildren[slot.index] ?? []) bump(id);
    const teacher = weight < limit && takeLightest(slot.teachers, () => 0);
    const room = teacher && takeLightest(slot.rooms, (offer) => this.#weightOfScraps(offer, slot));
    return room ? { choice: { slot, teacher, room }, bumped, weight } : undefined;
  }

  /** Gives the classes that are left out in its place: itself, if pins stand in every way. */
  #force(index: number): number[] {
    const chance = this.#chance;
    const slots = this.#slots[index] ?? [];
    let way: Way | undefined;
    for (const slot of slots.length > MOST_SLOTS
      ? Array.from({ length: MOST_SLOTS }, () => chance.pick(slots))
      : slots)
      way = this.#wayInto(slot, way?.weight ?? Infinity) ?? way;
    if (!way) return [index];
    for (const choice of way.bumped) this.#week.remove(choice);
    this.#week.place(way.choice);
    if (way.bumped.length > 0) this.#hardship[index] = (this.#hardship[index] ?? 0) + 1;
    this.#safeUntil[index] = this.#turn + 1 + chance.between(1, TABU_TURNS);
    return way.bumped.map(({ slot }) => slot.index);
  }

  /** Places one class more or, failing that, ends on the last timetable that had as many as the first. */
  follow(index: number, turns: number): void {
    const week = this.#week;
    const waiting = [index];
    let asGood = [...week.placed.values()];
    for (; this.#turn < turns; this.#turn++) {
      const next = waiting.shift();
      if (next === undefined) return;
      waiting.push(...this.#force(next));
      if (waiting.length <= 1) asGood = [...week.placed.values()];
    }
    week.reset(asGood);
  }
}
