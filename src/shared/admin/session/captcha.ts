import { query, z } from '@shared/platform';

/** Our server throttles logins instead. The client calls this when another server demands one. */
export const captcha = query('/sys/randomImage/{key}', {
  summary: '验证码',
  access: 'public',
  input: z.object({ key: z.string() }),
  output: z.object({ key: z.string(), image: z.string().optional(), code: z.string().optional() }),
  reads: [],
});
