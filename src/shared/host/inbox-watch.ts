import { Code, HEARTBEAT, HEARTBEAT_MS, Push, readJson, RECONNECT_MS } from '@shared/platform';
import { inbox, type Unread } from '@shared/admin';
import { topics as everyTopic } from '@shared/boot';
import type { Client } from './client';

const FIRST_RETRY_MS = 6000;
const LAST_RETRY_MS = 60_000;

/** What a browser's WebSocket and that of `ws` have in common. */
export interface Socket {
  send(text: string): void;
  close(): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
}

/** `pushed`: the server said so unasked. `refused`: a call found it out. */
export type LoginEnd = 'pushed' | 'refused';

interface Options {
  request: Client;
  /** Undefined while there is no server to open it to. */
  openSocket: () => Promise<Socket | undefined>;
  onUnread: (unread: Unread) => void;
  onSeatsChanged: (classId: string) => void;
  onChanged: (topics: readonly string[]) => void;
  onLocked: () => void;
  /** An announcement has come, of which a locked login is told no more. */
  onWithheld?: () => void;
  onLoginEnded: (how: LoginEnd) => void;
}

/** Follows one login's inbox: by push while the socket is open, and by asking while it is not. */
export class InboxWatch {
  readonly #options: Options;
  #socket: Socket | undefined;
  #isOpen = false;
  #hasBeenOpen = false;
  #isStopped = false;
  #heartbeat: ReturnType<typeof setInterval> | undefined;
  #reconnection: ReturnType<typeof setTimeout> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #failures = 0;
  #latestReading = 0;

  constructor(options: Options) {
    this.#options = options;
    void this.#connect();
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  stop(): void {
    this.#isStopped = true;
    clearTimeout(this.#reconnection);
    clearTimeout(this.#retry);
    this.#closeSocket();
  }

  async #connect(): Promise<void> {
    // A refused socket does not say why, and some proxies carry none; the call tells either way.
    if (this.#failures === 0) void this.#read();
    const socket = await this.#options.openSocket();
    socket?.addEventListener('error', () => undefined); // `close` follows it.
    if (this.#isStopped) return socket?.close();
    if (!socket) return this.#reconnect();

    this.#socket = socket;
    const whileCurrent = (action: () => void): void => {
      if (this.#socket === socket) action();
    };
    let isAnswered = false;
    this.#heartbeat = setInterval(() => {
      // After sleep or a change of network, a dead socket can look open for hours.
      if (!isAnswered) return this.#reconnect();
      isAnswered = false;
      socket.send(HEARTBEAT);
    }, HEARTBEAT_MS);

    socket.addEventListener('open', () =>
      whileCurrent(() => {
        isAnswered = this.#isOpen = true;
        if (this.#hasBeenOpen) this.#options.onChanged(everyTopic);
        this.#hasBeenOpen = true;
        void this.#read();
      }),
    );
    socket.addEventListener('message', ({ data }) =>
      whileCurrent(() => {
        isAnswered = true;
        const { cmd, msgId = '', topics = [] } = readJson(String(data), Push) ?? {};
        if (cmd === 'seats') this.#options.onSeatsChanged(msgId);
        if (cmd === 'changed') this.#options.onChanged(topics);
        if (cmd === 'locked') this.#options.onLocked();
        if (cmd === 'withheld') this.#options.onWithheld?.();
        if (cmd === 'logout') this.#end('pushed');
        if (cmd === 'topic' || cmd === 'user') void this.#read();
      }),
    );
    socket.addEventListener('close', () => whileCurrent(() => this.#reconnect()));
  }

  #closeSocket(): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.#isOpen = false;
    clearInterval(this.#heartbeat);
    socket?.close();
  }

  #reconnect(): void {
    this.#closeSocket();
    this.#reconnection = setTimeout(() => void this.#connect(), RECONNECT_MS);
  }

  async #read(): Promise<void> {
    clearTimeout(this.#retry);
    const reading = ++this.#latestReading;
    const { status, body } = await this.#options.request(inbox.unread, {});
    if (this.#isStopped || reading !== this.#latestReading) return;
    if (status === 401 || status === 'expired') return this.#end('refused');
    if (body?.code === Code.locked) return this.#options.onLocked();
    if (body?.success) {
      this.#failures = 0;
      return this.#options.onUnread(body.result as Unread);
    }
    const pauseMs = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LAST_RETRY_MS);
    this.#retry = setTimeout(() => void this.#read(), pauseMs);
  }

  #end(how: LoginEnd): void {
    this.stop();
    this.#options.onLoginEnded(how);
  }
}
