import { dayIn } from '@shared/platform';
import { runHooks } from '../areas/installed';
import type { Database } from '../db/database';
import { Refusal } from '../http/refusal';

/** Gives a function that runs the `dayBegun` hooks once for each day. Calls meanwhile wait for them. */
export function dayKeeper(
  database: Pick<Database, 'transact'>,
  onError: (error: unknown) => void,
): (now: string) => Promise<unknown> {
  let begun: { today: string; work: Promise<unknown> } | undefined;
  return (now) => {
    const today = dayIn(now);
    if (begun?.today === today) return begun.work;
    const work = database
      .transact((db) => runHooks('dayBegun', { db, now, today }))
      .catch((error: unknown) => {
        // A full disk must not keep staff from reading, so the next call tries again.
        begun = undefined;
        if (!(error instanceof Refusal)) onError(error);
      });
    begun = { today, work };
    return work;
  };
}
