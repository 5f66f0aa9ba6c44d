import { z } from '@shared/platform';

export const vodStates = {
  ready: '可以播放',
  preparing: '正在转码',
  failed: '转码失败',
  blocked: '已被屏蔽',
  missing: '已不存在',
} as const;

export type VodState = keyof typeof vodStates;

/** Good for one video's object only. */
export const UploadCredentials = z.object({
  accessKeyId: z.string(),
  accessKeySecret: z.string(),
  securityToken: z.string(),
  expiration: z.string(),
  endpoint: z.string(),
  region: z.string().describe('For the V4 signature, such as cn-shanghai'),
  bucket: z.string(),
  objectKey: z.string(),
});

export type UploadCredentials = z.infer<typeof UploadCredentials>;
