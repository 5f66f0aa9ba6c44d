// An import may outlast its request, so its progress and its end are kept where any process finds them.
import {
  ImportEnding,
  limits,
  timestampOf,
  type ImportResult,
  type imports,
} from '@shared/platform';
import type { Context, Handlers } from '../calls/handler';
import { findRow } from '../db/queries/rows';
import type { Tables } from '../db/tables';
import { Refusal } from '../http/refusal';

const PULSE_MS = limits.importSilenceMs / 6;
const BROKE_DOWN = '服务器出错，导入中途停止了。已导入的会保留；再导入一次不会产生重复';

const fresh = { total: 0, done: 0, isCancelled: 0, aliveTime: null, ending: null } as const;

/** Notes how far an import has come, and says whether it may go on. */
export type ReportProgress = (progress: { total: number; done: number }) => Promise<boolean>;

/** Either side may come first: an import can be cancelled while its file is still on its way. */
async function note(
  { db, caller, now }: Context,
  jobId: string,
  news: Partial<Tables['importJob']>,
): Promise<boolean> {
  const { isCancelled } = await db
    .insertInto('importJob')
    .values({ ...fresh, ...news, userId: caller.id, jobId, createTime: now })
    .onConflict((conflict) => conflict.columns(['userId', 'jobId']).doUpdateSet(news))
    .returning('isCancelled')
    .executeTakeFirstOrThrow();
  return !isCancelled;
}

/** For long work that leaves nothing to be asked about once its own answer is lost. */
export const reporterOf =
  (context: Context, jobId: string): ReportProgress =>
  (progress) =>
    note(context, jobId, progress);

/** Runs an import, giving signs of life meanwhile, and keeps how it ended. */
export async function followed(
  context: Context,
  jobId: string | null | undefined,
  run: (report?: ReportProgress) => Promise<ImportResult>,
): Promise<ImportResult> {
  if (!jobId) return run();
  const startMs = performance.now();
  const tell = (news: Partial<Tables['importJob']>): Promise<boolean> => {
    const aliveTime = timestampOf(context.epochMs + Math.round(performance.now() - startMs));
    return note(context, jobId, { ...news, aliveTime });
  };
  // What the database cannot take shows as silence, and so as an import that was interrupted.
  const tryToTell = (news: Partial<Tables['importJob']>): Promise<unknown> =>
    tell(news).catch(() => undefined);
  const end = (ending: ImportEnding): Promise<unknown> =>
    tryToTell({ ending: JSON.stringify(ImportEnding.parse(ending)) });

  await tell({ total: 0, done: 0, ending: null });
  const pulse = setInterval(() => void tryToTell({}), PULSE_MS).unref();
  try {
    const result = await run(tell);
    await end({ result, failure: null });
    return result;
  } catch (error) {
    await end({ result: null, failure: error instanceof Refusal ? error.message : BROKE_DOWN });
    throw error;
  } finally {
    clearInterval(pulse);
  }
}

export const importJobHandlers: Handlers<typeof imports> = {
  async progress({ jobId }, { db, caller, epochMs }) {
    const job = await findRow(db, 'importJob', { userId: caller.id, jobId });
    const { total, done, isCancelled, aliveTime, ending } = job ?? fresh;
    const progress = { total, done, isCancelled: isCancelled === 1, result: null, failure: null };
    if (ending) return { ...progress, state: 'ended', ...ImportEnding.parse(JSON.parse(ending)) };
    if (!aliveTime) return { ...progress, state: 'waiting' };
    const isAlive = aliveTime > timestampOf(epochMs - limits.importSilenceMs);
    return { ...progress, state: isAlive ? 'running' : 'interrupted' };
  },
  cancel: ({ jobId }, context) => note(context, jobId, { isCancelled: 1 }).then(() => null),
};
