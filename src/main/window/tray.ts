import { app, Menu, Tray } from 'electron';
import { PRODUCT_NAME } from '@shared/platform';
import plainIco from '../../../resources/tray/plain.ico?asset';
import plainPng from '../../../resources/tray/plain.png?asset';
// Electron knows a template by this name, and finds the @2x file beside it.
import templateImage from '../../../resources/tray/plainTemplate.png?asset';
import unreadIco from '../../../resources/tray/unread.ico?asset';
import unreadPng from '../../../resources/tray/unread.png?asset';
import type { MainWindow } from './main-window';

const isMac = process.platform === 'darwin';

/** The macOS menu bar tints a template itself, and shows the count as text beside it. */
function iconFor(hasUnread: boolean): string {
  if (isMac) return templateImage;
  if (process.platform === 'win32') return hasUnread ? unreadIco : plainIco;
  return hasUnread ? unreadPng : plainPng;
}

interface Shown {
  name: string;
  unread: number;
  /** Families' requests that wait for this user. */
  requests?: number;
  isLocked?: boolean;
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
  show(login: Shown | null): void {
    const window = this.#window;
    const { unread = 0, requests = 0 } = login ?? {};
    const count = unread > 0 ? `${unread} 条未读消息` : '没有未读消息';
    const inbox = login?.isLocked ? '已锁屏，解锁后查看消息' : count;
    const asked = requests > 0 ? [`${requests} 条家长申请待处理`] : [];
    const state = login ? [login.name, inbox, ...asked].join('，') : '未登录，收不到公告';
    const total = unread + requests;

    this.#tray.setImage(iconFor(total > 0));
    this.#tray.setToolTip(`${PRODUCT_NAME}：${state}`);
    if (isMac) this.#tray.setTitle(total > 0 ? String(total) : '');
    app.setBadgeCount(total);
    const whenSignedIn = [
      { label: inbox, click: () => window.showAnd('openInbox', null) },
      ...asked.map((label) => ({ label, click: () => window.showAnd('openFamilyRequests') })),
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
