import { z } from './zod';

/** A frame of the push socket. Other servers of this protocol send `cmd` alone. */
export const Push = z.object({
  cmd: z.enum(['topic', 'user', 'revoke', 'logout', 'heartcheck']),
  msgId: z.string().optional(),
  msgTxt: z.string().optional(),
});
export type Push = z.infer<typeof Push>;
