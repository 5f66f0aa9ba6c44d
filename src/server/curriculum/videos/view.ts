import type { Video } from '@shared/curriculum';
import { countReferring, type Db, type Query } from '@server/platform';

export const VIDEO = {
  table: 'video',
  label: '视频',
  whenInUse: '还有课节在使用这个视频，不能删除',
} as const;

/** Finished videos only: an unfinished one is nobody's business but its uploader's. */
export function videoView(db: Db): Query<'video', Video> {
  return db
    .selectFrom('video')
    .leftJoin('account', 'account.id', 'video.uploaderId')
    .selectAll('video')
    .select('account.realname as uploaderName')
    .select(countReferring('lesson', 'videoId', 'video.id').as('lessonCount'))
    .where('video.unfinishedSince', 'is', null);
}

export function findVideo(db: Db, id: string): Promise<Video | undefined> {
  return videoView(db).where('video.id', '=', id).executeTakeFirst();
}
