import type { WebSocket } from 'ws';
import type { Push } from '@shared/push';
import { timestampOf, type Clock } from '@shared/time';
import { authenticate, hashToken, worksAt, type Membership } from '../access/caller';
import type { Db } from '../db/tables';
import type { Runtime } from '../http/pipeline';
import { Refusal } from '../refusal';

const SOCKETS_PER_USER = 20;
// Several heartbeats long, since browsers slow the timers of a hidden tab to one a minute.
const SILENCE_MS = 180_000;

interface Listener {
  socket: WebSocket;
  userId: string;
  token: string;
  /** As it was at the last frame. */
  membership: Membership;
}

/** The open push sockets. Before each frame the login is checked again, so an ended one hears nothing. */
export class PushHub {
  readonly #listeners = new Set<Listener>();
  readonly #db: Db;
  readonly #clock: Clock;
  readonly #onError: (error: unknown) => void;

  constructor(db: Db, clock: Clock, onError: (error: unknown) => void) {
    this.#db = db;
    this.#clock = clock;
    this.#onError = onError;
  }

  add(listener: Listener): void {
    const { socket, userId } = listener;
    const own = this.#of([userId]);
    if (own.length >= SOCKETS_PER_USER) this.#drop(own[0]);
    this.#listeners.add(listener);

    const silence = setTimeout(() => this.#drop(listener), SILENCE_MS).unref();
    socket.on('message', () => {
      silence.refresh();
      void this.#send(listener, { cmd: 'heartcheck', msgTxt: '心跳响应' });
    });
    socket.on('close', () => {
      clearTimeout(silence);
      this.#listeners.delete(listener);
    });
  }

  readonly onCommitted: Runtime['onCommitted'] = ({ changes, pushes, caller }) => {
    for (const { push, ...address } of pushes) {
      const listeners =
        'userIds' in address
          ? this.#of(address.userIds)
          : [...this.#listeners].filter(({ membership }) => worksAt(membership, address.campusId));
      for (const listener of listeners) void this.#send(listener, push);
    }
    const changedUserIds = changes.filter(({ table }) => table === 'account').map(({ id }) => id);
    for (const listener of this.#of(changedUserIds)) {
      // Whoever changed their own password knows it, and is already on the way out.
      if (hashToken(listener.token) !== caller?.tokenHash) void this.#send(listener);
    }
  };

  #of(userIds: readonly string[]): Listener[] {
    if (userIds.length === 0) return [];
    const wanted = new Set(userIds);
    return [...this.#listeners].filter(({ userId }) => wanted.has(userId));
  }

  #drop(listener: Listener | undefined): void {
    if (listener && this.#listeners.delete(listener)) listener.socket.terminate();
  }

  /** Without a push, it only checks the login. */
  async #send(listener: Listener, push?: Push): Promise<void> {
    const { socket, token } = listener;
    try {
      listener.membership = await authenticate(this.#db, token, timestampOf(this.#clock()));
      if (push) socket.send(JSON.stringify(push));
    } catch (error) {
      if (error instanceof Refusal) socket.send(JSON.stringify({ cmd: 'logout' } satisfies Push));
      else this.#onError(error);
      socket.close();
    }
  }
}
