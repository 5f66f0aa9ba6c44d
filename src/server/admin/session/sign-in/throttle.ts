// Counted in the database, so that restarts and other processes agree. rate-limiter-flexible has no
// store for our SQLite driver, and goes by the computer's clock even while that is in doubt.
import { allowances, timestampOf } from '@shared/platform';
import { countOf, newId, Refusal, type PublicContext } from '@server/platform';

type Kind = keyof typeof allowances;

function spanOf(minutes: number): string {
  return minutes < 60 ? `${minutes} 分钟` : `${minutes / 60} 小时`;
}

/**
 * Counts one attempt by `subject`, or refuses it, and returns the way to take it back.
 * Call it outside a transaction, so that the count outlives a later refusal.
 */
export async function countAttempt(
  { db, now, epochMs, origin }: PublicContext,
  kind: Kind,
  subject = origin.address,
): Promise<() => Promise<unknown>> {
  const id = newId();
  const takeBack = (): Promise<unknown> => db.deleteFrom('attempt').where('id', '=', id).execute();
  // Written before it is counted, or a burst would all pass on the same count.
  await db.insertInto('attempt').values({ id, kind, subject, createTime: now }).execute();

  const { action, windows } = allowances[kind];
  for (const { minutes, times } of windows) {
    const made = await countOf(
      db
        .selectFrom('attempt')
        .where('kind', '=', kind)
        .where('subject', '=', subject)
        .where('createTime', '>', timestampOf(epochMs - minutes * 60_000)),
    );
    if (made > times) {
      await takeBack();
      throw new Refusal(`${spanOf(minutes)}内最多${action} ${times} 次，请稍后再试`);
    }
  }
  return takeBack;
}

/** Counts one attempt under each kind that has a subject. One that any of them refuses counts under none. */
export async function countAttempts(
  context: PublicContext,
  subjects: Partial<Record<Kind, string>>,
): Promise<void> {
  const takeBacks = [];
  try {
    for (const [kind, subject] of Object.entries(subjects))
      if (subject) takeBacks.push(await countAttempt(context, kind as Kind, subject));
  } catch (error) {
    for (const takeBack of takeBacks) await takeBack();
    throw error;
  }
}
