import { labelOf, labels, type UserInfo } from '@shared/platform';
import { freshNotices, unreadCountOf, type Unread } from '@shared/admin';
import { InboxWatch, type LoginEnd } from '@shared/host/inbox-watch';
import type { ServerConnection } from '../connection/connection';
import type { TokenVault } from '../login/vault';
import { store } from '../store';
import type { MainWindow } from '../window/main-window';
import { DeskTray } from '../window/tray';
import { notify } from './notify';

const MOST_ALERTS_AT_ONCE = 3;

/** Follows whoever is signed in, window or no window, and speaks through the tray and the system. */
export class Alerts {
  readonly #window: MainWindow;
  readonly #connection: ServerConnection;
  readonly #vault: TokenVault;
  readonly #tray: DeskTray;
  readonly #onChanged: () => void;
  #watch: InboxWatch | undefined;

  constructor(
    window: MainWindow,
    connection: ServerConnection,
    vault: TokenVault,
    onChanged: () => void,
  ) {
    this.#onChanged = onChanged;
    this.#window = window;
    this.#connection = connection;
    this.#vault = vault;
    this.#tray = new DeskTray(window);
    vault.onChange(() => this.#follow());
    this.#follow();
  }

  get isPushOpen(): boolean {
    return this.#watch?.isOpen ?? false;
  }

  stop(): void {
    this.#watch?.stop();
    this.#watch = undefined;
  }

  #follow(): void {
    const user = this.#vault.user();
    this.stop();
    this.#tray.show(user && { name: user.realname, unread: 0 });
    if (!user) return;
    this.#watch = new InboxWatch({
      request: this.#connection.request,
      openSocket: () => this.#connection.openPushSocket(user.id),
      onUnread: (unread) => this.#announce(user, unread),
      onSeatsChanged: (classId) => this.#window.send('seatsChanged', classId),
      onChanged: (topics) => {
        this.#onChanged();
        this.#window.send('changedElsewhere', topics);
      },
      onLocked: () => this.#showLocked(user),
      onWithheld: () => this.#announceWithheld(),
      onLoginEnded: (how) => this.#warnOfEnd(how),
    });
  }

  #announce(user: UserInfo, unread: Unread): void {
    const window = this.#window;
    const count = unreadCountOf(unread);
    this.#tray.show({ name: user.realname, unread: count });
    window.send('inboxChanged');

    const marks = store.get('alerted');
    const { fresh, mark } = freshNotices(unread, marks[user.id]);
    if (fresh.length === 0) return;
    store.set('alerted', { ...marks, [user.id]: mark });
    if (fresh.length > MOST_ALERTS_AT_ONCE) {
      const onClick = (): void => window.showAnd('openInbox', null);
      return void notify({ title: `您有 ${count} 条未读消息`, body: '点击查看', onClick });
    }
    for (const { id, titile, priority, msgCategory } of fresh) {
      void notify({
        title: titile,
        body: `${labelOf(labels.priority, priority)}${labelOf(labels.msgCategory, msgCategory)}，点击查看`,
        isUrgent: priority === 'H',
        onClick: () => window.showAnd('openInbox', id),
      });
    }
  }

  #showLocked({ realname }: UserInfo): void {
    this.#tray.show({ name: realname, unread: 0, isLocked: true });
    this.#window.send('lock');
  }

  #announceWithheld(): void {
    void notify({
      title: '您有新消息',
      body: '解锁后可以查看',
      onClick: () => this.#window.show(),
    });
  }

  #warnOfEnd(how: LoginEnd): void {
    this.#vault.clear();
    this.#window.send('loginEnded', how);
    void notify({
      title: '登录已失效',
      body: '重新登录之前，这台电脑收不到公告。',
      isUrgent: true,
      onClick: () => this.#window.show(),
    });
  }
}
