import type { recovery } from '@shared/admin';
import { hashPassword, verifyPassword } from '@shared/node/passwords';
import { administratorsOf, Refusal, type Handlers } from '@server/platform';
import { keyringOf } from '../../backups/sealing/keyring';
import { countAttempt } from '../sign-in/throttle';
import { reopenAccount } from './reopen';

export const recoveryHandlers: Handlers<typeof recovery> = {
  resetPassword: {
    async prepare({ recoveryCode, username, password }, outside) {
      const takeBack = await countAttempt(outside, 'wrongProof');
      const { recoveryCode: hash } = await keyringOf(outside.installation.dataDir);
      if (!(await verifyPassword(recoveryCode, hash)))
        throw Refusal.at('recoveryCode', '恢复码不正确，或者已经换过新的');
      await takeBack();
      const passwordHash = await hashPassword(password);

      return async (context) => {
        const administrators = await administratorsOf(context.db);
        const account = administrators.find((one) => one.username === username.toLowerCase());
        if (account) return reopenAccount(context, account, passwordHash);
        const names = administrators.map((one) => one.username).join('、');
        throw Refusal.at('username', `恢复码只能重置总部管理员的密码：${names}`);
      };
    },
  },
};
