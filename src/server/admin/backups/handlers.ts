import { DAY_MS, timestampOf } from '@shared/platform';
import type { backups } from '@shared/admin';
import { BRIEF_COST, hashPassword } from '@shared/node/passwords';
import {
  isAdministrator,
  logSettings,
  Refusal,
  type Context,
  type Handlers,
  type PublicContext,
} from '@server/platform';
import { catalogueOf, copiesOf } from './catalogue';
import type { BackupKeeper } from './keeper';
import { knowsOf } from './restore/keep-promises';
import { workSince } from './restore/preview';
import { requireRestorable } from './restore/stages';
import { changeLocks, keyringOf } from './sealing/keyring';
import { unlock } from './sealing/locks';
import { proofOf } from './sealing/sealing';
import { drivesBeside } from './second-place/drives';
import { chooseSecondPlace } from './second-place/second-place';
import { backupFoldersOf, firstFolderIn, readBackupSettings } from './settings';
import { backupsIn, PASSPHRASE_COST, type Shelved } from './shelf';

const OLD_AFTER_MS = 3 * DAY_MS;

/** These change the disk and not the database, so the transaction holds only the audit row. */
function onDisk<Input>(
  work: (input: Input, keeper: BackupKeeper, context: Context) => Promise<void> | void,
): { prepare: (input: Input, context: Context) => Promise<() => Promise<void>> } {
  return {
    async prepare(input, context) {
      await work(input, context.installation.backups, context);
      return () => Promise.resolve();
    },
  };
}

async function shelfOf({ installation, now }: PublicContext): Promise<Shelved[]> {
  return backupsIn(await backupFoldersOf(installation.dataDir), now);
}

function whyNoFolders({ origin, installation }: Context): string | undefined {
  if (installation.isDemo) return '演示不使用这台电脑上的其他文件夹';
  return origin.isLocal ? undefined : '只能在存放数据的那台电脑上更改';
}

export const backupHandlers: Handlers<typeof backups> = {
  async age(_input, { db, epochMs, now, installation: { dataDir, isDemo } }) {
    const { lastGoodTime, lastOffDiskTime, wasLost = false } = await readBackupSettings(dataDir);
    const { founded } = await db
      .selectFrom('department')
      .select((eb) => eb.fn.min('createTime').as('founded'))
      .executeTakeFirstOrThrow();
    const isOld = (time = ''): boolean => time < timestampOf(epochMs - OLD_AFTER_MS) || time > now;
    return {
      lastGoodTime: lastGoodTime ?? null,
      isOld: isOld(lastGoodTime ?? founded),
      lastOffDiskTime: lastOffDiskTime ?? null,
      lacksOffDiskCopy: !isDemo && isOld(lastOffDiskTime),
      wereSettingsLost: !isDemo && wasLost,
    };
  },

  async status(_input, context) {
    const { backups: keeper, dataDir } = context.installation;
    // Read first: once it says that a backup has ended, the list must hold that backup.
    const { activity, failure } = keeper;
    const [{ folder }, keyring] = [await readBackupSettings(dataDir), await keyringOf(dataDir)];
    return {
      firstFolder: firstFolderIn(dataDir),
      folder: folder ?? firstFolderIn(dataDir),
      isDefaultFolder: !folder,
      mayChooseFolder: !whyNoFolders(context),
      isEncrypted: Boolean(keyring.passphrase),
      hasRecoveryCode: Boolean(keyring.recoveryCode),
      recoveryCodeId: keyring.recoveryCode ? proofOf(keyring.recoveryCode) : null,
      maySetRecoveryCode: await isAdministrator(context.db, context.caller.id),
      activity,
      failure,
      backups: await catalogueOf(await shelfOf(context), dataDir),
    };
  },

  drives: (_input, context) =>
    whyNoFolders(context) ? Promise.resolve([]) : drivesBeside(context.installation.dataDir),

  start: onDisk((_input, keeper) => void keeper.backUp('manual')),

  chooseFolder: {
    async prepare({ folder }, context) {
      const obstacle = whyNoFolders(context);
      if (obstacle) throw Refusal.at('folder', obstacle);
      const old = await chooseSecondPlace(context.installation.dataDir, folder);
      context.installation.backups.backUpSoon();
      return (inside) =>
        logSettings(inside, { backupFolder: old }, { backupFolder: folder }).then(() => null);
    },
  },

  setRecoveryCode: {
    async prepare({ recoveryCode }, { db, caller, installation }) {
      if (!(await isAdministrator(db, caller.id)))
        throw new Refusal('恢复码可以重置管理员的密码，只有不会到期的总部管理员可以生成');
      // It is far too long to guess, however quick each try.
      const hash = await hashPassword(recoveryCode, BRIEF_COST);
      await changeLocks(installation.dataDir, { recoveryCode: hash });
      installation.backups.backUpSoon();
      return () => Promise.resolve({ recoveryCodeId: proofOf(hash) });
    },
  },

  encrypt: onDisk(async ({ password }, _keeper, { installation }) => {
    const passphrase = await hashPassword(password, PASSPHRASE_COST);
    await changeLocks(installation.dataDir, { passphrase });
  }),

  stopEncrypting: onDisk(async (_input, _keeper, { installation }) => {
    await changeLocks(installation.dataDir, { passphrase: undefined });
  }),

  async previewRestore({ id }, context) {
    const shelved = await shelfOf(context);
    const [backup] = copiesOf(id, shelved);
    // One that a wrong clock dated is at least as new as the backup before it.
    const dated = shelved
      .slice(shelved.indexOf(backup))
      .find((old) => old.createTime <= context.now);
    return {
      ...(await workSince(context.db, dated?.createTime ?? '')),
      startsSeries: !knowsOf(backup, await readBackupSettings(context.installation.dataDir)),
    };
  },

  restore: {
    async job({ id, password }, { outside, commit }) {
      const { installation, caller, origin } = outside;
      installation.backups.refuseIfBusy();
      const copies = copiesOf(id, await shelfOf(outside));
      if (copies[0].reason === 'damaged') throw new Refusal('这是损坏的数据，只留作修复之用');
      requireRestorable(copies[0], installation);
      const opened = await unlock(copies[0], installation.dataDir, password);
      // Logged first: once the restore has begun, nothing more is written.
      await commit(() => Promise.resolve());
      const by = { userId: caller.id, name: caller.username, address: origin.address };
      void installation.backups.restore({ copies, opened, by });
    },
  },
};
