import type { handOver } from '@shared/admin';
import { deleteRows, Refusal, updateRows, type Handlers } from '@server/platform';
import { checkCredentials, requireUnchanged } from './credentials';
import { openLogin } from './logins';

export const handOverHandlers: Handlers<typeof handOver> = {
  async lock(_input, { db, caller, now, pushes }) {
    await updateRows(db, 'session', { tokenHash: caller.tokenHash }, { lockTime: now });
    pushes.push({ push: { cmd: 'locked' }, tokenHash: caller.tokenHash });
  },

  take: {
    async prepare({ username, password }, outside) {
      const account = await checkCredentials(outside, username.toLowerCase(), password);
      if (!account) throw Refusal.at('password', '用户名或密码错误');
      return async (context) => {
        const { db, caller } = context;
        await requireUnchanged(db, account);
        await deleteRows(db, 'session', { tokenHash: caller.tokenHash });
        return openLogin(context, account.id, {
          // The desk has not moved.
          campusId: caller.campusId,
          // Its own user's other windows and uploads go on with the token that they have.
          token: account.id === caller.id ? caller.token : undefined,
        });
      };
    },
  },
};
