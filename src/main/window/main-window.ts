import { join } from 'node:path';
import { app, BrowserWindow, dialog } from 'electron';
import { PRODUCT_NAME } from '@shared/platform';
import { channelInputs, type Incident, type SendEvent } from '@shared/host/bridge';
import icon from '../../../resources/icon.png?asset';
import { notify } from '../alerts/notify';
import { log } from '../log';
import { store } from '../store';
import { isOwnPage, pagesOrigin } from './pages';
import { isSharing } from './stop-guard';
import { lastPlacement, rememberPlacement } from './window-placement';

// A page that dies again this soon is probably the cause, so the next try starts from home.
const CRASH_LOOP_MS = 10_000;

export class MainWindow {
  readonly native: BrowserWindow;
  hasUnsavedInput = false;
  #incidents: Incident[] = [];
  #lastCrashAt = 0;
  #isQuitting = false;

  constructor({ isShown }: { isShown: boolean }) {
    const { bounds, isMaximized } = lastPlacement();
    this.native = new BrowserWindow({
      ...bounds,
      show: isShown,
      minWidth: 360,
      minHeight: 480,
      title: PRODUCT_NAME,
      icon,
      backgroundColor: '#f3f5f8',
      autoHideMenuBar: true,
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/index.cjs'),
        additionalArguments: [`--channels=${Object.keys(channelInputs).join()}`],
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
      },
    });
    // Maximising would also show it.
    if (isMaximized && isShown) this.native.maximize();
    else if (isMaximized) this.native.once('show', () => this.native.maximize());
    rememberPlacement(this.native);

    app.on('before-quit', (event) => (this.#isQuitting = !event.defaultPrevented));
    this.native.on('close', (event) => {
      const goesToTray = !this.#isQuitting && (store.get('staysInTray') || isSharing());
      if (!goesToTray && !this.hasUnsavedInput) return;
      event.preventDefault();
      this.#isQuitting = false;
      if (goesToTray) this.#hide();
      else this.showAnd('quitRequested');
    });
    this.native.on('closed', () => app.quit());
    this.native.on('unresponsive', () => void this.#offerRestart());
    this.native.webContents.on('render-process-gone', (_event, { reason }) =>
      this.#recover(reason),
    );
  }

  load(url = `${pagesOrigin}/`): void {
    this.native.loadURL(url).catch((error: unknown) => log.error('The page did not load', error));
  }

  show(): void {
    if (this.native.isMinimized()) this.native.restore();
    this.native.show();
  }

  readonly send: SendEvent = (event, detail) => {
    if (!this.native.isDestroyed()) this.native.webContents.send(event, detail);
  };

  readonly showAnd: SendEvent = (event, detail) => {
    this.show();
    this.send(event, detail);
  };

  report(incident: Incident): void {
    this.#incidents.push(incident);
    this.send('incident');
  }

  takeIncidents(): Incident[] {
    return this.#incidents.splice(0);
  }

  #hide(): void {
    // On macOS, hiding a full-screen window would leave its black space behind.
    if (process.platform === 'darwin' && this.native.isFullScreen()) app.hide();
    else this.native.hide();
    if (store.get('hasExplainedTray')) return;
    store.set('hasExplainedTray', true);
    void notify({
      title: `${PRODUCT_NAME}仍在运行`,
      body: '有公告时会提醒您。要完全退出，请用托盘图标的菜单。',
      onClick: () => this.show(),
    });
  }

  #recover(reason: string): void {
    if (reason === 'clean-exit') return;
    log.error(`The page's process ended (${reason}); restarting it`);
    const isLooping = Date.now() - this.#lastCrashAt < CRASH_LOOP_MS;
    this.#lastCrashAt = Date.now();
    this.hasUnsavedInput = false;
    this.#incidents.push('rendererRestarted');
    const url = this.native.webContents.getURL();
    // Chromium cannot navigate from inside its own crash notification.
    setTimeout(
      () => this.load(!isLooping && isOwnPage(url) ? url : undefined),
      isLooping ? 1000 : 0,
    );
  }

  async #offerRestart(): Promise<void> {
    const { response } = await dialog.showMessageBox(this.native, {
      type: 'warning',
      message: '界面暂时没有响应',
      detail: '重新载入会丢失尚未保存的输入，已保存的数据不受影响。',
      buttons: ['继续等待', '重新载入'],
      cancelId: 0,
    });
    if (response === 1) this.native.webContents.forcefullyCrashRenderer();
  }
}
