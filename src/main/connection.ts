import { isDeepStrictEqual } from 'node:util';
import axios, { type AxiosError, type AxiosInstance } from 'axios';
import { WebSocket } from 'ws';
import type { Connecting, Connection } from '@shared/bridge';
import { createClient, type Client } from '@shared/client';
import { contract } from '@shared/contract';
import { Envelope, TOKEN_HEADER } from '@shared/contract/envelope';
import type { EmbeddedReport } from '@shared/embedded';
import { pushUrl } from '@shared/push';
import { BAD_SERVER_URL, readServerUrl } from '@shared/rules/server-url';
import { EmbeddedServer } from './embedded-server';
import { store } from './store';
import type { TokenVault } from './vault';

const PROBE_TIMEOUT_MS = 8000;

/** Which server this desk talks to, and the calls to it. */
export class ServerConnection {
  readonly #vault: TokenVault;
  readonly #onServerRestart: () => void;
  #current = store.get('connection');
  #embedded: EmbeddedServer | undefined;

  constructor(vault: TokenVault, onServerRestart: () => void) {
    this.#vault = vault;
    this.#onServerRestart = onServerRestart;
  }

  get current(): Connection {
    return this.#current;
  }

  /** Asking for the connection in use only makes sure that its server is running. */
  async connect(wanted: Connection): Promise<Connecting> {
    if (!isDeepStrictEqual(wanted, this.#current)) {
      const next = wanted.mode === 'remote' ? await checkRemote(wanted.url) : wanted;
      if ('reason' in next) return { status: 'failed', ...next };
      // One server's token must never be sent to another.
      this.#vault.clear();
      this.#current = next;
      store.set('connection', next);
      await this.close();
    }
    const address = await this.#address();
    if ('url' in address || this.#current.mode === 'unset') return { status: 'connected' };
    return { status: 'failed', reason: address.failure, isDamaged: address.isDamaged };
  }

  readonly request: Client = async (endpoint, input) => {
    const address = await this.#address();
    if ('url' in address) return createClient(httpTo(address.url), this.#vault)(endpoint, input);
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
    // A redirect would carry the token's header to wherever it points.
    return fetch(`${address.url}${path}`, { headers, signal, redirect: 'error' }).catch(
      () => undefined,
    );
  }

  /** Undefined while there is no server or no login. */
  async openPushSocket(userId: string): Promise<WebSocket | undefined> {
    const [address, token] = [await this.#address(), this.#vault.token()];
    if (!token || !('url' in address)) return undefined;
    return new WebSocket(pushUrl(address.url, userId), { headers: { [TOKEN_HEADER]: token } });
  }

  async close(): Promise<void> {
    const embedded = this.#embedded;
    this.#embedded = undefined;
    await embedded?.stop();
  }

  async #address(): Promise<EmbeddedReport> {
    const connection = this.#current;
    if (connection.mode === 'remote') return { url: connection.url };
    if (connection.mode === 'unset') return { failure: '尚未选择数据来源' };
    this.#embedded ??= new EmbeddedServer(connection.mode, this.#onServerRestart);
    return this.#embedded.ready();
  }
}

function httpTo(baseURL: string): AxiosInstance {
  // A proxy named in the environment has no business between a desk and its own server.
  return axios.create({ baseURL, proxy: false });
}

/** Every server of this protocol answers this call in JSON, if only to refuse it. */
async function checkRemote(typed: string): Promise<Connection | { reason: string }> {
  const url = readServerUrl(typed);
  if (!url) return { reason: BAD_SERVER_URL };
  const response = await httpTo(url)
    .get<unknown>(contract.session.rights.path, {
      timeout: PROBE_TIMEOUT_MS,
      validateStatus: null,
      maxRedirects: 0,
    })
    .catch((error: AxiosError) => error.code ?? '');
  if (typeof response === 'string') {
    const isUntrusted = /CERT|SIGNATURE/.test(response);
    return {
      reason: isUntrusted
        ? '服务器的证书不受信任，请联系管理员'
        : '连不上这个地址，请检查地址、端口和网络',
    };
  }
  const isOurKind = response.status !== 404 && Envelope.safeParse(response.data).data?.message;
  return isOurKind ? { mode: 'remote', url } : { reason: '这个地址上运行的不是校区前台的服务器' };
}
