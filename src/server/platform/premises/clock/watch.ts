import { uptime } from 'node:os';
import pLimit from 'p-limit';
import { clock, dateOf, limits, timestampOf, type Clock, type ClockDoubt } from '@shared/platform';
import type { Caller } from '../../access/caller';
import { writeAudit } from '../../calls/audit';
import type { Database } from '../../db/database';
import { Refusal } from '../../http/refusal';
import { organisationNameOf } from '../../organisation/campuses';
import { endWhatIsPostdated } from './expiries';
import { readMark, writeNote } from './mark';
import { followStep } from './redate';

const MARK_EVERY_MS = 60_000;

/** Nobody can set it, and unlike a timer it runs on while the computer sleeps. */
export const systemUptime: Clock = () => uptime() * 1000;

export function refusalOver({ computerTime }: ClockDoubt): Refusal {
  return new Refusal(
    `服务器的时间（${computerTime.slice(0, 16)}）可能不对，没有保存。请先改正时间，或请校长、管理员确认`,
  );
}

interface Premises {
  database: Database;
  /** What the computer says the time is. */
  wallClock: Clock;
  /** Counts the time that really passes, from any origin. */
  steadyClock: Clock;
  /** A doubt has arisen or been settled. */
  onChange: (doubt: ClockDoubt | null) => void;
  onError: (error: unknown) => void;
}

/** The last time that was believed, from which the present is reckoned. */
interface Anchor {
  epochMs: number;
  steadyMs: number;
  /** How much time may have passed uncounted since, as while the server was off. */
  uncountedMs: number;
}

interface Reading {
  wallMs: number;
  steadyMs: number;
  reckonedMs: number;
  fault: ClockDoubt['kind'] | undefined;
}

/** Holds the computer's clock against the time that the data has seen and the time that has passed. */
export class ClockWatch {
  readonly #premises: Premises;
  #anchor: Anchor | undefined;
  /** The data's mark when this process last read or wrote it. Any other is another process's word. */
  #known: { seenMs: number | undefined; steadyMs: number } | undefined;
  #wasInDoubt = false;
  readonly #inTurn = pLimit(1);
  #timer: NodeJS.Timeout | undefined;

  constructor(premises: Premises) {
    this.#premises = premises;
  }

  async start(): Promise<void> {
    await this.doubt();
    const look = (): void => void this.doubt().catch(this.#premises.onError);
    this.#timer = setInterval(look, MARK_EVERY_MS).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#inTurn(() => undefined);
  }

  /**
   * The time to go by. In doubt it is the reckoned one, so that no login ends over a wrong date;
   * only after a long stop is there nothing better than the computer's.
   */
  readonly now: Clock = () => {
    const { wallMs, reckonedMs, fault } = this.#read();
    return fault === 'behind' || fault === 'jumped' ? reckonedMs : wallMs;
  };

  /** Whatever dates, sends or deletes something by the time asks this first. Mostly it needs no query. */
  doubt(): Promise<ClockDoubt | null> {
    const { steadyMs, fault } = this.#read();
    const isFresh = this.#known && Math.abs(steadyMs - this.#known.steadyMs) < MARK_EVERY_MS;
    if (isFresh && !fault && !this.#wasInDoubt) return Promise.resolve(null);
    return this.#inTurn(() => this.#look());
  }

  /** Takes the computer's time for right, provided that its date is `day`. Says whether it was in doubt. */
  confirm(day: string, by: { caller?: Caller; address: string }): Promise<boolean> {
    return this.#inTurn(async () => {
      const doubt = await this.#look();
      const { wallMs, steadyMs, reckonedMs } = this.#read();
      if (day !== dateOf(wallMs))
        throw new Refusal(`服务器现在的日期是 ${dateOf(wallMs)}，不是 ${day}，请再核对一次`);
      if (!doubt) return false;

      await this.#premises.database.transact(async (db) => {
        await followStep(db, { fromMs: reckonedMs, toMs: wallMs });
        await endWhatIsPostdated(db, wallMs);
        await writeNote(db, 'clockMark', { seenMs: wallMs });
        const now = timestampOf(wallMs);
        const command = { endpoint: clock.confirm, input: doubt, caller: by.caller, now };
        await writeAudit(db, command, { origin: by, changes: [] });
      });
      this.#anchor = { epochMs: wallMs, steadyMs, uncountedMs: 0 };
      this.#known = { seenMs: wallMs, steadyMs };
      this.#announce(null);
      return true;
    });
  }

  #read(): Reading {
    const [wallMs, steadyMs] = [this.#premises.wallClock(), this.#premises.steadyClock()];
    const anchor = this.#anchor ?? { epochMs: wallMs, steadyMs, uncountedMs: 0 };
    const reckonedMs = anchor.epochMs + steadyMs - anchor.steadyMs;
    const leadMs = wallMs - reckonedMs;
    let fault: Reading['fault'];
    if (leadMs < -limits.clockStepMs) fault = 'behind';
    if (leadMs > anchor.uncountedMs + limits.clockStepMs)
      fault = anchor.uncountedMs > limits.clockStepMs ? 'ahead' : 'jumped';
    return { wallMs, steadyMs, reckonedMs, fault };
  }

  async #look(): Promise<ClockDoubt | null> {
    const { database, onError } = this.#premises;
    const seenMs = await this.#catchUp();
    const reading = this.#read();
    const { wallMs, fault } = reading;
    // Before set-up there is nothing to harm, and nobody to ask.
    if (!fault || seenMs === undefined || !(await organisationNameOf(database.db))) {
      // A full disk must not keep anyone from reading.
      await this.#believe(reading, seenMs).catch(onError);
      return this.#announce(null);
    }

    if (fault === 'jumped' && !this.#wasInDoubt)
      await writeNote(database.db, 'clockMark', { seenMs, doubtedMs: wallMs }).catch(onError);
    const [computerTime, lastSeenTime] = [timestampOf(wallMs), timestampOf(seenMs)];
    return this.#announce({ kind: fault, computerTime, lastSeenTime });
  }

  /** Reckons from the data's mark if that is news, as at start or after a confirmation elsewhere. */
  async #catchUp(): Promise<number | undefined> {
    const mark = await readMark(this.#premises.database.db);
    const [known, steadyMs] = [this.#known, this.#premises.steadyClock()];
    this.#known = { seenMs: mark?.seenMs, steadyMs };
    if (!mark || mark.seenMs === known?.seenMs) return mark?.seenMs;

    const { seenMs, doubtedMs = Infinity } = mark;
    const uncountedMs = known
      ? Math.abs(steadyMs - known.steadyMs)
      : Math.min(limits.clockGapMs, Math.max(0, doubtedMs - seenMs - 2 * limits.clockStepMs));
    this.#anchor = { epochMs: seenMs, steadyMs, uncountedMs };
    return seenMs;
  }

  async #believe({ wallMs, steadyMs, reckonedMs }: Reading, seenMs = -Infinity): Promise<void> {
    const { db, transact } = this.#premises.database;
    this.#anchor = { epochMs: wallMs, steadyMs, uncountedMs: 0 };
    if (this.#wasInDoubt) await endWhatIsPostdated(db, wallMs);
    if (wallMs - reckonedMs > limits.clockStepMs)
      await transact((within) => followStep(within, { fromMs: reckonedMs, toMs: wallMs }));
    if (!this.#wasInDoubt && Math.abs(wallMs - seenMs) < MARK_EVERY_MS / 2) return;
    await writeNote(db, 'clockMark', { seenMs: wallMs });
    this.#known = { seenMs: wallMs, steadyMs };
  }

  #announce(doubt: ClockDoubt | null): ClockDoubt | null {
    const isNews = Boolean(doubt) !== this.#wasInDoubt;
    this.#wasInDoubt = Boolean(doubt);
    if (isNews) this.#premises.onChange(doubt);
    return doubt;
  }
}
