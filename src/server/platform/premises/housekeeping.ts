import { DAY_MS } from '@shared/platform';
import { runHooks } from '../areas/installed';
import type { Change } from '../calls/handler';
import type { Database } from '../db/database';
import { dropOldCopies } from '../db/old-copies';
import { removeDiscarded, sweepFiles } from '../files/discard';
import { endWhatIsPostdated, sweepExpired } from './clock/expiries';
import type { ClockWatch } from './clock/watch';

const SWEEP_EVERY_MS = DAY_MS / 24;

interface Premises {
  database: Database;
  dataDir: string;
  clockWatch: ClockWatch;
  onError: (error: unknown) => void;
}

/** Does one chore at a time, and finishes the last before the database is closed. */
export class Housekeeper {
  readonly #premises: Premises;
  readonly #timer = setInterval(() => void this.sweep(), SWEEP_EVERY_MS).unref();
  #chores = Promise.resolve();
  #hasErasedCopies = false;

  constructor(premises: Premises) {
    this.#premises = premises;
  }

  sweep(): Promise<void> {
    return this.do(async ({ database, dataDir, clockWatch }) => {
      await this.#dropErasedCopies();
      if (await clockWatch.doubt()) return;
      const epochMs = clockWatch.now();
      await sweepExpired(database.db, epochMs);
      await endWhatIsPostdated(database.db, epochMs);
      await sweepFiles(database, dataDir, epochMs);
      await runHooks('sweep', { database, dataDir, epochMs });
    });
  }

  onCommitted(changes: readonly Change[]): void {
    if (changes.some(({ table, after }) => (table === 'file' || table === 'video') && !after))
      void this.do(({ database, dataDir }) => removeDiscarded(database.db, dataDir));
    if (changes.some(({ after }) => after && 'anonymiseTime' in after)) {
      this.#hasErasedCopies = true;
      void this.do(() => this.#dropErasedCopies());
    }
  }

  async #dropErasedCopies(): Promise<void> {
    if (this.#hasErasedCopies)
      this.#hasErasedCopies = !(await dropOldCopies(this.#premises.database));
  }

  stop(): Promise<void> {
    clearInterval(this.#timer);
    return this.#chores;
  }

  do(chore: (premises: Premises) => Promise<void>): Promise<void> {
    this.#chores = this.#chores.then(() => chore(this.#premises)).catch(this.#premises.onError);
    return this.#chores;
  }
}
