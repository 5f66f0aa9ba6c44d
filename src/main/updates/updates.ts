import { Cron } from 'croner';
import { app, dialog, type MessageBoxOptions } from 'electron';
import type { AppUpdater } from 'electron-updater';
import { PRODUCT_NAME } from '@shared/platform';
import { notify } from '../alerts/notify';
import { log, logFolder } from '../log';
import type { MainWindow } from '../window/main-window';
import { mayStopServer } from '../window/stop-guard';
import { explainFailure, openFeed } from './update-feed';

interface Release {
  version: string;
  updater: AppUpdater;
}

/** Fetches new versions by itself, and installs one only when the user says so. */
export class Updates {
  readonly #window: MainWindow;
  #downloaded: Release | undefined;
  #agreed: Release | undefined;
  #isBusy = false;

  constructor(window: MainWindow) {
    this.#window = window;
  }

  watch(): void {
    // By the wall clock: a timer of a day would stand still while the computer sleeps.
    void new Cron('@daily', () => this.#checkQuietly()).trigger();
  }

  /** For the menu: every outcome gets an answer. */
  async checkNow(): Promise<void> {
    if (this.#downloaded) return this.#offer();
    if (this.#isBusy) return this.#tell('正在检查或下载更新', '有新版本时会提醒您，可以继续工作。');
    let announcement: Promise<void> | undefined;
    const announce = (version: string): void => {
      const detail = '正在后台下载，可以继续工作。下载好后会问您是否安装。';
      announcement = this.#tell(`发现新版本 ${version}`, detail);
    };
    try {
      // A quick download waits for that message to be closed, or the next would pile on it.
      const found = await this.#fetch(announce).finally(() => announcement);
      if (found === 'none') await this.#tell('已是最新版本');
      else if (found === 'downloaded') await this.#offer();
      else await this.#tell('无法检查更新', found.obstacle);
    } catch (error) {
      await this.#tell('更新没有成功', explainFailure(error));
    }
  }

  /** The last step of every quit, once the embedded server has closed its database. */
  finishQuitting(): void {
    if (!this.#agreed) return app.quit();
    const { updater } = this.#agreed;
    updater.once('error', () => {
      dialog.showMessageBoxSync({
        type: 'error',
        title: PRODUCT_NAME,
        message: '新版本没有装上',
        detail: `数据不受影响。请重新打开程序，并把这个文件夹里的日志交给管理员：${logFolder()}`,
        buttons: ['知道了'],
      });
      app.quit();
    });
    // The new version may start before this one has gone.
    app.releaseSingleInstanceLock();
    updater.quitAndInstall();
  }

  /** A notification rather than a dialog, which would take the keys of someone typing. */
  async #checkQuietly(): Promise<void> {
    if (this.#isBusy) return;
    await this.#fetch().catch((error: unknown) => log.warn('No update:', explainFailure(error)));
    if (!this.#downloaded) return;
    const { status } = await notify({
      title: `${PRODUCT_NAME} ${this.#downloaded.version} 已下载`,
      body: '方便时点这里安装。',
      onClick: () => void this.checkNow(),
    });
    if (status === 'failed') await this.#offer();
  }

  async #fetch(
    onFound?: (version: string) => void,
  ): Promise<'none' | 'downloaded' | { obstacle: string }> {
    this.#isBusy = true;
    try {
      const updater = await openFeed();
      if ('obstacle' in updater) return updater;
      const check = await updater.checkForUpdates();
      // It may have been withdrawn or replaced since. If not, it is found in the cache.
      this.#downloaded = undefined;
      if (!check?.isUpdateAvailable) return 'none';
      const { version } = check.updateInfo;
      onFound?.(version);
      await updater.downloadUpdate();
      this.#downloaded = { version, updater };
      return 'downloaded';
    } finally {
      this.#isBusy = false;
    }
  }

  async #offer(): Promise<void> {
    const release = this.#downloaded;
    if (!release) return;
    const choice = await this.#ask({
      message: `新版本 ${release.version} 已下载，现在安装吗？`,
      detail: '程序会退出，装好后重新打开。数据都会保留。',
      buttons: ['以后再说', '退出并安装'],
    });
    if (choice !== 1) return;
    if (this.#window.hasUnsavedInput)
      return this.#tell('还有没保存的内容', '请先保存或关闭，再点“帮助 → 检查更新”安装。');
    if (!(await mayStopServer('update'))) return;
    this.#agreed = release;
    app.quit();
  }

  async #tell(message: string, detail = ''): Promise<void> {
    await this.#ask({ message, detail, buttons: ['知道了'] });
  }

  async #ask({ detail, ...options }: MessageBoxOptions): Promise<number> {
    this.#window.show();
    const { response } = await dialog.showMessageBox(this.#window.native, {
      ...options,
      type: 'info',
      title: '检查更新',
      detail: `${detail}\n\n当前版本 ${app.getVersion()}`.trim(),
      // A stray Enter must not install anything.
      defaultId: 0,
      cancelId: 0,
      noLink: true,
    });
    return response;
  }
}
