import pLimit from 'p-limit';
import { isSame, MINUTE_MS, timestampOf, type Clock, type UserInfo } from '@shared/platform';
import type { Client } from '@shared/host/client';
import type { Delivered, OfflineStatus } from '@shared/host/offline';
import { hashPassword } from '@shared/node/passwords';
import { Courier, ServerAway } from './courier';
import { expiryOf, holderOf, KeptCopy } from './kept-copy';
import { isPending, moneyIn, Queue } from './queue';
import type { Shelf } from './shelf';

export interface Surroundings {
  request: Client;
  shelf: Shelf;
  clock: Clock;
  deskName: string;
  user: () => UserInfo | null;
  /** The server is another computer's. */
  isRemote: () => boolean;
  onStatus: (status: OfflineStatus) => void;
  onDelivered: (delivered: Delivered) => void;
  onError: (error: unknown) => void;
}

const REPORT_MS = MINUTE_MS;
/** After a change the copy is taken again, but no desk has more than a small share of the server's time. */
const REFRESH = { soonestMs: 30_000, latestMs: 15 * MINUTE_MS, timesItsCost: 500 };

/** Keeps the queue and the copy in step with the server, and knows whether that is there. */
export class Keeper {
  readonly queue: Queue;
  readonly copy: KeptCopy;
  readonly #around: Surroundings;
  readonly #courier: Courier;
  readonly #rounds = pLimit(1);
  #state: Pick<OfflineStatus, 'isAway' | 'lack' | 'trouble'> = {
    isAway: false,
    lack: null,
    trouble: null,
  };
  #told: OfflineStatus | undefined;
  #passwordHash: Promise<string> | undefined;
  #reportedAt = -Infinity;
  #changeCount = 0;
  #fetched = { holder: '', at: -Infinity, costMs: 0, isStale: false };

  constructor(surroundings: Surroundings) {
    const { shelf, clock, user, request, deskName } = surroundings;
    this.#around = surroundings;
    this.queue = new Queue(shelf);
    this.copy = new KeptCopy(shelf, clock, user);
    this.#courier = new Courier(request, this.queue, clock, deskName);
  }

  async restore(): Promise<void> {
    const files = await this.#around.shelf.names();
    await this.queue.restore(files);
    await this.copy.restore(files);
  }

  get status(): OfflineStatus {
    const { pending, unreadableCount } = this.queue;
    const taken = this.copy.current?.copy.epochMs;
    return {
      ...this.#state,
      copyTime: taken === undefined ? null : timestampOf(taken),
      pendingCount: pending.length,
      pendingAmount: moneyIn(pending),
      unreadableCount,
    };
  }

  tell(news: Partial<OfflineStatus> = {}): void {
    this.#state = { ...this.#state, ...news };
    const { status } = this;
    if (!isSame(status, this.#told)) this.#around.onStatus((this.#told = status));
  }

  /** Something that the copy shows may have changed. */
  noteChange(): void {
    this.#changeCount++;
    this.#fetched.isStale = true;
  }

  /** A login has begun or ended. Its copy goes at once; the queue stays. */
  async followLogin(): Promise<void> {
    this.#passwordHash = undefined;
    this.#fetched.at = this.#reportedAt = -Infinity;
    await this.copy.wipe();
    this.tell({ lack: null });
  }

  /** A desk locks itself when idle, outage or not. Its own user must be able to get back in. */
  notePassword(password: string): void {
    if (this.#around.isRemote()) this.#passwordHash = hashPassword(password);
  }

  /** One round of keeping in step. It is called every few seconds, and does only what is due. */
  catchUp(): Promise<void> {
    return this.#rounds(async () => {
      try {
        await this.#round();
      } catch (error) {
        if (error instanceof ServerAway) this.tell({ isAway: true });
        else this.#around.onError(error);
      }
    });
  }

  async #round(): Promise<void> {
    if (this.copy.isSpent) {
      await this.copy.wipe();
      this.tell({ lack: this.#around.user() && 'expired' });
    }
    for (const { name } of this.queue.shifts)
      if (name !== this.copy.current?.shiftName)
        await this.queue.forgetDelivered(name).catch(this.#around.onError);
    if (this.queue.shifts.length > 0 || this.#state.isAway) {
      await this.#courier.probe(this.copy.current !== undefined);
      const sinceReportMs = Math.abs(this.#around.clock() - this.#reportedAt);
      if (this.#state.isAway || sinceReportMs >= REPORT_MS) await this.#report();
      // A fault of the desk's own must not keep it from a server that is there.
      const trouble = await this.#deliver().catch((error: unknown) => {
        if (error instanceof ServerAway) throw error;
        this.#around.onError(error);
        return '本机保存不了上传的进度，磁盘可能满了。请联系管理员';
      });
      this.tell({ isAway: false, trouble });
    }
    await this.#refresh();
    this.tell();
  }

  async #report(): Promise<void> {
    for (const shift of this.queue.shifts) {
      const kept = this.copy.current?.shiftName === shift.name ? this.copy.current : undefined;
      const isKnown = await this.#courier.report(shift, kept && expiryOf(kept));
      // The server has gone back to a backup from before this login.
      if (kept && isKnown === false) await this.followLogin();
      if (!kept && isKnown !== undefined && !shift.entries.some(isPending))
        await this.queue.endIfDone(shift.name);
    }
    this.#reportedAt = this.#around.clock();
  }

  /** Gives the reason, if some could not be. */
  async #deliver(): Promise<string | null> {
    if (this.queue.pending.length === 0 || !this.#around.user()) return null;
    const own = this.queue.shift(this.copy.current?.shiftName)?.schoolId;
    const waiting = this.queue.shifts.filter(({ entries }) => entries.some(isPending));
    const isAllOwn = waiting.every(({ schoolId }) => schoolId === own);
    const workplaces = isAllOwn ? [own] : await this.#courier.workplaces();
    const delivered = { applied: 0, held: 0 };
    let trouble = null;
    for (const shift of waiting) {
      const outcome = workplaces.includes(shift.schoolId)
        ? await this.#courier.deliver(shift)
        : {
            applied: 0,
            held: 0,
            trouble: `是${shift.authorName}在别的校区或服务器登记的，须由那里的同事在本机登录`,
          };
      delivered.applied += outcome.applied;
      delivered.held += outcome.held;
      trouble = outcome.trouble ?? trouble;
    }
    if (delivered.applied + delivered.held === 0) return trouble;
    // Until now the desk went on answering itself, so that nothing overtook the queue.
    this.tell({ isAway: false });
    this.#fetched.at = -Infinity;
    this.#around.onDelivered(delivered);
    await this.#report();
    return trouble;
  }

  async #refresh(): Promise<void> {
    const { clock, shelf, isRemote } = this.#around;
    const user = this.#around.user();
    if (!user || !isRemote()) return;
    const { holder, at, costMs, isStale } = this.#fetched;
    const soonMs = Math.max(REFRESH.soonestMs, costMs * REFRESH.timesItsCost);
    const waitMs = Math.min(isStale ? soonMs : Infinity, REFRESH.latestMs);
    if (holder === holderOf(user) && Math.abs(clock() - at) < waitMs) return;
    if (!(await shelf.isSafe())) return this.tell({ lack: 'keyring' });
    const present = this.copy.current;
    const entries = this.queue.shift(present?.shiftName)?.entries ?? [];
    // A new copy might show one whose answer was lost, which would then be counted twice.
    if (entries.some(isPending)) return;

    // Stale until it has come, so that one that fails is tried again soon, but not at once.
    const fetched = { holder: holderOf(user), at: clock(), costMs, isStale: true };
    this.#fetched = fetched;
    const changeCount = this.#changeCount;
    const fresh = await this.#courier.fetchCopy(user, present);
    Object.assign(fetched, {
      costMs: clock() - fetched.at,
      isStale: this.#changeCount > changeCount,
    });
    const passwordHash = (await this.#passwordHash) ?? present?.passwordHash;
    // The login may have ended or changed meanwhile.
    const isWanted =
      this.#around.user() === user && this.copy.current?.shiftName === present?.shiftName;
    if (!fresh || !isWanted) return;
    await this.copy.keep({ ...fresh, passwordHash, wrongPasswords: 0 });
    await this.queue.forgetDelivered(fresh.shiftName, entries);
    this.tell({ lack: null });
  }
}
