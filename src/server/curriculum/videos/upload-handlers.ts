// These are jobs so that the disk and Aliyun are waited on outside any transaction, and so that a
// part, which commits nothing, leaves neither an audit row nor a remembered answer.
import { createHash, randomUUID } from 'node:crypto';
import { tidyFileName } from '@shared/platform';
import {
  extentOfPart,
  faultOfVideo,
  NOT_A_VIDEO,
  partNumbersOf,
  uploadFaultFields,
  VIDEO_TITLE_LENGTH,
  type videoUploads,
} from '@shared/curriculum';
import {
  contentTypeOf,
  deleteRecords,
  findRow,
  insertRecord,
  Refusal,
  rowsWith,
  updateRecord,
  type Columns,
  type Context,
  type Handlers,
  type Tables,
} from '@server/platform';
import {
  createUpload,
  credentialsFor,
  isSwitchedOn,
  videoInfoOf,
  vodAccountFor,
} from '@server/admin';
import { discardParts } from './abandon';
import { PartStore } from './parts';
import { VIDEO } from './view';

type VideoRow = Tables['video'];

const gone = (): Refusal => Refusal.at(uploadFaultFields.gone, '这次上传已失效，请重新上传');

function describeNew(
  file: { name: string; size: number },
  { caller, now }: Context,
): Columns<'video'> {
  const fault = faultOfVideo(file);
  if (fault) throw Refusal.at('name', fault);
  return {
    title: file.name.slice(0, VIDEO_TITLE_LENGTH).toWellFormed(),
    contentType: /\.mp3$/i.test(file.name) ? 'audio/mpeg' : 'video/mp4',
    size: file.size,
    uploaderId: caller.id,
    unfinishedSince: now,
  };
}

/** Finished or not. Someone else's is as good as gone. */
async function ownUpload({ db, caller }: Context, id: string): Promise<VideoRow> {
  const video = await findRow(db, 'video', { id, uploaderId: caller.id });
  if (!video) throw gone();
  return video;
}

function partsOf({ storedAs, size }: VideoRow, { installation }: Context): PartStore {
  if (!storedAs) throw new Refusal('这个视频是直接传到阿里云的');
  return new PartStore(installation.dataDir, storedAs, size ?? 0);
}

/** Keeps the sweep away, at the cost of one write a day. */
async function noteActivity({ id }: VideoRow, { db, now, today }: Context): Promise<void> {
  await db
    .updateTable('video')
    .set({ unfinishedSince: now })
    .where('id', '=', id)
    .where('unfinishedSince', '<', today)
    .execute();
}

async function receivedParts(video: VideoRow, context: Context): Promise<number[]> {
  if (video.aliVideoId) {
    const { hasArrived } = await videoInfoOf(await vodAccountFor(context), video.aliVideoId);
    return hasArrived ? partNumbersOf(video.size ?? 0) : [];
  }
  const parts = await partsOf(video, context).received();
  if (!parts) throw gone();
  return parts;
}

async function checkPart(
  { size, contentType }: VideoRow,
  { number, sha256 }: { number: number; sha256?: string | null },
  bytes: Uint8Array<ArrayBuffer>,
): Promise<void> {
  if (bytes.length === 0 || bytes.length !== extentOfPart(number, size ?? 0).length)
    throw Refusal.at('number', `第 ${number} 个分片的大小与文件不符`);
  if (sha256 && sha256 !== createHash('sha256').update(bytes).digest('hex'))
    throw Refusal.at(uploadFaultFields.damaged, '文件在传输途中损坏，请检查网络后继续');
  const name = contentType === 'audio/mpeg' ? '.mp3' : '.mp4';
  if (number === 1 && !(await contentTypeOf(new File([bytes], name))))
    throw Refusal.at('file', NOT_A_VIDEO);
}

export const videoUploadHandlers: Handlers<typeof videoUploads> = {
  destination: async (_input, { db }) => ((await isSwitchedOn(db, 'vod')) ? 'vod' : 'server'),

  start: {
    async job(file, { outside, commit }) {
      const storedAs = randomUUID();
      const columns = { ...describeNew(file, outside), storedAs };
      const id = await commit((context) => insertRecord(context, 'video', columns));
      await new PartStore(outside.installation.dataDir, storedAs, file.size).create();
      return { id };
    },
  },

  putPart: {
    async job({ id, file, ...part }, { outside }) {
      const video = await ownUpload(outside, id);
      if (!video.unfinishedSince) throw new Refusal('这个视频已经上传完成');
      const bytes = new Uint8Array(await file.arrayBuffer());
      await checkPart(video, part, bytes);
      if (!(await partsOf(video, outside).put(part.number, bytes))) throw gone();
      await noteActivity(video, outside);
    },
  },

  progress: async ({ id }, context) => ({
    parts: await receivedParts(await ownUpload(context, id), context),
  }),

  complete: {
    async job({ id }, { outside, commit }) {
      const video = await ownUpload(outside, id);
      if (!video.unfinishedSince) return;
      const parts = partsOf(video, outside);
      const missing =
        partNumbersOf(video.size ?? 0).length - (await receivedParts(video, outside)).length;
      if (missing > 0) throw Refusal.at(uploadFaultFields.incomplete, `还差 ${missing} 个分片`);
      await parts.complete();
      await commit((context) => updateRecord(context, VIDEO, { id }, { unfinishedSince: null }));
    },
  },

  abort: {
    async job({ id }, { outside, commit }) {
      const video = await ownUpload(outside, id);
      if (!video.unfinishedSince) throw new Refusal('这个视频已经上传完成，请到视频库里删除');
      await discardParts(outside.db, outside.installation.dataDir, video);
      return commit((context) => deleteRecords(context, VIDEO, [id]));
    },
  },

  startAtVod: {
    async job(file, { outside, commit }) {
      const columns = describeNew(file, outside);
      if (!(await isSwitchedOn(outside.db, 'vod'))) throw new Refusal('阿里云视频点播没有启用');
      const aliVideoId = await createUpload(await vodAccountFor(outside), {
        Title: columns.title,
        FileName: tidyFileName(file.name),
        FileSize: file.size,
      });
      const id = await commit((context) =>
        insertRecord(context, 'video', { ...columns, aliVideoId }),
      );
      return { id, aliVideoId };
    },
  },

  async credentials({ id }, context) {
    const { db, caller } = context;
    const account = await vodAccountFor(context);
    // Aliyun would as readily give the means to overwrite a finished video, or someone else's.
    const video = await rowsWith(db, 'video', { uploaderId: caller.id })
      .selectAll()
      .where('unfinishedSince', 'is not', null)
      .where((eb) => (id ? eb('id', '=', id) : eb('aliVideoId', 'is not', null)))
      .orderBy('id', 'desc')
      .executeTakeFirst();
    if (!video?.aliVideoId) throw gone();
    const credentials = await credentialsFor(account, video.aliVideoId, context.epochMs);
    if (!credentials) throw gone();
    await noteActivity(video, context);
    return credentials;
  },
};
