import { z } from './zod';

export const HEARTBEAT = 'HeartBeat';
export const HEARTBEAT_MS = 20_000;
export const RECONNECT_MS = 5000;

/**
 * `topic` and `user` both mean that the inbox has changed, or the families' requests. `seats` names a
 * class whose seats have, and `changed` the topics that other logins have written. A locked login
 * hears none of these, only `locked`, and `withheld` in place of a new announcement or request.
 */
export const Push = z.object({
  cmd: z.enum(['topic', 'user', 'seats', 'changed', 'locked', 'withheld', 'logout', 'heartcheck']),
  msgId: z.string().optional(),
  msgTxt: z.string().optional(),
  topics: z.array(z.string()).optional(),
});
export type Push = z.infer<typeof Push>;

export function pushUrl(serverUrl: string, userId: string): string {
  return `${serverUrl.replace(/^http/, 'ws')}/websocket/${encodeURIComponent(userId)}?changes=1`;
}
