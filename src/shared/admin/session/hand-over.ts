import { commands, Session, text, z } from '@shared/platform';
import { password } from './contract';

const changing = commands({ access: 'signedIn', writes: [] });

export const handOver = {
  lock: changing('/sys/lock', {
    summary: '锁屏',
    session: 'locks',
  }),
  /** Unlocks and renews the login for its own user; for a colleague, replaces it at the same campus. */
  take: changing('/sys/handOver', {
    summary: '解锁或换人',
    input: z.object({ username: text('账号', 50), password: password('请输入密码!') }),
    output: Session,
    session: 'opens',
    worksLocked: true,
    done: '已解锁',
  }),
};
