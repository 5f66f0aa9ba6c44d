import { Readable } from 'node:stream';
import type { AxiosResponse } from 'axios';
import { WebSocket } from 'ws';
import { pushUrl, TOKEN_HEADER } from '@shared/platform';
import type { Connecting, Connection } from '@shared/host/bridge';
import { createClient, type Client } from '@shared/host/client';
import type { EmbeddedReport } from '@shared/host/embedded';
import { PinnedAgent } from '@shared/node/pinning';
import { log } from '../log';
import type { TokenVault } from '../login/vault';
import { store } from '../store';
import { mayStopServer } from '../window/stop-guard';
import { EmbeddedServer } from './embedded-server';
import { checkRemote, httpTo } from './remote-check';

/** Which server this desk talks to, and the calls to it. */
export class ServerConnection {
  readonly #vault: TokenVault;
  readonly #onServerRestart: () => void;
  #current = store.get('connection');
  #embedded: EmbeddedServer | undefined;
  #pinned: PinnedAgent | undefined;

  constructor(vault: TokenVault, onServerRestart: () => void) {
    this.#vault = vault;
    this.#onServerRestart = onServerRestart;
  }

  get current(): Connection {
    return this.#current;
  }

  /** Asking for the connection in use only makes sure that its server is running. */
  async connect(wanted: Connection): Promise<Connecting> {
    if (!isSameServer(wanted, this.#current)) {
      const next = wanted.mode === 'remote' ? await checkRemote(wanted) : wanted;
      if ('reason' in next) return { status: 'failed', ...next };
      if (!(await mayStopServer('leave'))) return { status: 'failed', reason: '已取消' };
      // One server's token must never be sent to another.
      this.#vault.clear();
      this.#remember(next);
      await this.close();
    }
    const address = await this.#address();
    if ('url' in address || this.#current.mode === 'unset') return { status: 'connected' };
    return { status: 'failed', reason: address.failure, isDamaged: address.isDamaged };
  }

  readonly request: Client = async (endpoint, input) => {
    const address = await this.#address();
    if ('url' in address)
      return createClient(httpTo(address.url, this.#agent()), this.#vault)(endpoint, input);
    if (endpoint.session === 'closes') this.#vault.clear();
    return { status: 'unreachable', body: null };
  };

  /** A GET whose body is passed on as it comes. Undefined if the server cannot be reached. */
  async stream(
    path: string,
    range: string | null,
    signal: AbortSignal,
  ): Promise<Response | undefined> {
    const address = await this.#address();
    if (!('url' in address)) return undefined;
    const headers = {
      [TOKEN_HEADER]: this.#vault.token() ?? '',
      // Lengths and ranges count the file's own bytes.
      'accept-encoding': 'identity',
      ...(range && { range }),
    };
    const answer = await httpTo(address.url, this.#agent())
      // A redirect would carry the token's header to wherever it points.
      .get<Readable>(path, {
        headers,
        signal,
        responseType: 'stream',
        maxRedirects: 0,
        validateStatus: null,
      })
      .catch(() => undefined);
    return answer && responseOf(answer);
  }

  /** Undefined while there is no server or no login. */
  async openPushSocket(userId: string): Promise<WebSocket | undefined> {
    const [address, token] = [await this.#address(), this.#vault.token()];
    if (!token || !('url' in address)) return undefined;
    return new WebSocket(pushUrl(address.url, userId), {
      headers: { [TOKEN_HEADER]: token },
      agent: this.#agent(),
    });
  }

  async close(): Promise<void> {
    this.#pinned?.destroy();
    this.#pinned = undefined;
    const embedded = this.#embedded;
    this.#embedded = undefined;
    await embedded?.stop();
  }

  #remember(connection: Connection): void {
    this.#current = connection;
    store.set('connection', connection);
  }

  /** Everything that goes to a joined host must go through this. */
  #agent(): PinnedAgent | undefined {
    const connection = this.#current;
    if (connection.mode !== 'remote' || !connection.joinCode) return undefined;
    return (this.#pinned ??= new PinnedAgent(connection.url, connection.joinCode, (url) => {
      log.info(`The host has moved to ${url}`);
      if (isSameServer(connection, this.#current)) this.#remember({ ...connection, url });
    }));
  }

  async #address(): Promise<EmbeddedReport> {
    const connection = this.#current;
    if (connection.mode === 'remote') return { url: connection.url };
    if (connection.mode === 'unset') return { failure: '尚未选择数据来源' };
    this.#embedded ??= EmbeddedServer.take(connection.mode, this.#onServerRestart);
    return this.#embedded.ready();
  }
}

/** Undefined for a status that brings no file and no reason. */
function responseOf({ data, status, headers }: AxiosResponse<Readable>): Response | undefined {
  const hasContent = status === 200 || status === 206 || (status >= 400 && status < 600);
  if (!hasContent) return void data.destroy();
  return new Response(Readable.toWeb(data) as ReadableStream<Uint8Array>, {
    status,
    headers: Object.entries(headers).map(([name, value]): [string, string] => [
      name,
      String(value),
    ]),
  });
}

/** A joined host is the same one at any address. */
function isSameServer(one: Connection, other: Connection): boolean {
  if (one.mode !== 'remote' || other.mode !== 'remote') return one.mode === other.mode;
  return one.joinCode === other.joinCode && (one.joinCode !== undefined || one.url === other.url);
}
