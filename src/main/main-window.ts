import { join } from 'node:path';
import { app, BrowserWindow, dialog } from 'electron';
import type { HostEvent, Incident } from '@shared/bridge';
import { PRODUCT_NAME } from '@shared/product';
import icon from '../../resources/icon.png?asset';
import { log } from './log';
import { isOwnPage, pagesOrigin } from './pages';
import { lastPlacement, rememberPlacement } from './window-placement';

// A page that dies again this soon is probably the cause, so the next try starts from home.
const CRASH_LOOP_MS = 10_000;

export class MainWindow {
  readonly native: BrowserWindow;
  hasUnsavedInput = false;
  #incidents: Incident[] = [];
  #lastCrashAt = 0;

  constructor() {
    const { bounds, isMaximized } = lastPlacement();
    this.native = new BrowserWindow({
      ...bounds,
      minWidth: 360,
      minHeight: 480,
      title: PRODUCT_NAME,
      icon,
      backgroundColor: '#f3f5f8',
      autoHideMenuBar: true,
      webPreferences: {
        preload: join(import.meta.dirname, '../preload/index.cjs'),
        sandbox: true,
        contextIsolation: true,
        spellcheck: false,
      },
    });
    if (isMaximized) this.native.maximize();
    rememberPlacement(this.native);

    this.native.on('close', (event) => {
      if (!this.hasUnsavedInput) return;
      event.preventDefault();
      this.show();
      this.send('quitRequested');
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

  send(event: HostEvent): void {
    if (!this.native.isDestroyed()) this.native.webContents.send(event);
  }

  report(incident: Incident): void {
    this.#incidents.push(incident);
    this.send('incident');
  }

  takeIncidents(): Incident[] {
    return this.#incidents.splice(0);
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
