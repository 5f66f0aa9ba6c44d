import { Code, PROTOCOL_LEVEL } from '@shared/platform';
import type { setup } from '@shared/admin';
import { hashPassword } from '@shared/node/passwords';
import {
  addCampus,
  addHeadOffice,
  addStaff,
  organisationNameOf,
  Refusal,
  type Db,
  type Handlers,
} from '@server/platform';
import manifest from '../../../../package.json' with { type: 'json' };
import { keyringOf } from '../backups/sealing/keyring';
import { readBackupSettings } from '../backups/settings';
import { demoAccountsOf } from '../manifest/demo/staff';
import { casOf, signOnAddressesOf } from '../services/cas';
import { isSwitchedOn } from '../services/settings';
import { openLogin } from '../session/logins';
import { setupCodeOf } from './code';

async function refuseIfSetUp(db: Db): Promise<void> {
  if (await organisationNameOf(db)) throw new Refusal('机构已经建立，请直接登录');
}

export const setupHandlers: Handlers<typeof setup> = {
  async health(_input, { db, installation }) {
    // A server that has lost its database is not healthy.
    await db.selectFrom('migration').select('version').limit(1).execute();
    if (await installation.diskWatch.isFull())
      throw new Refusal('服务器的磁盘空间不足，不能保存。请联系管理员', { code: Code.unwell });
    return { status: 'ok', version: manifest.version, protocolLevel: PROTOCOL_LEVEL };
  },

  async status(_input, { db, origin, installation }) {
    const organisationName = await organisationNameOf(db);
    const cas = await casOf(db);
    return {
      organisationName,
      needsSetupCode: !organisationName && !origin.isLocal,
      demoAccounts: await demoAccountsOf(db),
      companionUrl: origin.isLocal ? installation.companionUrl : null,
      hasSms: await isSwitchedOn(db, 'sms'),
      isRegistrationOpen: await isSwitchedOn(db, 'registration'),
      signOn: cas ? signOnAddressesOf(cas) : null,
      hasRecoveryCode: Boolean((await keyringOf(installation.dataDir)).recoveryCode),
      restoreTime: (await readBackupSettings(installation.dataDir)).restoreTime ?? null,
    };
  },

  create: {
    async prepare(input, { db, origin }) {
      await refuseIfSetUp(db);
      if (!origin.isLocal && input.setupCode?.toUpperCase() !== (await setupCodeOf(db))) {
        throw Refusal.at('setupCode', '安装码不正确。服务器启动时会显示它');
      }
      const passwordHash = await hashPassword(input.password);

      return async (context) => {
        await refuseIfSetUp(context.db);
        const headOfficeId = await addHeadOffice(context, input.organisationName);
        const campusId = await addCampus(context, headOfficeId, input.campusName);
        const userId = await addStaff(context, {
          username: input.username,
          realname: input.realname,
          passwordHash,
          post: 'a',
          role: 'admin',
          departmentIds: [headOfficeId, campusId],
        });
        return openLogin(context, userId);
      };
    },
  },
};
