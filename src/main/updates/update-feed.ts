import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import type { AppUpdater } from 'electron-updater';
import { isSafeForUpdates } from '@shared/host/update-feed';
import { log } from '../log';

const OVERRIDE_FILE = 'update-feed.txt';

const UNFIT =
  '下载到的文件可能已损坏或被改动，已经删除，没有安装。请稍后再试；仍然如此请告诉管理员。';
const NOT_A_FEED = '更新地址上没有可用的版本信息，请告诉管理员。';

/** By the code of electron-updater's error. */
const FAILURES: Record<string, string> = {
  ERR_CHECKSUM_MISMATCH: `安装包校验不通过。${UNFIT}`,
  ERR_UPDATER_INVALID_SIGNATURE: `安装包的签名不对。${UNFIT}`,
  ERR_UPDATER_CHANNEL_FILE_NOT_FOUND: NOT_A_FEED,
  ERR_UPDATER_INVALID_UPDATE_INFO: NOT_A_FEED,
  ERR_UPDATER_INVALID_VERSION: NOT_A_FEED,
  ERR_UPDATER_NO_CHECKSUM: NOT_A_FEED,
  ERR_UPDATER_NO_FILES_PROVIDED: NOT_A_FEED,
  ENOSPC: '磁盘已满，请清理后再试。',
};

export function explainFailure(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return FAILURES[code] ?? '连不上更新服务器，或下载没有完成。请检查网络后再试，详情见日志。';
}

/** The operator's address, or else the one given to the build. Empty when there is none. */
function feedAddress(): string {
  const override = join(app.getPath('userData'), OVERRIDE_FILE);
  if (existsSync(override)) return readFileSync(override, 'utf8').trim();
  const manifest = readFileSync(join(app.getAppPath(), 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { updateFeed?: string }).updateFeed ?? '';
}

/** The updater, aimed at this desk's feed; or why there can be no updates. */
export async function openFeed(): Promise<AppUpdater | { obstacle: string }> {
  const url = feedAddress();
  if (!url) return { obstacle: '尚未设置更新地址，程序不会自动更新。需要新版本请联系管理员。' };
  if (!isSafeForUpdates(url))
    return { obstacle: `更新地址必须是 https:// 开头的网址，请管理员检查 ${OVERRIDE_FILE}。` };

  // Loaded late, so that it costs the start nothing. Its updater is a getter on the default export.
  const { autoUpdater } = (await import('electron-updater')).default;
  autoUpdater.logger = log;
  if (!autoUpdater.isUpdaterActive())
    return { obstacle: '这份程序不是用安装包安装的，不能自动更新。' };

  autoUpdater.autoDownload = false;
  autoUpdater.autoInstallOnAppQuit = false;
  autoUpdater.disableWebInstaller = true;
  autoUpdater.setFeedURL({ provider: 'generic', url });
  // A feed may redirect, or name its files by addresses of their own.
  autoUpdater.netSession.webRequest.onBeforeRequest((request, answer) =>
    answer({ cancel: !isSafeForUpdates(request.url) }),
  );
  return autoUpdater;
}
