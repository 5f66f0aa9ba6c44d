import { mkdtemp, rmdir } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import type { backups } from '@shared/contract/backups';
import { DAY_MS, timestampOf } from '@shared/time';
import type { Context, Handlers } from '../http/handler';
import { Refusal } from '../refusal';
import type { BackupKeeper } from './keeper';
import { unlock } from './restore';
import { secretOf } from './sealing';
import { changeBackupSettings, defaultFolderIn, readBackupSettings } from './settings';
import { backupsIn, describe } from './shelf';

const OLD_AFTER_MS = 3 * DAY_MS;

async function folderOf(dataDir: string): Promise<string> {
  return (await readBackupSettings(dataDir)).folder ?? defaultFolderIn(dataDir);
}

/** These change the disk and not the database, so the transaction holds only the audit row. */
function onDisk<Input>(
  work: (input: Input, keeper: BackupKeeper, context: Context) => Promise<void> | void,
): { prepare: (input: Input, context: Context) => Promise<() => Promise<null>> } {
  return {
    async prepare(input, context) {
      const keeper = context.installation.backups;
      if (!keeper) throw new Refusal('数据在 PostgreSQL 中，请用它自己的工具备份和恢复');
      await work(input, keeper, context);
      return () => Promise.resolve(null);
    },
  };
}

async function requireUsable(folder: string, dataDir: string): Promise<void> {
  if (!isAbsolute(folder)) throw Refusal.at('folder', '请填写完整的路径');
  const fromData = relative(dataDir, folder);
  if (!fromData.startsWith('..') && !isAbsolute(fromData))
    throw Refusal.at('folder', '请选择数据文件夹以外的位置');
  await mkdtemp(join(folder, 'campus-desk-')).then(rmdir, () => {
    throw Refusal.at('folder', '这个文件夹不存在，或者不能写入');
  });
}

export const backupHandlers: Handlers<typeof backups> = {
  async age(_input, { db, epochMs, installation }) {
    if (!installation.backups) return { lastGoodTime: null, isOld: false };
    const { lastGoodTime = null } = await readBackupSettings(installation.dataDir);
    const { founded } = await db
      .selectFrom('department')
      .select((eb) => eb.fn.min('createTime').as('founded'))
      .executeTakeFirstOrThrow();
    return { lastGoodTime, isOld: (lastGoodTime ?? founded) < timestampOf(epochMs - OLD_AFTER_MS) };
  },

  async status(_input, { origin, installation: { backups: keeper, dataDir } }) {
    if (!keeper) return null;
    // Read first: once it says that a backup has ended, the list must hold that backup.
    const { activity, failure } = keeper;
    const [settings, folder] = [await readBackupSettings(dataDir), await folderOf(dataDir)];
    return {
      folder,
      isDefaultFolder: !settings.folder,
      mayChooseFolder: origin.isLocal,
      isEncrypted: Boolean(settings.secret),
      activity,
      failure,
      backups: (await backupsIn(folder)).map(describe),
    };
  },

  start: onDisk((_input, keeper) => void keeper.backUp('manual')),

  chooseFolder: onDisk(async ({ folder }, keeper, { origin, installation: { dataDir } }) => {
    if (!origin.isLocal) throw Refusal.at('folder', '只能在存放数据的那台电脑上更改');
    keeper.refuseIfBusy();
    if (folder) await requireUsable(folder, dataDir);
    await changeBackupSettings(dataDir, { folder: folder ?? undefined });
    void keeper.backUp('manual');
  }),

  encrypt: onDisk(async ({ password }, _keeper, { installation }) => {
    await changeBackupSettings(installation.dataDir, { secret: await secretOf(password) });
  }),

  stopEncrypting: onDisk(async (_input, _keeper, { installation }) => {
    await changeBackupSettings(installation.dataDir, { secret: undefined });
  }),

  restore: onDisk(async ({ id, password }, keeper, { installation }) => {
    const shelved = await backupsIn(await folderOf(installation.dataDir));
    const backup = shelved.find((found) => describe(found).id === id);
    if (!backup) throw new Refusal('找不到这份备份');
    void keeper.restore(backup, await unlock(backup, password));
  }),
};
