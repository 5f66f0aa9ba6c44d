// A whole chain is too large for one integer program. So each class first takes its best free slot. Room for
// the rest is made by HiGHS, one neighbourhood at a time, and by bumping, until HiGHS shows that no more fit.
import { groupBy, minBy, sortBy, sumBy } from 'es-toolkit';
import type { Highs } from 'highs';
import { Chance } from '@server/platform';
import { Chain } from './bumping';
import { hindranceTo } from './hindrance';
import { choicesAmong, choiceCountOf, flushSlots, neighbourhoodOf } from './neighbourhood';
import { mostThatFit, pack } from './packing';
import type { Problem, Solution } from './problem';
import { slotsAmong, stepOf, timesOf, type Slot } from './slots';
import { Week, type Choice } from './week';

/** Placing a class outweighs a neighbourhood's preferences, and keeping a pin all its other classes. */
const WORTH = { placed: 10_000, pinned: 1_000_000 };
const NEIGHBOURS = 12;
const MOST_COLUMNS = { packed: 600, bounded: 8000 };
/** Rounds without a gain, after which a campus is taken to be full. */
const PATIENCE = 120;
const GENTLE_ROUNDS = 4;
const TURNS_A_CLASS = 15;
const CLASSES_A_CHAIN = 60;
const POLISHING_PASSES = 2;

interface Limits {
  seconds: number;
  onProgress?: (placedCount: number) => void;
}

interface Campus {
  members: number[];
  idleRounds: number;
  /** No more than this can be placed. Worked out once a round has failed. */
  most?: number;
}

class Search {
  readonly week: Week;
  readonly #highs: Highs;
  readonly #slots: Slot[][];
  /** Those that leave no scraps of time in an empty week. */
  readonly #neatSlots: Slot[][];
  /** The tasks that have any slot, those with the fewest first. */
  readonly #hopeful: number[];
  readonly #campuses: Campus[];
  readonly #chance = new Chance(1);
  readonly #endMs: number;

  constructor(highs: Highs, problem: Problem, slots: Slot[][], endMs: number) {
    this.week = new Week(problem);
    this.#highs = highs;
    this.#slots = slots;
    this.#endMs = endMs;
    const freedom = slots.map((own, index) => ({ index, count: choiceCountOf(own) }));
    this.#hopeful = sortBy(freedom, ['count']).flatMap(({ index, count }) => (count ? index : []));
    const byCampus = groupBy(this.#hopeful, (index) => problem.tasks[index]?.campusId ?? '');
    this.#campuses = Object.values(byCampus).map((members) => ({ members, idleRounds: 0 }));
    const neat = this.#campuses.flatMap(({ members }) => this.#flush(this.week, members));
    const byTask = groupBy(neat, ({ index }) => index);
    this.#neatSlots = slots.map((_own, index) => byTask[index] ?? []);
  }

  get secondsLeft(): number {
    return Math.max(0, this.#endMs - performance.now()) / 1000;
  }

  #leftOut(among = this.#hopeful): number[] {
    return among.filter((index) => !this.week.placed.has(index));
  }

  #flush(week: Week, members: number[]): Slot[] {
    return flushSlots(
      week,
      members.map((index) => this.#slots[index] ?? []),
    );
  }

  #isPinned(index: number): boolean {
    return this.week.problem.tasks[index]?.isPinned ?? false;
  }

  #placeBest(slots: Slot[] = [], current?: Choice): void {
    const choices = slots.flatMap((whole) => {
      const slot = this.week.whatIsLeftOf(whole);
      const room = slot && minBy(slot.rooms, ({ cost }) => cost);
      return room ? slot.teachers.map((teacher) => ({ slot, teacher, room })) : [];
    });
    const best = minBy(current ? [current, ...choices] : choices, (one) => this.week.costOf(one));
    if (best) this.week.place(best);
  }

  fill(): void {
    for (const index of this.#leftOut())
      if (this.#isPinned(index)) this.#placeBest(this.#slots[index]);
    for (const index of this.#leftOut())
      this.#placeBest(this.#slots[index]?.filter(({ isWished }) => isWished));
    for (const slots of [this.#neatSlots, this.#slots])
      for (const index of this.#leftOut()) this.#placeBest(slots[index]);
  }

  #worthOf(choice: Choice): number {
    const placed = this.#isPinned(choice.slot.index) ? WORTH.pinned : WORTH.placed;
    return placed - this.week.costOf(choice);
  }

  /** Gives what they add to the worth of the week. */
  #placeAll(choices: Choice[]): number {
    return sumBy(choices, (choice) => {
      const worth = this.#worthOf(choice);
      this.week.place(choice);
      return worth;
    });
  }

  /** The program weighs each choice alone, so its answer is kept only if it is better as a whole. */
  #rearrangeAround(seeds: number[], size = NEIGHBOURS): void {
    const { week } = this;
    const members = neighbourhoodOf(week, this.#neatSlots, seeds, size, this.#chance);
    const current = members.flatMap((index) => week.placed.get(index) ?? []);
    week.remove(...current);
    const most = MOST_COLUMNS.packed / members.length;
    const others = choicesAmong(this.#flush(week, members), most, this.#chance);
    const columns = [...current, ...others];
    const worths = columns.map((choice) => this.#worthOf(choice));
    const program = { columns, worths, currentCount: current.length };
    const chosen = pack(this.#highs, week, program, this.secondsLeft);

    const before = this.#placeAll(current);
    week.remove(...current);
    if (this.#placeAll(chosen) > before) return;
    week.remove(...chosen);
    this.#placeAll(current);
  }

  /** As if the other campuses were not there, which can only make it more. */
  #mostAt({ members }: Campus): number {
    const slots = members.flatMap((index) => this.#neatSlots[index] ?? []);
    if (choiceCountOf(slots) > MOST_COLUMNS.bounded) return Infinity;
    const columns = choicesAmong(slots, Infinity, this.#chance);
    return mostThatFit(this.#highs, this.week, columns, this.secondsLeft);
  }

  #mayTakeMore({ members, idleRounds, most = Infinity }: Campus): boolean {
    const placedCount = members.length - this.#leftOut(members).length;
    return (
      idleRounds < Math.min(PATIENCE, 3 * members.length) &&
      placedCount < Math.min(most, members.length)
    );
  }

  #makeRoomAt(campus: Campus): void {
    const { week } = this;
    const { members, idleRounds } = campus;
    const count = week.placed.size;
    const leftOut = this.#leftOut(members);
    const seed = this.#chance.pick(leftOut);
    const astray = members.filter((index) => week.placed.get(index)?.slot.isWished === false);
    // A chain is quicker, but upsets more of the classes that have their wish.
    const isGentle =
      astray.length + leftOut.length < members.length / 2 && idleRounds < GENTLE_ROUNDS;
    if (isGentle) {
      const seeds = [seed, ...astray, ...leftOut].slice(0, NEIGHBOURS);
      this.#rearrangeAround(seeds, NEIGHBOURS + 4 * idleRounds);
    } else if (idleRounds % 16 === 15) this.#rearrangeAround([seed]);
    else {
      // Travel may call for a time that is not neat.
      const isNeat = idleRounds % 6 !== 3;
      const slots = isNeat ? this.#neatSlots : this.#slots;
      const turns = TURNS_A_CLASS * Math.min(members.length, CLASSES_A_CHAIN);
      new Chain(week, slots, this.#chance, isNeat).follow(seed, turns);
    }
    campus.idleRounds = week.placed.size > count ? 0 : idleRounds + 1;
    if (campus.idleRounds === 2) campus.most ??= this.#mostAt(campus);
  }

  makeRoom(onProgress: Limits['onProgress']): void {
    while (this.secondsLeft > 0) {
      onProgress?.(this.week.placed.size);
      const open = this.#campuses.filter((campus) => this.#mayTakeMore(campus));
      const campus = minBy(open, ({ idleRounds }) => idleRounds);
      if (!campus) return;
      this.#makeRoomAt(campus);
    }
  }

  /** One class at a time suits teachers' gaps and siblings. Winning back a wish takes a neighbourhood. */
  polish(): void {
    const { week } = this;
    for (let pass = 0; pass < POLISHING_PASSES; pass++)
      for (const index of this.#hopeful) {
        const current = week.placed.get(index);
        if (!current || this.secondsLeft === 0) continue;
        const slots = this.#slots[index] ?? [];
        week.remove(current);
        this.#placeBest(slots, current);
        const { slot, room } = week.placed.get(index) ?? current;
        const wished = slots.find(({ isWished }) => isWished);
        const hasItsRoom = room.cost === 0 || !wished?.rooms.some(({ cost }) => cost === 0);
        if (wished && !(slot.isWished && hasItsRoom)) this.#rearrangeAround([index]);
      }
  }
}

export function solve(highs: Highs, problem: Problem, { seconds, onProgress }: Limits): Solution {
  const endMs = performance.now() + seconds * 1000;
  const step = stepOf(problem);
  const times = problem.tasks.map((task, index) => timesOf(problem, index, task, step));
  const slots = times.map((own) => slotsAmong(problem, own));
  const search = new Search(highs, problem, slots, endMs);
  search.fill();
  search.makeRoom(onProgress);
  const isCutShort = search.secondsLeft === 0;
  search.polish();
  search.fill();

  const outcomes = times.map((own, index) => {
    const choice = search.week.placed.get(index);
    if (!choice) return hindranceTo(search.week, own);
    const { slot, teacher, room } = choice;
    const { weekdays } = slot.pattern;
    return { weekdays, start: slot.start, teacherId: teacher.id, roomId: room.id };
  });
  return { outcomes, isCutShort };
}
