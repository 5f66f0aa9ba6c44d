import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';
import type { Outcome } from '@shared/bridge';
import { log } from './log';

const IN_USE = '文件正被其他程序打开，或没有写入权限。请关闭它，或换一个位置';
const REASONS: Record<string, string> = {
  ENOSPC: '磁盘空间不足',
  EBUSY: IN_USE,
  EPERM: IN_USE,
  EACCES: IN_USE,
  ENOENT: '所选文件夹不存在',
};

let lastFolder: string | undefined;

/** Asks where, then writes the file whole or not at all. The page never names a path. */
export async function saveFile(
  parent: BrowserWindow,
  file: { name: string; filter: FileFilter; content: () => Promise<Uint8Array> },
): Promise<Outcome<'saved' | 'cancelled'>> {
  const safeName = file.name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_');
  const { canceled, filePath } = await dialog.showSaveDialog(parent, {
    defaultPath: join(lastFolder ?? app.getPath('documents'), safeName),
    filters: [file.filter],
  });
  if (canceled) return { status: 'cancelled' };
  lastFolder = dirname(filePath);

  const partial = `${filePath}.${process.pid}.part`;
  try {
    await writeFile(partial, await file.content());
    await rename(partial, filePath);
    return { status: 'saved' };
  } catch (error) {
    log.error('A file could not be saved', error);
    await rm(partial, { force: true }).catch(() => log.warn('Left behind:', partial));
    const { code = '' } = error as NodeJS.ErrnoException;
    return { status: 'failed', reason: `保存失败：${REASONS[code] ?? '详情见日志'}` };
  }
}
