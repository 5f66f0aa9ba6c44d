// Restoring where no server runs and nobody can sign in: over damaged data, or on a new computer.
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import type { RescueAnswer, RescueRequest } from '@shared/embedded';
import { sqliteFileIn } from '../db/sqlite';
import { countIn } from '../db/sqlite-check';
import { OWNER_ONLY } from '../files/disk';
import { Refusal } from '../refusal';
import { isDamaged } from './before-start';
import { reasonOf } from './failures';
import { stageRestore, unlock } from './restore';
import { defaultFolderIn, readBackupSettings } from './settings';
import { backupsIn, describe } from './shelf';

async function holdsOrganisation(dataDir: string): Promise<boolean> {
  const file = sqliteFileIn(dataDir);
  return existsSync(file) && !(await isDamaged(dataDir)) && countIn(file, 'account') > 0;
}

export async function rescue(
  dataDir: string,
  { restore, ...request }: RescueRequest,
): Promise<RescueAnswer> {
  const folder =
    request.folder ?? (await readBackupSettings(dataDir)).folder ?? defaultFolderIn(dataDir);
  const shelved = await backupsIn(folder);
  const answer = { folder, backups: shelved.map(describe) };
  if (!restore) return answer;
  try {
    if (await holdsOrganisation(dataDir))
      throw new Refusal('这台电脑上已有机构的数据。请由管理员登录后，在“备份与恢复”中恢复');
    const backup = shelved.find((found) => describe(found).id === restore.id);
    if (!backup) throw new Refusal('找不到这份备份');
    await mkdir(dataDir, OWNER_ONLY);
    await stageRestore(dataDir, backup, await unlock(backup, restore.password));
    return answer;
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    return { ...answer, failure: reasonOf(error) };
  }
}
