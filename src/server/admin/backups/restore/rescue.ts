// Restoring where no server runs and nobody can sign in: over damaged data, or on a new computer.
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { timestampOf } from '@shared/platform';
import type { RescueAnswer, RescueRequest } from '@shared/host/embedded';
import { countIn, OWNER_ONLY, Refusal, sqliteFileIn } from '@server/platform';
import { isDamaged, requireRightDatabase } from '../before-start';
import { catalogueOf, copiesOf } from '../catalogue';
import { reasonOf } from '../failures';
import { unlock } from '../sealing/locks';
import { backupFoldersOf } from '../settings';
import { backupsIn } from '../shelf';
import { requireRestorable, stageRestore } from './stages';

export const AT_THE_COMPUTER = { name: '存放数据的电脑上的人，未登录', address: 'console' };

async function holdsOrganisation(dataDir: string): Promise<boolean> {
  const file = sqliteFileIn(dataDir);
  return existsSync(file) && !(await isDamaged(dataDir)) && countIn(file, 'account') > 0;
}

export async function rescue(
  dataDir: string,
  { restore, folder }: RescueRequest,
): Promise<RescueAnswer> {
  const now = timestampOf(Date.now());
  await mkdir(dataDir, OWNER_ONLY);
  const folders = folder ? [folder] : await backupFoldersOf(dataDir);
  const shelved = (await backupsIn(folders, now)).filter(({ reason }) => reason !== 'damaged');
  const answer = { folder: folders.join('、'), backups: await catalogueOf(shelved, dataDir) };
  if (!restore) return answer;
  try {
    if (await holdsOrganisation(dataDir))
      throw new Refusal('这台电脑上已有机构的数据。请由管理员登录后，在“备份与恢复”中恢复');
    await requireRightDatabase({ dataDir });
    const copies = copiesOf(restore.id, shelved);
    requireRestorable(copies[0], { dataDir });
    const opened = await unlock(copies[0], dataDir, restore.password);
    await stageRestore({ dataDir, copies, opened, by: AT_THE_COMPUTER, live: undefined, now });
    return answer;
  } catch (error) {
    if (!(error instanceof Refusal)) console.error(error);
    return { ...answer, failure: reasonOf(error) };
  }
}
