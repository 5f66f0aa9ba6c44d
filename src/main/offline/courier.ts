// All that passes between a desk's queue and copy, and its server.
import {
  limits,
  timestampOf,
  type Clock,
  type Endpoint,
  type Reply,
  type UserInfo,
} from '@shared/platform';
import { session, setup } from '@shared/admin';
import { offline, type DeskCopy } from '@shared/desk';
import type { Client } from '@shared/host/client';
import { isOutage } from '@shared/host/offline';
import { holderOf, type Kept } from './kept-copy';
import { isPending, moneyIn, type Queue, type Shift } from './queue';

/** A line that has dropped does not say so, and a queue of children cannot wait for the usual timeout. */
export const PATIENCE_MS = 5000;

const TO_OPEN_THE_WINDOW = [setup.status, session.rights, session.myCampuses];

/** A pass names its campus, and tells the day close whether the desk can take money. */
const fitsOnePass = (one: DeskCopy, other: DeskCopy): boolean =>
  one.schoolId === other.schoolId &&
  one.allowed.includes('payment') === other.allowed.includes('payment');

export class ServerAway extends Error {}

export class Courier {
  readonly #request: Client;
  readonly #queue: Queue;
  readonly #clock: Clock;
  readonly #deskName: string;

  constructor(request: Client, queue: Queue, clock: Clock, deskName: string) {
    this.#request = request;
    this.#queue = queue;
    this.#clock = clock;
    this.#deskName = deskName;
  }

  async #ask(endpoint: Endpoint, input: object = {}): Promise<Reply> {
    const reply = await this.#request(endpoint, { ...input });
    if (isOutage(reply)) throw new ServerAway();
    return reply;
  }

  /** `isOurs`: it has given a copy, so an answer in another form is a tunnel's or a Wi-Fi portal's. */
  async probe(isOurs: boolean): Promise<void> {
    const { body } = await this.#ask({ ...setup.health, timeoutMs: PATIENCE_MS });
    if (isOurs && !body?.message) throw new ServerAway();
  }

  /** Whether the server knows the shift. Undefined if it would not say. */
  async report({ secret, entries }: Shift, copyUntilMs?: number): Promise<boolean | undefined> {
    const pending = entries.filter(isPending);
    const { body } = await this.#ask(offline.report, {
      secret,
      copyUntil: copyUntilMs && timestampOf(copyUntilMs),
      pendingCount: pending.length,
      pendingAmount: Math.min(moneyIn(pending), limits.amountYuan),
    });
    return offline.report.output.safeParse(body?.result).data?.isKnown;
  }

  /** In order, stopping at one that the server will neither apply nor hold. */
  async deliver(shift: Shift): Promise<{ applied: number; held: number; trouble?: string }> {
    const { name, secret, schoolId, authorId, authorName } = shift;
    const signature = { secret, schoolId, authorId, authorName, deskName: this.#deskName };
    const tally = { applied: 0, held: 0 };
    for (;;) {
      const next = this.#queue.shift(name)?.entries.find(isPending);
      if (!next) return tally;
      const entry = await this.#queue.mark(name, next.entryId, 'sent');
      if (!entry) continue;
      const { body } = await this.#ask(offline.deliver, { ...entry, ...signature });
      const state = offline.deliver.output.safeParse(body?.result).data?.state;
      if (!state) return { ...tally, trouble: body?.message ?? '服务器没有接收' };
      const progress = state === 'held' ? 'held' : 'applied';
      await this.#queue.mark(name, entry.entryId, progress);
      tally[progress]++;
    }
  }

  /** The campuses whose entries this login may be given. Children's data goes to no other server. */
  async workplaces(): Promise<string[]> {
    const { body } = await this.#ask(session.myCampuses);
    const mine = body?.result as { list?: { id: string }[] } | null | undefined;
    return mine?.list?.map(({ id }) => id) ?? [];
  }

  /** Undefined if the server gives none: it is of another make, or the login is locked or at no campus. */
  async fetchCopy(
    user: UserInfo,
    present: Kept | undefined,
  ): Promise<Omit<Kept, 'wrongPasswords'> | undefined> {
    const replies: Kept['replies'] = {};
    // The copy first, since the server's time in it is of the moment that it was asked for.
    const askedAt = this.#clock();
    for (const endpoint of [offline.copy, ...TO_OPEN_THE_WINDOW]) {
      const reply = await this.#ask(endpoint);
      if (!reply.body?.success) return undefined;
      replies[endpoint.path] = reply;
    }
    const { [offline.copy.path]: copied, ...others } = replies;
    const copy = copied?.body?.result as DeskCopy;
    const shiftName =
      present && fitsOnePass(present.copy, copy)
        ? present.shiftName
        : await this.#beginShift(user, copy.schoolId);
    if (!shiftName) return undefined;
    const skewMs = copy.epochMs - askedAt;
    return { holder: holderOf(user), shiftName, copy, replies: others, skewMs };
  }

  async #beginShift(user: UserInfo, schoolId: string): Promise<string | undefined> {
    const { name, secret } = await this.#queue.begin(user, schoolId);
    const { body } = await this.#ask(offline.openPass, {
      secret,
      schoolId,
      deskName: this.#deskName,
    });
    return body?.success ? name : undefined;
  }
}
