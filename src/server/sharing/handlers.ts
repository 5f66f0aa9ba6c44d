import type { sharing } from '@shared/contract/sharing';
import { demoAccountsOf } from '../demo/staff';
import type { Context, Handlers } from '../http/handler';
import { Refusal } from '../refusal';
import type { SharingHost } from './host';

function hostOf({ installation, origin }: Context): SharingHost {
  if (!installation.sharing) throw new Refusal('这是独立运行的服务器，不需要共享');
  if (!origin.isLocal) throw new Refusal('只能在存放数据的那台电脑上打开或关闭共享');
  return installation.sharing;
}

/** The switch is not in the database, so the transaction holds only the audit row. */
const onlyAudit = (): Promise<null> => Promise.resolve(null);

export const sharingHandlers: Handlers<typeof sharing> = {
  async status(_input, { db, origin, installation }) {
    if (!installation.sharing) return null;
    const isDemo = (await demoAccountsOf(db)).length > 0;
    return { ...installation.sharing.status, maySwitch: origin.isLocal, isDemo };
  },
  start: {
    async prepare({ port }, context) {
      await hostOf(context).switchOn(port);
      return onlyAudit;
    },
  },
  stop: {
    async prepare(_input, context) {
      await hostOf(context).switchOff();
      return onlyAudit;
    },
  },
};
