// What was done at this desk without the server. Nothing leaves it before the server has answered for it.
import { randomBytes, randomInt } from 'node:crypto';
import pLimit from 'p-limit';
import { sum, toFen, toYuan, type UserInfo } from '@shared/platform';
import type { QueuedEntry } from '@shared/desk';
import type { Shelf } from './shelf';

/** One login's work at one campus. Its file outlasts the login, so every later release must read it. */
export interface Shift {
  name: string;
  secret: string;
  schoolId: string;
  authorId: string;
  authorName: string;
  slipCount: number;
  entries: QueuedEntry[];
}

const PREFIX = 'shift-';

export const isPending = ({ progress }: QueuedEntry): boolean =>
  progress === 'queued' || progress === 'sent';

/** In yuan. A voided slip's money has been handed back. */
export const moneyIn = (entries: readonly QueuedEntry[]): number =>
  toYuan(
    sum(
      entries.map(({ deed }) =>
        deed.kind === 'payment' && !deed.voidReason ? toFen(Number(deed.amount)) : 0,
      ),
    ),
  );

export const slipNoOf = ({ name, slipCount }: Shift): string =>
  `LS${name}-${String(slipCount).padStart(3, '0')}`;

export class Queue {
  readonly #shelf: Shelf;
  readonly #shifts = new Map<string, Shift>();
  readonly #inTurn = pLimit(1);
  /** Files that the keyring would not open. They are left alone, since it may another day. */
  unreadableCount = 0;

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  async restore(files: readonly string[]): Promise<void> {
    for (const file of files.filter((name) => name.startsWith(PREFIX))) {
      const shift = await this.#shelf.read<Shift>(file).catch(() => undefined);
      if (shift) this.#shifts.set(shift.name, shift);
      else this.unreadableCount++;
    }
  }

  /** The one whose work began first comes first. */
  get shifts(): Shift[] {
    const startOf = ({ entries }: Shift): string => entries[0]?.time ?? '';
    return [...this.#shifts.values()].toSorted((one, other) =>
      startOf(one).localeCompare(startOf(other)),
    );
  }

  get pending(): QueuedEntry[] {
    return this.shifts.flatMap(({ entries }) => entries.filter(isPending));
  }

  shift(name: string | undefined): Shift | undefined {
    return this.#shifts.get(name ?? '');
  }

  async begin({ id, realname }: UserInfo, schoolId: string): Promise<Shift> {
    let name;
    do name = String(randomInt(1e6, 1e7));
    while (this.#shifts.has(name));
    const shift = {
      name,
      secret: randomBytes(32).toString('base64url'),
      schoolId,
      authorId: id,
      authorName: realname,
      slipCount: 0,
      entries: [],
    };
    await this.#save(shift);
    return shift;
  }

  /** `change` sees the shift as it is on the disk, and nothing is changed unless that is saved. */
  amend(name: string, change: (shift: Shift) => Partial<Shift>): Promise<Shift> {
    return this.#inTurn(async () => {
      const before = this.#shifts.get(name);
      if (!before) throw new Error(`Shift ${name} has ended`);
      const after = { ...before, ...change(before) };
      await this.#save(after);
      return after;
    });
  }

  /** Gives the entry as it is now, unless it has been withdrawn. */
  async mark(
    name: string,
    entryId: string,
    progress: QueuedEntry['progress'],
  ): Promise<QueuedEntry | undefined> {
    const { entries } = await this.amend(name, (shift) => ({
      entries: shift.entries.map((one) => (one.entryId === entryId ? { ...one, progress } : one)),
    }));
    return entries.find((one) => one.entryId === entryId);
  }

  /** Those that the server has are kept only until a copy shows them, or the copy goes. */
  async forgetDelivered(name: string, among?: readonly QueuedEntry[]): Promise<void> {
    const delivered = (among ?? this.shift(name)?.entries ?? []).filter((one) => !isPending(one));
    const ids = new Set(delivered.map(({ entryId }) => entryId));
    if (ids.size === 0) return;
    await this.amend(name, ({ entries }) => ({
      entries: entries.filter(({ entryId }) => !ids.has(entryId)),
    }));
  }

  endIfDone(name: string): Promise<void> {
    return this.#inTurn(async () => {
      if (this.shift(name)?.entries.some(isPending)) return;
      await this.#shelf.remove(PREFIX + name);
      this.#shifts.delete(name);
    });
  }

  async #save(shift: Shift): Promise<void> {
    await this.#shelf.write(PREFIX + shift.name, shift);
    this.#shifts.set(shift.name, shift);
  }
}
