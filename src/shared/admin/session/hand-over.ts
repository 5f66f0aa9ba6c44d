import { command, Session, text, z } from '@shared/platform';
import { password } from './contract';

export const handOver = {
  lock: command('/sys/lock', {
    summary: '锁屏',
    access: 'signedIn',
    session: 'locks',
    writes: [],
  }),
  /** Unlocks and renews the login for its own user; for a colleague, replaces it at the same campus. */
  take: command('/sys/handOver', {
    summary: '解锁或换人',
    access: 'signedIn',
    input: z.object({ username: text('账号', 50), password: password('请输入密码!') }),
    output: Session,
    session: 'opens',
    worksLocked: true,
    writes: [],
    done: '已解锁',
  }),
};
