import { limits, timestampOf, type Clock, type Reply, type UserInfo } from '@shared/platform';
import type { DeskCopy, Visitor } from '@shared/desk';
import type { Shelf } from './shelf';

export interface Kept {
  /** The user and campus that it is for. */
  holder: string;
  shiftName: string;
  copy: DeskCopy;
  /** By path: the answers without which the window cannot open. */
  replies: Record<string, Reply>;
  /** How far the server's clock was ahead of this computer's. */
  skewMs: number;
  /** Of its user's, if they signed in with one. */
  passwordHash?: string;
  wrongPasswords: number;
}

/** Raised when the shape changes. A copy of another shape is simply taken again. */
const FILE = 'copy-1';

export const holderOf = ({ id, orgCode }: UserInfo): string => `${id} ${orgCode}`;

export const expiryOf = ({ copy }: Kept): number => copy.epochMs + limits.offlineCopyLifeMs;

/** The one copy that a desk has. It can be had only by its own login, and only while it is good. */
export class KeptCopy {
  readonly #shelf: Shelf;
  readonly #clock: Clock;
  readonly #user: () => UserInfo | null;
  #kept: Kept | undefined;

  constructor(shelf: Shelf, clock: Clock, user: () => UserInfo | null) {
    this.#shelf = shelf;
    this.#clock = clock;
    this.#user = user;
  }

  async restore(files: readonly string[]): Promise<void> {
    if (files.includes(FILE))
      this.#kept = await this.#shelf.read<Kept>(FILE).catch(() => undefined);
    for (const file of files.filter((name) => name.startsWith('copy-')))
      if (file !== FILE || !this.#kept) await this.#shelf.remove(file);
  }

  /** The server's time, as near as this desk can tell. */
  get epochMs(): number {
    return this.#clock() + (this.#kept?.skewMs ?? 0);
  }

  get now(): string {
    return timestampOf(this.epochMs);
  }

  get #isOwn(): boolean {
    const user = this.#user();
    return user !== null && this.#kept?.holder === holderOf(user);
  }

  get current(): Kept | undefined {
    const kept = this.#isOwn ? this.#kept : undefined;
    // Setting the clock back must not lengthen its life, or date money wrongly.
    const isGood =
      kept &&
      this.epochMs < expiryOf(kept) &&
      this.epochMs > kept.copy.epochMs - limits.clockStepMs;
    return isGood ? kept : undefined;
  }

  /** One is on the disk that can no longer be had. */
  get isSpent(): boolean {
    return this.#kept !== undefined && !this.current;
  }

  /** The last children through the door are in no copy yet, and must not show as missing. */
  noteVisit({ studentId, lessons }: Visitor): void {
    for (const { id, presence, arriveTime, isGuest, left } of lessons) {
      const { seats } = this.current?.copy.lessons.find((lesson) => lesson.id === id) ?? {};
      const seat = seats?.find((one) => one.studentId === studentId);
      const mark = arriveTime
        ? isGuest
          ? 'makeUp'
          : 'present'
        : presence === 'leave'
          ? 'leave'
          : null;
      if (seat && seat.arriveTime !== arriveTime) Object.assign(seat, { arriveTime, mark, left });
    }
  }

  keep(kept: Kept): Promise<void> {
    this.#kept = kept;
    return this.#shelf.write(FILE, kept);
  }

  async wipe(): Promise<void> {
    if (!this.#kept) return;
    this.#kept = undefined;
    await this.#shelf.remove(FILE);
  }
}
