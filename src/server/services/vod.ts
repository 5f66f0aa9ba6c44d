import RPCClient from '@alicloud/pop-core';
import { z } from '@shared/zod';
import { limits } from '@shared/limits';
import type { SettingsOf } from '@shared/outside-services';
import type { Db } from '../db/tables';
import { Refusal } from '../refusal';
import { unreadable } from './fetch-text';
import { settingsOf } from './settings';

export type VodAccount = SettingsOf<'vod'>;

const WRONG_KEY = '视频点播的 AccessKey 不正确或已停用，请联系管理员';
const STILL_TRANSCODING = '视频还在转码，请过几分钟再播放';

const explanations: Partial<Record<string, string>> = {
  'Forbidden.IllegalStatus': STILL_TRANSCODING,
  'InvalidVideo.NoneStream': STILL_TRANSCODING,
  'InvalidVideo.NotFound': '阿里云上没有这个视频，它可能已被删除',
  Forbidden: '这个 AccessKey 没有视频点播的权限，请联系管理员',
  Throttling: '视频点播的请求太多，请稍后再试',
  'InvalidAccessKeyId.NotFound': WRONG_KEY,
  'InvalidAccessKeyId.Inactive': WRONG_KEY,
  SignatureDoesNotMatch: WRONG_KEY,
  'InvalidTimeStamp.Expired': '服务器的时间不准，视频点播拒绝了请求，请联系管理员',
};

const Declined = z.object({ data: z.object({ Code: z.string().regex(/^[\w.]{1,80}$/) }) });

/** The library's error quotes the signed request, so nothing of it is passed on. */
function explain(error: unknown): Refusal {
  const code = Declined.safeParse(error).data?.data.Code;
  if (code) return new Refusal(explanations[code] ?? `视频点播拒绝了请求，请把 ${code} 告诉管理员`);
  return error instanceof Error
    ? new Refusal('视频点播没有回应，请稍后再试')
    : unreadable('视频点播');
}

async function ask<Answer>(
  account: VodAccount,
  action: string,
  parameters: object,
  schema: z.ZodType<Answer>,
): Promise<Answer> {
  const sent = await new RPCClient({ ...account, apiVersion: '2017-03-21' })
    .request(action, parameters, { method: 'POST', timeout: limits.serviceTimeoutMs })
    .catch((error: unknown) => {
      throw explain(error);
    });
  const answer = schema.safeParse(sent);
  if (!answer.success) throw unreadable('视频点播');
  return answer.data;
}

/** Switching the service off stops new uploads only: what is there still plays. */
export async function vodAccountOf(db: Db): Promise<VodAccount> {
  const account = await settingsOf(db, 'vod', { evenIfOff: true });
  if (!account) throw new Refusal('还没有设置阿里云视频点播，请联系管理员');
  return account;
}

export async function checkVodAccount(account: VodAccount): Promise<void> {
  await ask(account, 'GetVideoList', { PageSize: 1 }, z.object({ RequestId: z.string() }));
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
  const { PlayInfoList } = await ask(account, 'GetPlayInfo', wanted, PlayInfo);
  return PlayInfoList.PlayInfo.map(({ Definition, PlayURL }) => ({
    definition: Definition,
    url: PlayURL,
  }));
}
