import { z } from '../zod';
import { command } from './endpoint';
import { text } from './fields';
import { password, Session } from './session';

export const handOver = {
  /** Ends the caller's login and opens another at the same campus, for them or for a colleague. */
  take: command('/sys/handOver', {
    summary: '解锁或换人',
    access: 'signedIn',
    input: z.object({ username: text('账号', 50), password: password('请输入密码!') }),
    output: Session,
    session: 'opens',
    writes: [],
    done: '已解锁',
  }),
};
