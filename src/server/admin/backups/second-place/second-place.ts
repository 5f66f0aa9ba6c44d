import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rmdir } from 'node:fs/promises';
import { isAbsolute, join, relative } from 'node:path';
import { OWNER_ONLY, Refusal } from '@server/platform';
import { changeBackupSettings, readBackupSettings } from '../settings';
import { drivesBeside } from './drives';

async function requireUsable(folder: string, dataDir: string): Promise<void> {
  if (!isAbsolute(folder)) throw Refusal.at('folder', '请填写完整的路径');
  const fromData = relative(dataDir, folder);
  if (!fromData.startsWith('..') && !isAbsolute(fromData))
    throw Refusal.at('folder', '请选择数据文件夹以外的位置');
  // Any other that is missing may stand for a drive that is not plugged in.
  if (!existsSync(folder) && (await drivesBeside(dataDir)).some((own) => own.folder === folder))
    await mkdir(folder, OWNER_ONLY);
  await mkdtemp(join(folder, 'campus-desk-')).then(rmdir, () => {
    throw Refusal.at('folder', '这个文件夹不存在，或者不能写入');
  });
}

/** Gives the place that it replaces. */
export async function chooseSecondPlace(
  dataDir: string,
  folder?: string | null,
): Promise<string | undefined> {
  if (folder) await requireUsable(folder, dataDir);
  const { folder: old } = await readBackupSettings(dataDir);
  await changeBackupSettings(dataDir, {
    folder: folder ?? undefined,
    wasLost: undefined,
    ...(folder !== old && { lastSecondTime: undefined, lastOffDiskTime: undefined }),
  });
  return old;
}
