import type { sharing } from '@shared/admin';
import { Refusal, type Context, type Handlers } from '@server/platform';
import { DEMO_STAYS_HERE } from '../manifest/demo/staff';
import type { SharingHost } from './host';

function hostOf({ installation, origin }: Context): SharingHost {
  if (!installation.sharing) throw new Refusal('这是独立运行的服务器，不需要共享');
  if (installation.isDemo) throw new Refusal(DEMO_STAYS_HERE);
  if (!origin.isLocal) throw new Refusal('只能在存放数据的那台电脑上打开或关闭共享');
  return installation.sharing;
}

/** The switch is not in the database, so the transaction holds only the audit row. */
const onlyAudit = (): Promise<void> => Promise.resolve();

export const sharingHandlers: Handlers<typeof sharing> = {
  status(_input, { origin, installation: { sharing: host, isDemo } }) {
    const maySwitch = origin.isLocal && !isDemo;
    return Promise.resolve(host ? { ...host.status, maySwitch, isDemo } : null);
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
