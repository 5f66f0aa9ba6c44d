import { readFileSync } from 'node:fs';
import { app, Menu, nativeImage, Tray, type NativeImage } from 'electron';
import { PRODUCT_NAME } from '@shared/product';
import plainIcon from '../../resources/tray.png?asset';
import templateIcon from '../../resources/tray-template.png?asset';
import unreadIcon from '../../resources/tray-unread.png?asset';
import type { MainWindow } from './main-window';

const isMac = process.platform === 'darwin';

/** The macOS menu bar tints a template itself, and shows the count as text beside it. */
function iconFor(hasUnread: boolean): NativeImage {
  const file = isMac ? templateIcon : hasUnread ? unreadIcon : plainIcon;
  const image = nativeImage.createFromBuffer(readFileSync(file), { scaleFactor: 2 });
  image.setTemplateImage(isMac);
  return image;
}

export class DeskTray {
  readonly #tray = new Tray(iconFor(false));
  readonly #window: MainWindow;

  constructor(window: MainWindow) {
    this.#window = window;
    if (!isMac) this.#tray.on('click', () => window.show());
    this.show(null);
  }

  /** Null when nobody is signed in. */
  show(login: { name: string; unread: number } | null): void {
    const window = this.#window;
    const unread = login?.unread ?? 0;
    const inbox = unread > 0 ? `${unread} 条未读消息` : '没有未读消息';
    const state = login ? `${login.name}，${inbox}` : '未登录，收不到公告';

    this.#tray.setImage(iconFor(unread > 0));
    this.#tray.setToolTip(`${PRODUCT_NAME}：${state}`);
    if (isMac) this.#tray.setTitle(unread > 0 ? String(unread) : '');
    app.setBadgeCount(unread);
    const whenSignedIn = [
      { label: inbox, click: () => window.showAnd('openInbox', null) },
      { label: '锁屏', click: () => window.send('lock') },
    ];
    this.#tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: `打开${PRODUCT_NAME}`, click: () => window.show() },
        ...(login ? whenSignedIn : [{ label: state, enabled: false }]),
        { type: 'separator' },
        { label: '退出', click: () => app.quit() },
      ]),
    );
  }
}
