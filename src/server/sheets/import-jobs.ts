import type { imports } from '@shared/contract/imports';
import type { Context, Handlers } from '../http/handler';

const fresh = { total: 0, done: 0, isCancelled: 0 } as const;

/** Either side may come first: an import can be cancelled while its file is still being read. */
async function note(
  { db, caller, now }: Context,
  jobId: string,
  news: { total: number; done: number } | { isCancelled: 1 },
): Promise<boolean> {
  const { isCancelled } = await db
    .insertInto('importJob')
    .values({ ...fresh, ...news, userId: caller.id, jobId, createTime: now })
    .onConflict((conflict) => conflict.columns(['userId', 'jobId']).doUpdateSet(news))
    .returning('isCancelled')
    .executeTakeFirstOrThrow();
  return !isCancelled;
}

/** Notes how far an import has come, and says whether it may go on. */
export const reportProgress = (
  context: Context,
  jobId: string,
  progress: { total: number; done: number },
): Promise<boolean> => note(context, jobId, progress);

export const importJobHandlers: Handlers<typeof imports> = {
  async progress({ jobId }, { db, caller }) {
    const job = await db
      .selectFrom('importJob')
      .selectAll()
      .where('userId', '=', caller.id)
      .where('jobId', '=', jobId)
      .executeTakeFirst();
    return job ?? fresh;
  },
  cancel: ({ jobId }, context) => note(context, jobId, { isCancelled: 1 }).then(() => null),
};
