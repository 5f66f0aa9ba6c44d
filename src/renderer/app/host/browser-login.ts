import axios from 'axios';
import { z } from '@shared/zod';
import type { SendEvent } from '@shared/bridge';
import { createClient, type Vault } from '@shared/client';
import { BROWSER_HEADER } from '@shared/contract/envelope';
import { UserInfo } from '@shared/contract/session';
import { InboxWatch } from '@shared/inbox-watch';
import { limits } from '@shared/limits';
import { pushUrl } from '@shared/push';
import { readStored, writeStored } from './local-storage';

const LOGIN_KEY = 'User-Info';
const StoredLogin = z.object({ user: UserInfo, expiresAt: z.number() });

/** Who is signed in, and their push socket. The token itself is a cookie that the page never sees. */
export class BrowserLogin implements Vault {
  readonly request = createClient(axios.create({ headers: { [BROWSER_HEADER]: '1' } }), this);
  /** Called when a login begins or ends. */
  onChange = (): void => undefined;
  readonly #send: SendEvent;
  #watch: InboxWatch | undefined;

  constructor(send: SendEvent) {
    this.#send = send;
    this.#follow();
  }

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
    writeStored(LOGIN_KEY, { ...readStored(LOGIN_KEY, StoredLogin), user });
  }

  clear(): void {
    localStorage.removeItem(LOGIN_KEY);
    this.#follow();
  }

  #follow(): void {
    this.onChange();
    this.#watch?.stop();
    const userId = this.user()?.id;
    this.#watch = userId
      ? new InboxWatch({
          request: this.request,
          openSocket: () => Promise.resolve(new WebSocket(pushUrl(location.origin, userId))),
          onUnread: () => this.#send('inboxChanged'),
          onSeatsChanged: (classId) => this.#send('seatsChanged', classId),
          onChanged: (topics) => this.#send('changedElsewhere', topics),
          onLoginEnded: (how) => this.#send('loginEnded', how),
        })
      : undefined;
  }
}
