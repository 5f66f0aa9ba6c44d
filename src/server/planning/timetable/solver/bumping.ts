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
const WEIGHT = { tabu: 1e5, pinned: Infinity, atItsWish: 2 };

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
  #turn = 0;

  constructor(week: Week, slots: Slot[][], chance: Chance) {
    this.#week = week;
    this.#slots = slots;
    this.#chance = chance;
    this.#hardship = slots.map(() => 1);
    this.#safeUntil = slots.map(() => 0);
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
    const takeLightest = (offers: Offer[]): Offer | undefined => {
      let [lightest, least] = [offers[0], Infinity];
      for (const offer of offers.length > 1 ? offers : []) {
        const own =
          this.#weightOf(week.inTheWay(offer.id, slot), bumped) +
          this.#chance.between(1, 999) / 1000;
        if (own < least) [lightest, least] = [offer, own];
      }
      bump(lightest?.id ?? null);
      return weight < limit ? lightest : undefined;
    };
    for (const id of week.sharedChildren[slot.index] ?? []) bump(id);
    const teacher = weight < limit && takeLightest(slot.teachers);
    const room = teacher && takeLightest(slot.rooms);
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
      const next = waiting.pop();
      if (next === undefined) return;
      waiting.push(...this.#force(next));
      if (waiting.length <= 1) asGood = [...week.placed.values()];
    }
    week.reset(asGood);
  }
}
