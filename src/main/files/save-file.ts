import { randomUUID } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname, extname, join } from 'node:path';
import { app, dialog, shell, type BrowserWindow } from 'electron';
import type { Reply } from '@shared/platform';
import type { Outcome, Saving } from '@shared/host/bridge';
import { log } from '../log';

const IN_USE = '文件正被其他程序打开，或没有写入权限。请关闭它，或换一个位置';
const REASONS: Record<string, string> = {
  ENOSPC: '磁盘空间不足',
  EBUSY: IN_USE,
  EPERM: IN_USE,
  EACCES: IN_USE,
  ENOENT: '所选文件夹不存在',
};

// Opening any other kind of file could run it.
const DOCUMENT = /\.(xlsx?|csv|pdf|docx?|pptx?|txt|png|jpe?g|gif|webp|bmp|mp3|mp4)$/i;

let lastFolder: string | undefined;
const savedPaths = new Map<string, string>();

/** Asks where, then writes the file whole or not at all. `content` may give the server's refusal instead. */
export async function saveFile(
  parent: BrowserWindow,
  name: string,
  content: () => Promise<Uint8Array | Reply>,
): Promise<Saving> {
  const safeName = name.replace(/[\\/:*?"<>|\p{Cc}]/gu, '_');
  const extension = extname(safeName).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(parent, {
    defaultPath: join(lastFolder ?? app.getPath('documents'), safeName),
    filters: extension
      ? [{ name: `${extension.toUpperCase()} 文件`, extensions: [extension] }]
      : [],
  });
  if (canceled) return { status: 'cancelled' };
  lastFolder = dirname(filePath);

  const partial = `${filePath}.${process.pid}.part`;
  try {
    const bytes = await content();
    if (!(bytes instanceof Uint8Array)) return { status: 'refused', reply: bytes };
    await writeFile(partial, bytes, { flush: true });
    await rename(partial, filePath);
  } catch (error) {
    log.error('A file could not be saved', error);
    await rm(partial, { force: true }).catch(() => log.warn('Left behind:', partial));
    const { code = '' } = error as NodeJS.ErrnoException;
    return { status: 'failed', reason: `保存失败：${REASONS[code] ?? '详情见日志'}` };
  }
  const fileId = randomUUID();
  savedPaths.set(fileId, filePath);
  return { status: 'saved', fileId };
}

export async function openSavedFile(fileId: string, inFolder: boolean): Promise<Outcome<'opened'>> {
  const path = savedPaths.get(fileId);
  const failed = {
    status: 'failed',
    reason: '打不开这个文件：它已被移走，或者电脑上没有能打开它的程序',
  } as const;
  if (!path) return failed;
  if (!inFolder && DOCUMENT.test(path))
    return (await shell.openPath(path)) ? failed : { status: 'opened' };
  shell.showItemInFolder(path);
  return { status: 'opened' };
}
