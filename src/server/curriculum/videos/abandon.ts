import { limits, timestampOf } from '@shared/platform';
import { Refusal, type Db, type Tables } from '@server/platform';
import { deleteUnfinished, vodAccountOf } from '@server/admin';
import { PartStore } from './parts';

/** Before the row goes, so that a crash leaves nothing that the sweep cannot find. */
export async function discardParts(db: Db, dataDir: string, video: Tables['video']): Promise<void> {
  const { storedAs, aliVideoId, size } = video;
  if (storedAs) await new PartStore(dataDir, storedAs, size ?? 0).discard();
  // If Aliyun cannot be asked, the empty entry stays in its console and harms nothing here.
  if (aliVideoId)
    await vodAccountOf(db, dataDir)
      .then((account) => deleteUnfinished(account, aliVideoId))
      .catch(Refusal.caught);
}

export async function sweepUploads(db: Db, dataDir: string, epochMs: number): Promise<void> {
  const abandoned = await db
    .selectFrom('video')
    .selectAll()
    .where('unfinishedSince', '<=', timestampOf(epochMs - limits.unfinishedVideoLifeMs))
    .execute();
  for (const video of abandoned) {
    await discardParts(db, dataDir, video);
    await db
      .deleteFrom('video')
      .where('id', '=', video.id)
      .where('unfinishedSince', 'is not', null)
      .execute();
  }
}
