import { labelOf, labels, type UserInfo } from '@shared/platform';
import { freshNotices, unreadCountOf, type Unread } from '@shared/admin';
import { familyRequests, RequestNews } from '@shared/family';
import { InboxWatch, type LoginEnd } from '@shared/host/inbox-watch';
import type { ServerConnection } from '../connection/connection';
import type { TokenVault } from '../login/vault';
import { store } from '../store';
import type { MainWindow } from '../window/main-window';
import { DeskTray } from '../window/tray';
import { MOST_ALERTS_AT_ONCE, notify } from './notify';
import { announceRequests } from './requests';

/** Follows whoever is signed in, window or no window, and speaks through the tray and the system. */
export class Alerts {
  readonly #window: MainWindow;
  readonly #connection: ServerConnection;
  readonly #vault: TokenVault;
  readonly #tray: DeskTray;
  readonly #onChanged: () => void;
  #watch: InboxWatch | undefined;
  #counts = { unread: 0, requests: 0 };
  #latestReading = 0;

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
    this.#forgetCounts();
  }

  #follow(): void {
    const user = this.#vault.user();
    this.stop();
    this.#tray.show(user && { name: user.realname, unread: 0 });
    if (!user) return;
    this.#watch = new InboxWatch({
      request: this.#connection.request,
      openSocket: () => this.#connection.openPushSocket(user.id),
      onUnread: (unread) => {
        this.#announce(user, unread);
        void this.#readRequests(user);
      },
      onSeatsChanged: (classId) => this.#window.send('seatsChanged', classId),
      onChanged: (topics) => {
        this.#onChanged();
        // Another desk may have ended one, by moving its lesson or doing what it asks.
        if (this.#counts.requests > 0) void this.#readRequests(user);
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
    this.#count(user, { unread: count });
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

  async #readRequests(user: UserInfo): Promise<void> {
    const reading = ++this.#latestReading;
    const { body } = await this.#connection.request(familyRequests.news, {});
    const news = RequestNews.safeParse(body?.result).data;
    if (!news || reading !== this.#latestReading) return;
    this.#count(user, { requests: news.pendingCount });
    announceRequests(user.id, news, () => this.#window.showAnd('openFamilyRequests'));
  }

  #count({ realname }: UserInfo, counts: { unread: number } | { requests: number }): void {
    this.#counts = { ...this.#counts, ...counts };
    this.#tray.show({ name: realname, ...this.#counts });
  }

  /** And any reading that is under way. */
  #forgetCounts(): void {
    this.#counts = { unread: 0, requests: 0 };
    this.#latestReading++;
  }

  #showLocked({ realname }: UserInfo): void {
    this.#forgetCounts();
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
