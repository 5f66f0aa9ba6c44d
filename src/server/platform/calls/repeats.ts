import { createHash } from 'node:crypto';
import { z } from '@shared/platform';
import { rowsWith } from '../db/queries/rows';
import type { Db } from '../db/tables';
import { Refusal } from '../http/refusal';
import { withoutSecrets, type Command } from './audit';

const WithRequestId = z.object({ requestId: z.string() });

/** The answer is stored in the command's own transaction, so it exists exactly if the work does. */
export async function onlyOnce(
  db: Db,
  { endpoint, input, caller, now }: Command,
  work: () => Promise<unknown>,
): Promise<unknown> {
  const requestId = WithRequestId.safeParse(input).data?.requestId;
  if (!requestId || !caller) return work();

  const fingerprint = createHash('sha256')
    .update(withoutSecrets([endpoint.path, input]))
    .digest('hex');
  const first = await rowsWith(db, 'request', { userId: caller.id, requestId })
    .select(['fingerprint', 'answer'])
    .executeTakeFirst();
  if (first?.fingerprint === fingerprint) return JSON.parse(first.answer) as unknown;
  if (first) {
    // Giving the first answer here would tell the clerk that the later changes were saved.
    throw new Refusal('这张单据已经保存过，之后改动的内容没有保存。请先核对已保存的记录');
  }

  const result = await work();
  const answer = JSON.stringify(result);
  await db
    .insertInto('request')
    .values({ userId: caller.id, requestId, fingerprint, answer, createTime: now })
    .execute();
  return result;
}
