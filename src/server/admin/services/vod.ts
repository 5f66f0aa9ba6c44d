import { z } from '@shared/platform';
import type { SettingsOf, UploadCredentials, VodState } from '@shared/admin';
import { Refusal, type Context, type Db } from '@server/platform';
import { askAliyun, type AliyunProduct } from './aliyun';
import { unreadable } from './fetch-text';
import { settingsOf } from './settings';

export type VodAccount = SettingsOf<'vod'>;

const WRONG_KEY = '视频点播的 AccessKey 不正确或已停用，请联系管理员';
const NOT_ALLOWED = '这个 AccessKey 没有视频点播的权限，请联系管理员';
const TOO_MANY = '视频点播的请求太多，请稍后再试';
const NOT_AT_ALIYUN = '阿里云上没有这个视频，它可能已被删除';
const UNPLAYABLE = '视频现在不能播放';

const explanations: Partial<Record<string, string>> = {
  'Forbidden.IllegalStatus': UNPLAYABLE,
  'InvalidVideo.NoneStream': UNPLAYABLE,
  'InvalidVideo.NotFound': NOT_AT_ALIYUN,
  Forbidden: NOT_ALLOWED,
  'Forbidden.RAM': NOT_ALLOWED,
  Throttling: TOO_MANY,
  'Throttling.User': TOO_MANY,
  'InvalidAccessKeyId.NotFound': WRONG_KEY,
  'InvalidAccessKeyId.Inactive': WRONG_KEY,
  SignatureDoesNotMatch: WRONG_KEY,
  'InvalidTimeStamp.Expired': '服务器的时间不准，视频点播拒绝了请求，请联系管理员',
};

export const isAboutKey = ({ message }: Refusal): boolean =>
  [WRONG_KEY, NOT_ALLOWED].includes(message);

const VOD: AliyunProduct = {
  label: '视频点播',
  apiVersion: '2017-03-21',
  declined: (code) =>
    new Refusal(explanations[code] ?? `视频点播拒绝了请求，请把 ${code} 告诉管理员`),
  silent: () => new Refusal('视频点播没有回应，请稍后再试'),
};

function ask<Answer>(
  account: VodAccount,
  action: string,
  parameters: object,
  schema: z.ZodType<Answer>,
): Promise<Answer> {
  return askAliyun(VOD, account, { action, parameters, schema });
}

/** Switching the service off stops new uploads only: what is there still plays. */
export async function vodAccountOf(db: Db, dataDir: string): Promise<VodAccount> {
  const account = await settingsOf(db, dataDir, 'vod', { evenIfOff: true });
  if (!account) throw new Refusal('还没有设置阿里云视频点播，请联系管理员');
  return account;
}

export const vodAccountFor = ({ db, installation }: Context): Promise<VodAccount> =>
  vodAccountOf(db, installation.dataDir);

export async function checkVodAccount(account: VodAccount): Promise<void> {
  await ask(account, 'GetVideoList', { PageSize: 1 }, z.object({ RequestId: z.string() }));
}

const MOST_IDS_AT_ONCE = 20;

/** Any other status is a stage on the way to `Normal`. */
const states: Partial<Record<string, VodState>> = {
  Normal: 'ready',
  UploadFail: 'failed',
  TranscodeFail: 'failed',
  ProduceFail: 'failed',
  Blocked: 'blocked',
};

const stateOf = (status: string): VodState => states[status] ?? 'preparing';

const VideoInfos = z.object({
  VideoList: z.array(z.object({ VideoId: z.string(), Status: z.string() })).default([]),
});

export async function statesOf(
  account: VodAccount,
  aliVideoIds: readonly string[],
): Promise<Map<string, VodState>> {
  const found = new Map<string, VodState>(aliVideoIds.map((id) => [id, 'missing']));
  for (let at = 0; at < aliVideoIds.length; at += MOST_IDS_AT_ONCE) {
    const VideoIds = aliVideoIds.slice(at, at + MOST_IDS_AT_ONCE).join();
    const { VideoList } = await ask(account, 'GetVideoInfos', { VideoIds }, VideoInfos);
    for (const { VideoId, Status } of VideoList) found.set(VideoId, stateOf(Status));
  }
  return found;
}

const whyUnplayable: Record<VodState, string> = {
  ready: '阿里云没有把这个视频转成 mp4，请管理员检查转码模板',
  preparing: '视频还在转码或审核，请过几分钟再播放',
  failed: '视频转码失败，不能播放。请总部检查文件后重新上传',
  blocked: '视频已被阿里云屏蔽，不能播放',
  missing: NOT_AT_ALIYUN,
};

/** Aliyun refuses alike a video that is not ready yet and one that never will be. */
async function askToPlay<Answer>(
  account: VodAccount,
  action: string,
  parameters: { VideoId: string },
  schema: z.ZodType<Answer>,
): Promise<Answer> {
  const answer = await ask(account, action, parameters, schema).catch(Refusal.caught);
  if (!(answer instanceof Refusal)) return answer;
  if (answer.message !== UNPLAYABLE) throw answer;
  const { status } = await videoInfoOf(account, parameters.VideoId);
  throw new Refusal(whyUnplayable[stateOf(status)]);
}

const PlayInfo = z.object({
  PlayInfoList: z.object({
    PlayInfo: z.array(z.object({ PlayURL: z.url(), Definition: z.string() })).min(1),
  }),
});

/** Long enough to watch a lesson with pauses: each seek asks the address again. */
const PLAY_URL_LIFE_S = 6 * 3600;

export async function playUrlsOf(
  account: VodAccount,
  aliVideoId: string,
): Promise<{ definition: string; url: string }[]> {
  const wanted = { VideoId: aliVideoId, Formats: 'mp4,mp3', AuthTimeout: PLAY_URL_LIFE_S };
  const { PlayInfoList } = await askToPlay(account, 'GetPlayInfo', wanted, PlayInfo);
  return PlayInfoList.PlayInfo.map(({ Definition, PlayURL }) => ({
    definition: Definition,
    url: PlayURL,
  }));
}

export async function playAuthOf(account: VodAccount, aliVideoId: string): Promise<string> {
  const answer = z.object({ PlayAuth: z.string() });
  return (await askToPlay(account, 'GetVideoPlayAuth', { VideoId: aliVideoId }, answer)).PlayAuth;
}

const VideoInfo = z.object({ Video: z.object({ Title: z.string(), Status: z.string() }) });

export async function videoInfoOf(
  account: VodAccount,
  aliVideoId: string,
): Promise<{ title: string; status: string; hasArrived: boolean }> {
  const { Video } = await ask(account, 'GetVideoInfo', { VideoId: aliVideoId }, VideoInfo);
  return {
    title: Video.Title,
    status: Video.Status,
    hasArrived: !['Uploading', 'UploadFail'].includes(Video.Status),
  };
}

/** Gives the new video's id. */
export async function createUpload(
  account: VodAccount,
  file: { Title: string; FileName: string; FileSize: number },
): Promise<string> {
  return (await ask(account, 'CreateUploadVideo', file, z.object({ VideoId: z.string() }))).VideoId;
}

const Base64Json = z.base64().transform((encoded, context): unknown => {
  try {
    return JSON.parse(Buffer.from(encoded, 'base64').toString());
  } catch {
    context.addIssue('Not JSON');
    return z.NEVER;
  }
});

/** The bucket's region, which a V4 signature names, need not be that of the account. */
const REGION_IN_ENDPOINT = /\boss-((?!accelerate)[a-z\d-]+?)(-internal)?\.aliyuncs\.com/;

const UploadGrant = z.object({
  UploadAddress: Base64Json.pipe(
    z.object({ Endpoint: z.string(), Bucket: z.string(), FileName: z.string() }),
  ),
  UploadAuth: Base64Json.pipe(
    z.object({
      AccessKeyId: z.string(),
      AccessKeySecret: z.string(),
      SecurityToken: z.string(),
      Region: z.string().optional(),
      // A lifetime in seconds, in spite of its name.
      Expiration: z.coerce.number(),
    }),
  ),
});

/** Undefined if Aliyun no longer knows the video. */
export async function credentialsFor(
  account: VodAccount,
  aliVideoId: string,
  epochMs: number,
): Promise<UploadCredentials | undefined> {
  const grant = await ask(
    account,
    'RefreshUploadVideo',
    { VideoId: aliVideoId },
    UploadGrant,
  ).catch((error: unknown) => {
    if (!(error instanceof Refusal && error.message === NOT_AT_ALIYUN)) throw error;
  });
  if (!grant) return undefined;
  const { UploadAddress: address, UploadAuth: auth } = grant;
  const region = REGION_IN_ENDPOINT.exec(address.Endpoint)?.[1] ?? auth.Region;
  if (!region) throw unreadable(VOD.label);
  return {
    region,
    accessKeyId: auth.AccessKeyId,
    accessKeySecret: auth.AccessKeySecret,
    securityToken: auth.SecurityToken,
    expiration: new Date(epochMs + auth.Expiration * 1000).toISOString(),
    endpoint: address.Endpoint,
    bucket: address.Bucket,
    objectKey: address.FileName,
  };
}

/** A video that did arrive is left alone, whatever our own records say of it. */
export async function deleteUnfinished(account: VodAccount, aliVideoId: string): Promise<void> {
  if ((await videoInfoOf(account, aliVideoId)).hasArrived) return;
  await ask(account, 'DeleteVideo', { VideoIds: aliVideoId }, z.unknown());
}
