import axios from 'axios';
import { BROWSER_HEADER, Code, limits, pushUrl, SHOWN_HEADER, UserInfo, z } from '@shared/platform';
import type { SendEvent } from '@shared/host/bridge';
import { createClient, type Client, type Vault } from '@shared/host/client';
import { InboxWatch } from '@shared/host/inbox-watch';
import { onStoredElsewhere, readStored, writeStored } from './local-storage';

const LOGIN_KEY = 'User-Info';
const StoredLogin = z.object({ user: UserInfo, expiresAt: z.number() });

const describe = (user: UserInfo | null): string | undefined =>
  user ? [user.id, user.orgCode].join(' ').trim() : undefined;

/**
 * Who is signed in, and their push socket. The token itself is a cookie that the page never sees.
 * Every tab shares it, so each follows what the others do with it.
 */
export class BrowserLogin implements Vault {
  /** Called when a login begins or ends. */
  onChange = (): void => undefined;
  readonly #send: SendEvent;
  /** As this tab shows it. */
  #shown: UserInfo | null = null;
  #watch: InboxWatch | undefined;

  constructor(send: SendEvent) {
    this.#send = send;
    this.#follow();
    onStoredElsewhere(LOGIN_KEY, () => this.#catchUp());
  }

  readonly request: Client = async (endpoint, input) => {
    const shown = describe(this.#shown);
    const http = axios.create({ headers: { [BROWSER_HEADER]: '1', [SHOWN_HEADER]: shown } });
    const reply = await createClient(http, this)(endpoint, input);
    if (reply.body?.code === Code.staleLogin) {
      this.#store(UserInfo.parse(reply.body.result));
      this.#catchUp();
    }
    return reply;
  };

  get isPushOpen(): boolean {
    return this.#watch?.isOpen ?? false;
  }

  user(): UserInfo | null {
    const login = readStored(LOGIN_KEY, StoredLogin);
    return login && login.expiresAt > Date.now() ? login.user : null;
  }

  token(): undefined {
    return undefined;
  }

  open(_token: undefined, user: UserInfo): Promise<void> {
    writeStored(LOGIN_KEY, { user, expiresAt: Date.now() + limits.loginLifeMs });
    return Promise.resolve(this.#follow());
  }

  update(user: UserInfo): void {
    this.#store(user);
    this.#shown = user;
  }

  clear(): void {
    localStorage.removeItem(LOGIN_KEY);
    this.#follow();
  }

  #store(user: UserInfo): void {
    const expiresAt = Date.now() + limits.loginLifeMs;
    writeStored(LOGIN_KEY, { expiresAt, ...readStored(LOGIN_KEY, StoredLogin), user });
  }

  #catchUp(): void {
    const before = describe(this.#shown);
    this.#follow();
    if (describe(this.#shown) !== before) this.#send('loginChanged', this.#shown);
  }

  #follow(): void {
    const user = this.user();
    const isOtherUser = user?.id !== this.#shown?.id;
    this.#shown = user;
    if (isOtherUser) this.onChange();
    this.#watch?.stop();
    this.#watch = user
      ? new InboxWatch({
          request: this.request,
          openSocket: () => Promise.resolve(new WebSocket(pushUrl(location.origin, user.id))),
          onUnread: () => this.#send('inboxChanged'),
          onSeatsChanged: (classId) => this.#send('seatsChanged', classId),
          onChanged: (topics) => this.#send('changedElsewhere', topics),
          onLocked: () => this.#send('lock'),
          onLoginEnded: (how) => this.#send('loginEnded', how),
        })
      : undefined;
  }
}
