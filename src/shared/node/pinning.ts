import { createHash, X509Certificate } from 'node:crypto';
import type { ClientRequest } from 'node:http';
import { Agent, type RequestOptions } from 'node:https';
import type { Duplex } from 'node:stream';
import { connect, type TLSSocket } from 'node:tls';
import { callbackify } from 'node:util';
import { spellJoinCode } from '@shared/admin';
import { callForHosts } from './local-network';

const CONNECT_TIMEOUT_MS = 3000;
// An idle socket to an address that the host has left would swallow the next call.
const IDLE_MS = 5000;
const SUSPICIOUS_SILENCE_MS = 2000;

/** Of the key alone, so that a renewed certificate keeps its code. */
export function joinCodeOf(certificate: string | Buffer): string {
  const key = new X509Certificate(certificate).publicKey.export({ type: 'spki', format: 'der' });
  return spellJoinCode(createHash('sha256').update(key).digest());
}

export class WrongKey extends Error {}

/** Gives a socket only once the other end has proved that it holds the code's key. */
export function connectPinned(url: string, joinCode: string): Promise<TLSSocket> {
  const { host, port } = placeOf(url);
  return new Promise((resolve, reject) => {
    // No authority signed the certificate, and names and dates say nothing here: the key is the check.
    const socket = connect({ host, port, rejectUnauthorized: false });
    const giveUp = (): void => void socket.destroy(new Error(`No answer from ${url}`));
    const deadline = setTimeout(giveUp, CONNECT_TIMEOUT_MS);
    socket.on('error', reject);
    socket.once('close', () => clearTimeout(deadline));
    socket.once('secureConnect', () => {
      clearTimeout(deadline);
      const certificate = socket.getPeerCertificate().raw;
      if (certificate && joinCodeOf(certificate) === joinCode) resolve(socket.setNoDelay());
      else socket.destroy(new WrongKey(`${url} holds another key`));
    });
  });
}

function placeOf(url: string): { host: string; port: number } {
  const { hostname, port } = new URL(url);
  return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port || 443) };
}

/** Carries every request to the one host that holds a key, wherever on the network it now is. */
export class PinnedAgent extends Agent {
  readonly #joinCode: string;
  readonly #onMoved: (url: string) => void;
  readonly #open = new Set<TLSSocket>();
  #url: string;
  #search: Promise<void> | undefined;

  constructor(url: string, joinCode: string, onMoved: (url: string) => void) {
    super({ keepAlive: true, timeout: IDLE_MS });
    this.#url = url;
    this.#joinCode = joinCode;
    this.#onMoved = onMoved;
  }

  /** A request is written only after this has answered, so none is misdelivered or sent twice. */
  override createConnection(
    _options: RequestOptions,
    done: (error: Error | null, socket: Duplex) => void,
  ): undefined {
    callbackify(async () => {
      const socket = await this.#connect();
      this.#open.add(socket);
      return socket.once('close', () => this.#open.delete(socket));
    })(done);
  }

  /** A host that changes its address closes nothing, so silence is the only sign of it. */
  override reuseSocket(socket: Duplex, request: ClientRequest): void {
    super.reuseSocket(socket, request);
    const lookForHost = (): void =>
      void this.#connect().then(
        (trial) => trial.destroy(),
        () => undefined,
      );
    const silence = setTimeout(lookForHost, SUSPICIOUS_SILENCE_MS);
    for (const end of ['response', 'upgrade', 'close'])
      request.once(end, () => clearTimeout(silence));
  }

  async #connect(): Promise<TLSSocket> {
    const tried = this.#url;
    try {
      return await connectPinned(tried, this.#joinCode);
    } catch (error) {
      if (this.#url === tried)
        await (this.#search ??= this.#findAgain().finally(() => (this.#search = undefined)));
      if (this.#url === tried) throw error;
      return connectPinned(this.#url, this.#joinCode);
    }
  }

  async #findAgain(): Promise<void> {
    const { host, port } = placeOf(this.#url);
    const proofs = (await callForHosts(host, port)).map(async (address) => {
      const url = `https://${address}:${port}`;
      (await connectPinned(url, this.#joinCode)).destroy();
      return url;
    });
    const url = await Promise.any(proofs).catch(() => this.#url);
    if (url === this.#url) return;
    this.#url = url;
    for (const socket of this.#open) socket.destroy();
    this.#onMoved(url);
  }
}
