/** Seeded choices, so that every demo holds the same people. */
export class Chance {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** From `min` to `max`, both included. */
  between(min: number, max: number): number {
    // Park and Miller's generator: plenty for inventing names, and exact in a double.
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return min + (this.#state % (max - min + 1));
  }

  percent(likelihood: number): boolean {
    return this.between(1, 100) <= likelihood;
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new Error('Nothing to pick from');
    return item;
  }
}
