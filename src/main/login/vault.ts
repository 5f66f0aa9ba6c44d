import { limits, type UserInfo } from '@shared/platform';
import type { Vault } from '@shared/host/client';
import { log } from '../log';
import { store } from '../store';
import { decrypt, encrypt, hasRealKeyring } from './keyring';

/** The token's only home. On disk it is ciphertext; with no real keyring, it is not on disk at all. */
export class TokenVault implements Vault {
  readonly #listeners: (() => void)[] = [];
  #login: { token: string; user: UserInfo; expiresAt: number } | undefined;

  /** Called when a login begins or ends. */
  onChange(listener: () => void): void {
    this.#listeners.push(listener);
  }

  async restore(): Promise<void> {
    const [sealed, user] = [store.get('Access-Token'), store.get('User-Info')];
    if (!sealed || !user || sealed.expiresAt <= Date.now()) return this.clear();
    try {
      this.#login = { token: await decrypt(sealed.ciphertext), user, expiresAt: sealed.expiresAt };
    } catch (error) {
      log.warn('The stored login cannot be decrypted; asking for a new one', error);
      this.clear();
    }
  }

  token(): string | undefined {
    return this.#login?.token;
  }

  user(): UserInfo | null {
    if (this.#login && this.#login.expiresAt <= Date.now()) this.clear();
    return this.#login?.user ?? null;
  }

  async open(token: string | undefined, user: UserInfo): Promise<void> {
    this.clear();
    if (!token) return;
    const expiresAt = Date.now() + limits.loginLifeMs;
    this.#login = { token, user, expiresAt };
    for (const listener of this.#listeners) listener();
    try {
      if (!(await hasRealKeyring()))
        return log.info('No keyring: the login lasts until the app closes');
      store.set('Access-Token', { ciphertext: await encrypt(token), expiresAt });
      store.set('User-Info', user);
    } catch (error) {
      log.warn('The login could not be stored; it lasts until the app closes', error);
    }
  }

  update(user: UserInfo): void {
    if (this.#login) this.#login.user = user;
    if (store.has('Access-Token')) store.set('User-Info', user);
  }

  clear(): void {
    this.#login = undefined;
    // Each deletion rewrites the file, and a launch without a login comes through here.
    for (const key of ['Access-Token', 'User-Info'] as const) if (store.has(key)) store.delete(key);
    for (const listener of this.#listeners) listener();
  }
}
