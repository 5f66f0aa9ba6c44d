// A whole chain is too large for one integer program. So each class first takes its best free slot, and
// HiGHS then rearranges one neighbourhood at a time: around a class that is left out, or away from its wish.
import { minBy, sortBy, sumBy } from 'es-toolkit';
import type { Highs } from 'highs';
import { Chance } from '@server/platform';
import { hindranceTo } from './hindrance';
import { choicesAmong, flushSlots, neighbourhoodOf } from './neighbourhood';
import { pack } from './packing';
import type { Problem, Solution } from './problem';
import { slotsAmong, stepOf, timesOf, type Slot } from './slots';
import { Week, type Choice } from './week';

/** Placing a class outweighs any preference, and keeping a pin any number of classes. */
const WORTH = { placed: 1000, leftOutAgain: 100, pinned: 100_000 };
const NEIGHBOURS = { least: 8, most: 24 };
const MOST_COLUMNS = 800;
/** Rounds without a gain, after which no more are expected. */
const PATIENCE = 150;
const SETTLING_PASSES = 3;

interface Limits {
  seconds: number;
  onProgress?: (placedCount: number) => void;
}

class Search {
  readonly week: Week;
  readonly #highs: Highs;
  readonly #slots: Slot[][];
  /** The tasks that have any slot, those with the fewest first. */
  readonly #hopeful: number[];
  readonly #chance = new Chance(1);
  readonly #endMs: number;

  constructor(highs: Highs, problem: Problem, slots: Slot[][], seconds: number) {
    this.week = new Week(problem);
    this.#highs = highs;
    this.#slots = slots;
    this.#endMs = performance.now() + seconds * 1000;
    const freedom = slots.map((own, index) => ({
      index,
      count: sumBy(own, ({ teachers, rooms }) => teachers.length * rooms.length),
    }));
    this.#hopeful = sortBy(freedom, ['count']).flatMap(({ index, count }) => (count ? index : []));
  }

  get secondsLeft(): number {
    return Math.max(0, this.#endMs - performance.now()) / 1000;
  }

  get leftOut(): number[] {
    return this.#hopeful.filter((index) => !this.week.placed.has(index));
  }

  #slotsOf(index: number): Slot[] {
    return this.#slots[index] ?? [];
  }

  #isPinned(index: number): boolean {
    return this.week.problem.tasks[index]?.isPinned ?? false;
  }

  #placeBest(slots: Slot[], current?: Choice): void {
    const choices = slots.flatMap((whole) => {
      const slot = this.week.whatIsLeftOf(whole);
      const room = slot && minBy(slot.rooms, ({ cost }) => cost);
      return room ? slot.teachers.map((teacher) => ({ slot, teacher, room })) : [];
    });
    const best = minBy(current ? [current, ...choices] : choices, (one) => this.week.costOf(one));
    if (best) this.week.place(best);
  }

  fill(): void {
    for (const index of this.leftOut)
      if (this.#isPinned(index)) this.#placeBest(this.#slotsOf(index));
    for (const index of this.leftOut)
      this.#placeBest(this.#slotsOf(index).filter(({ isWished }) => isWished));
    for (const index of this.leftOut) this.#placeBest(this.#slotsOf(index));
  }

  /** Takes the members out, and gives what they had and what the solver would give them. */
  #rearrange(members: number[], worthOf: (choice: Choice) => number): [Choice[], Choice[]] {
    const { week } = this;
    const current = members.flatMap((index) => week.placed.get(index) ?? []);
    for (const choice of current) week.remove(choice);
    const slots = flushSlots(
      week,
      members.map((index) => this.#slotsOf(index)),
    );
    const others = choicesAmong(slots, MOST_COLUMNS / members.length, this.#chance);
    const columns = [...current, ...others].map((choice, at) => ({
      ...choice,
      worth: worthOf(choice) + (this.#isPinned(choice.slot.index) ? WORTH.pinned : 0),
      isCurrent: at < current.length,
    }));
    return [current, pack(this.#highs, week, columns, this.secondsLeft)];
  }

  /** A class gains worth each time it is left out, until an easier one has to make way for it. */
  makeRoom(onProgress: Limits['onProgress']): void {
    const { week } = this;
    const chance = this.#chance;
    const urgency = this.#slots.map(() => 0);
    const score = (): number =>
      sumBy([...week.placed.keys()], (index) => (this.#isPinned(index) ? WORTH.pinned : 1));
    let best = { score: score(), choices: [...week.placed.values()] };
    for (let idle = 0; idle < PATIENCE && this.leftOut.length > 0 && this.secondsLeft > 0; idle++) {
      onProgress?.(best.choices.length);
      const seed = chance.pick(this.leftOut);
      const size = chance.between(NEIGHBOURS.least, NEIGHBOURS.most);
      const members = neighbourhoodOf(week, this.#slots, [seed], size, chance);
      urgency[seed] = (urgency[seed] ?? 0) + WORTH.leftOutAgain;
      const [, chosen] = this.#rearrange(
        members,
        ({ slot }) => WORTH.placed + (urgency[slot.index] ?? 0),
      );
      for (const choice of chosen) week.place(choice);
      if (score() <= best.score) continue;
      best = { score: score(), choices: [...week.placed.values()] };
      idle = 0;
    }
    week.reset(best.choices);
  }

  /** Moves one class at a time, which is all that teachers' gaps and siblings mostly need. */
  settle(): void {
    for (let pass = 0; pass < SETTLING_PASSES && this.secondsLeft > 0; pass++)
      for (const index of this.#hopeful) {
        const current = this.week.placed.get(index);
        if (current) this.week.remove(current);
        this.#placeBest(this.#slotsOf(index), current);
      }
  }
}

export function solve(highs: Highs, problem: Problem, { seconds, onProgress }: Limits): Solution {
  const step = stepOf(problem);
  const times = problem.tasks.map((task, index) => timesOf(problem, index, task, step));
  const slots = times.map((own) => slotsAmong(problem, own));
  const search = new Search(highs, problem, slots, seconds);
  search.fill();
  search.makeRoom(onProgress);
  const isCutShort = search.secondsLeft === 0;
  search.settle();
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
