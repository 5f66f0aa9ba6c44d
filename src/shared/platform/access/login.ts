import { MaybeText } from '../contract/fields';
import { z } from '../contract/zod';
import { Campus } from '../organisation';

export const UserInfo = z.object({
  id: z.string(),
  username: z.string(),
  realname: z.string(),
  avatar: MaybeText.default(null),
  post: MaybeText,
  /** The current campus of this login. */
  orgCode: MaybeText,
});

export type UserInfo = z.infer<typeof UserInfo>;

export const Session = z.object({
  /** Left out for a browser, which gets a cookie instead. */
  token: z.string().optional(),
  userInfo: UserInfo,
  departs: z.array(Campus),
  multi_depart: z.int().describe('0: no campus; 1: one; 2: several'),
});
