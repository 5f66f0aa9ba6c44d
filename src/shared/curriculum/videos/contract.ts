import {
  ById,
  ByIds,
  command,
  commands,
  deleting,
  EditTarget,
  integer,
  Keyword,
  limits,
  listInput,
  MaybeText,
  optional,
  pageOf,
  queries,
  query,
  reference,
  Repeatable,
  SentFile,
  Stamped,
  text,
  z,
} from '@shared/platform';
import { UploadCredentials, vodStates, type VodState } from '@shared/admin';

export const VIDEO_TITLE_LENGTH = 128;
const Title = text('视频标题', VIDEO_TITLE_LENGTH);

export const Video = Stamped.extend({
  title: z.string(),
  aliVideoId: MaybeText.describe('Null for a video kept on this server'),
  size: z.int().nullable(),
  uploaderName: MaybeText,
  lessonCount: z.int(),
});
export type Video = z.infer<typeof Video>;

export const PlayStream = z.object({
  definition: z.string(),
  url: z.string().describe("A path on this server, or Aliyun's signed address"),
});
export type PlayStream = z.infer<typeof PlayStream>;

const NewUpload = z.object({
  ...Repeatable,
  name: text('文件名称', 255),
  size: integer('文件大小', 0, Number.MAX_SAFE_INTEGER),
});

const watching = queries({ access: ['video:list', 'course:list'], reads: ['video'] });
// Like the lessons that show them, videos are shared by every campus.
const guard = { access: 'video:edit', headOfficeOnly: true } as const;
const changing = commands({ ...guard, writes: ['video'] });
const uploading = commands({ ...guard, writes: [] });

export const videos = {
  list: query('/aliyun/vod/getVideoList', {
    summary: '视频列表',
    access: ['video:list', 'course:edit'],
    input: listInput({ sortable: ['size'], extra: { keyword: Keyword, title: Keyword } }),
    output: pageOf(Video),
    reads: ['video', 'lesson'],
  }),
  get: watching('/ccr/video/queryById', {
    summary: '视频详情',
    input: ById,
    output: Video,
  }),
  states: watching('/ccr/video/queryStates', {
    summary: '视频在阿里云的状态',
    input: ByIds,
    output: z
      .record(z.string(), z.enum(Object.keys(vodStates) as VodState[]))
      .describe('By id, for those that are at Aliyun'),
  }),
  add: changing('/ccr/video/add', {
    summary: '登记阿里云视频',
    input: z.object({
      ...Repeatable,
      aliVideoId: text('阿里云视频 ID', 64),
      title: optional(Title),
    }),
    output: z.string().describe('id'),
    headline: (id: string) => ({ message: id }),
  }),
  edit: changing('/ccr/video/edit', {
    summary: '重命名视频',
    methods: ['PUT'],
    input: EditTarget.extend({ title: Title }),
    done: '修改成功！',
    writes: ['video', 'lesson'],
  }),
  remove: changing('/ccr/video/delete', {
    ...deleting,
    summary: '删除视频',
  }),

  streams: watching('/ccr/video/playInfo', {
    summary: '视频的播放地址',
    input: ById,
    output: z.array(PlayStream),
    // Addresses are signed afresh each time, and a new one would start the player over.
    reads: [],
  }),
  play: watching('/ccr/video/play/{id}', {
    summary: '播放视频',
    input: ById,
    output: z.file(),
    download: 'inline',
  }),
  playAuth: watching('/aliyun/vod/getPlayAuth', {
    summary: '阿里云播放凭证',
    input: z.object({ videoId: reference('视频').describe("Aliyun's id or ours") }),
    output: z.object({ playAuth: z.string(), videoMeta: z.object({ title: z.string() }) }),
  }),
};

/** An upload that has begun may take hours, and outlasts the lock. */
const goingOn = { ...guard, worksLocked: true } as const;

export const videoUploads = {
  destination: query('/ccr/video/upload/destination', {
    ...guard,
    summary: '视频上传到哪里',
    output: z.enum(['server', 'vod']),
    reads: ['service'],
  }),
  start: uploading('/ccr/video/upload/start', {
    summary: '开始上传视频',
    input: NewUpload,
    output: z.object({ id: z.string() }),
  }),
  putPart: command('/ccr/video/upload/part', {
    ...goingOn,
    summary: '上传视频分片',
    input: ById.extend({
      number: integer('分片序号', 1, limits.videoParts),
      sha256: optional(text('校验值', 64)),
      file: SentFile,
    }),
    upload: {
      maxBytes: limits.videoPartBytes,
      whenTooBig: '一个分片不能超过 1 MB',
      timeoutMs: limits.videoPartTimeoutMs,
    },
    writes: [],
  }),
  progress: query('/ccr/video/upload/progress', {
    ...goingOn,
    summary: '已收到的视频分片',
    input: ById,
    output: z.object({ parts: z.array(z.int()).describe('From Aliyun, none or all') }),
    reads: [],
  }),
  complete: command('/ccr/video/upload/complete', {
    ...goingOn,
    summary: '完成上传视频',
    input: ById,
    writes: ['video'],
  }),
  abort: uploading('/ccr/video/upload/abort', {
    summary: '取消上传视频',
    input: ById,
  }),

  startAtVod: uploading('/aliyun/vod/createUpload', {
    summary: '开始上传视频到阿里云',
    input: NewUpload,
    output: z.object({ id: z.string(), aliVideoId: z.string() }),
  }),
  credentials: query('/aliyun/vod/stsToken', {
    ...goingOn,
    summary: '阿里云上传凭证',
    input: z.object({
      id: optional(reference('视频')).describe("By default, the caller's latest unfinished upload"),
    }),
    output: UploadCredentials,
    reads: [],
  }),
};

/** The field at fault tells the uploader what to do about a refusal. */
export const uploadFaultFields = { gone: 'id', damaged: 'sha256', incomplete: 'parts' } as const;
