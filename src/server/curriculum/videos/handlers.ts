import { fillPath } from '@shared/platform';
import { VIDEO_TITLE_LENGTH, videos, type Video } from '@shared/curriculum';
import {
  containing,
  deleteRecords,
  findRow,
  insertRecord,
  paginate,
  Refusal,
  rowsWith,
  updateRecord,
  type Db,
  type Handlers,
} from '@server/platform';
import { playAuthOf, statesOf, videoInfoOf, vodAccountFor } from '@server/admin';
import { NO_SUCH_VIDEO, playbackOf } from './playback';
import { findVideo, VIDEO, videoView } from './view';

async function requireVideo(db: Db, id: string): Promise<Video> {
  const video = await findVideo(db, id);
  if (!video) throw new Refusal(NO_SUCH_VIDEO);
  return video;
}

export const videoHandlers: Handlers<typeof videos> = {
  list(input, { db }) {
    const wanted = input.keyword ?? input.title;
    const matching = videoView(db).where(containing(wanted, 'title'));
    return paginate(db, matching, input);
  },

  get: ({ id }, { db }) => requireVideo(db, id),

  async states({ ids }, context) {
    const found = await videoView(context.db).where('video.id', 'in', ids).execute();
    const aliVideoIds = found.flatMap(({ aliVideoId }) => aliVideoId ?? []);
    if (aliVideoIds.length === 0) return {};
    const states = await statesOf(await vodAccountFor(context), aliVideoIds);
    return Object.fromEntries(
      found.flatMap(({ id, aliVideoId }) => {
        const state = aliVideoId && states.get(aliVideoId);
        return state ? [[id, state]] : [];
      }),
    );
  },

  // Ends an upload to Aliyun, or takes in a video that got there some other way.
  add: {
    async prepare({ aliVideoId, title }, outside) {
      const atAliyun = await videoInfoOf(await vodAccountFor(outside), aliVideoId);
      return async (context) => {
        const { db, caller } = context;
        const known = await findRow(db, 'video', { aliVideoId });
        if (!known)
          return insertRecord(context, 'video', {
            title: title ?? atAliyun.title.slice(0, VIDEO_TITLE_LENGTH),
            aliVideoId,
            uploaderId: caller.id,
          });
        if (!known.unfinishedSince) return known.id;
        if (known.uploaderId !== caller.id) throw new Refusal('这个视频还在由别人上传');
        const finished = { unfinishedSince: null, title: title ?? known.title };
        await updateRecord(context, VIDEO, { id: known.id }, finished);
        return known.id;
      };
    },
  },

  async edit({ title, ...target }, context) {
    await requireVideo(context.db, target.id);
    return updateRecord(context, VIDEO, target, { title });
  },

  async remove({ id }, context) {
    const { db } = context;
    await requireVideo(db, id);
    const user = await db
      .selectFrom('lesson')
      .innerJoin('course', 'course.id', 'lesson.courseId')
      .select(['course.title as course', 'lesson.title as lesson'])
      .where('lesson.videoId', '=', id)
      .executeTakeFirst();
    if (user) throw new Refusal(`${user.course}的“${user.lesson}”在使用这个视频，不能删除`);

    const { storedAs } = await rowsWith(db, 'video', { id })
      .select('storedAs')
      .executeTakeFirstOrThrow();
    if (storedAs) await db.insertInto('discardedFile').values({ storedAs }).execute();
    return deleteRecords(context, VIDEO, [id]);
  },

  async streams({ id }, { db, installation }) {
    const playback = await playbackOf(db, installation.dataDir, id);
    if ('streams' in playback) return playback.streams;
    return [{ definition: 'OD', url: fillPath(videos.play.path, 'id', id) }];
  },

  async play({ id }, { db, installation }) {
    const playback = await playbackOf(db, installation.dataDir, id);
    if ('streams' in playback) throw new Refusal('这个视频保存在阿里云，请用它的播放地址');
    return playback.file;
  },

  async playAuth({ videoId }, context) {
    const video = await videoView(context.db)
      .where((eb) => eb('video.id', '=', videoId).or('video.aliVideoId', '=', videoId))
      .executeTakeFirst();
    if (!video) throw new Refusal(NO_SUCH_VIDEO);
    if (!video.aliVideoId) throw new Refusal('这个视频保存在本机构的服务器上，不需要播放凭证');
    const playAuth = await playAuthOf(await vodAccountFor(context), video.aliVideoId);
    return { playAuth, videoMeta: { title: video.title } };
  },
};
