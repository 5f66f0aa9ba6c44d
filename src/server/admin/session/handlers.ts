import type { session } from '@shared/admin';
import { hashPassword } from '@shared/node/passwords';
import { Refusal, userInfoOf, workplacesOf, type Handlers } from '@server/platform';
import { rightsOf } from '../menus/rights';
import { setPassword } from './accounts';
import { checkCredentials, requireUnchanged } from './credentials';
import { openLogin } from './logins';

export const sessionHandlers: Handlers<typeof session> = {
  login: {
    async prepare({ username, password }, outside) {
      const account = await checkCredentials(outside, username.toLowerCase(), password);
      if (!account) throw new Refusal('用户名或密码错误');
      return async (context) => {
        await requireUnchanged(context.db, account);
        return openLogin(context, account.id);
      };
    },
  },

  async logout(_input, { db, caller }) {
    await db.deleteFrom('session').where('tokenHash', '=', caller.tokenHash).execute();
  },

  rights: (_input, { db, caller }) => rightsOf(db, caller.id),

  async myCampuses(_input, { db, caller }) {
    const list = await workplacesOf(db, caller);
    return { list, orgCode: list.find(({ id }) => id === caller.campusId)?.orgCode ?? null };
  },

  async selectCampus({ orgCode }, { db, caller }) {
    const campus = (await workplacesOf(db, caller)).find((own) => own.orgCode === orgCode);
    if (!campus) throw Refusal.at('orgCode', '您不属于该校区');
    await db
      .updateTable('session')
      .set({ campusId: campus.id })
      .where('tokenHash', '=', caller.tokenHash)
      .execute();
    return { userInfo: await userInfoOf(db, caller.id, orgCode) };
  },

  changePassword: {
    async prepare({ username, oldpassword, password }, outside) {
      const { caller } = outside;
      if (username && username.toLowerCase() !== caller.username) {
        throw new Refusal('只能修改自己的密码');
      }
      const account = await checkCredentials(outside, caller.username, oldpassword);
      if (!account) throw Refusal.at('oldpassword', '旧密码输入错误!');
      const passwordHash = await hashPassword(password);
      return async (context) => {
        await requireUnchanged(context.db, account);
        return setPassword(context, caller.id, passwordHash);
      };
    },
  },
};
