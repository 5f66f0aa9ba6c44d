import { query, z } from '@shared/platform';

/** Our server throttles logins instead. The client calls these when another server demands one. */
export const captcha = {
  image: query('/sys/randomImage/{key}', {
    summary: '图片验证码',
    access: 'public',
    input: z.object({ key: z.string() }),
    output: z.string(),
    reads: [],
  }),
  code: query('/sys/getCheckCode', {
    summary: '文字验证码',
    access: 'public',
    output: z.object({ key: z.string(), code: z.string() }),
    reads: [],
  }),
};
