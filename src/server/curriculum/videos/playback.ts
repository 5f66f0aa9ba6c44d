// How a video is played. Nothing here asks who is watching: that is for the caller to decide first.
import { playerFaults } from '@shared/curriculum';
import { openStored, Refusal, rowsWith, type Db } from '@server/platform';
import { isAboutKey, playUrlsOf, vodAccountOf } from '@server/admin';

export type Playback = { title: string } & (
  | { /** For `sendFile`. */ file: File }
  | { /** The best comes first. */ streams: { definition: string; url: string }[] }
);

export const NO_SUCH_VIDEO = '视频不存在';
const OFFERED = ['LD', 'FD'];

const cannotPlay = (fault: keyof typeof playerFaults, why: string): Refusal =>
  new Refusal(`${playerFaults[fault]}：${why}`);

/** It waits on the disk or on Aliyun, so `db` should be outside any transaction. */
export async function playbackOf(db: Db, dataDir: string, videoId: string): Promise<Playback> {
  const video = await rowsWith(db, 'video', { id: videoId })
    .selectAll()
    .where('unfinishedSince', 'is', null)
    .executeTakeFirst();
  if (!video) throw new Refusal(NO_SUCH_VIDEO);
  const { title, aliVideoId, storedAs, contentType } = video;

  if (aliVideoId) {
    const account = await vodAccountOf(db, dataDir).catch(Refusal.caught);
    if (account instanceof Refusal) throw cannotPlay('noAuthorisation', account.message);
    const all = await playUrlsOf(account, aliVideoId).catch(Refusal.caught);
    if (all instanceof Refusal)
      throw isAboutKey(all) ? cannotPlay('noCredentials', all.message) : all;
    const offered = OFFERED.flatMap((name) => all.find((one) => one.definition === name) ?? []);
    // Audio, and a video that was not transcoded, have neither.
    return { title, streams: offered.length > 0 ? offered : all.slice(0, 1) };
  }
  const file =
    storedAs && contentType && (await openStored(dataDir, { storedAs, contentType, name: title }));
  if (!file) throw cannotPlay('noAddress', '服务器上找不到这个视频的文件，请联系管理员');
  return { title, file };
}
