import type { handOver } from '@shared/contract/hand-over';
import { hashToken } from '../access/caller';
import type { Handlers } from '../http/handler';
import { Refusal } from '../refusal';
import { checkCredentials, requireUnchanged } from '../session/credentials';
import { openLogin } from '../session/logins';

export const handOverHandlers: Handlers<typeof handOver> = {
  take: {
    async prepare({ username, password }, outside) {
      const account = await checkCredentials(outside, username.toLowerCase(), password);
      if (!account) throw Refusal.at('password', '用户名或密码错误');
      return async (context) => {
        const { db, caller } = context;
        await requireUnchanged(db, account);
        await db.deleteFrom('session').where('tokenHash', '=', caller.tokenHash).execute();
        const login = await openLogin(context, account.id);

        // The desk has not moved.
        const campus = login.departs.find(({ id }) => id === caller.campusId);
        if (!campus) return login;
        await db
          .updateTable('session')
          .set({ campusId: campus.id })
          .where('tokenHash', '=', hashToken(login.token ?? ''))
          .execute();
        return { ...login, userInfo: { ...login.userInfo, orgCode: campus.orgCode } };
      };
    },
  },
};
