import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Relay, RelayEars } from './database';

const CHANNEL = 'campus_desk';
// A notification holds under 8,000 bytes. Those of one statement arrive together and in order.
const PIECE = /.{1,7000}/g;
const RECONNECT_MS = 1000;

/** Carries messages between the processes of one database, by LISTEN and NOTIFY. */
export class PostgresRelay implements Relay {
  readonly #self = randomUUID();
  readonly #closing = new AbortController();
  readonly #pool: pg.Pool;
  readonly #onError: (error: unknown) => void;
  #listening: Promise<void> | undefined;

  constructor(pool: pg.Pool, onError: (error: unknown) => void) {
    this.#pool = pool;
    this.#onError = onError;
  }

  async send(message: string): Promise<void> {
    const pieces = Buffer.from(message).toString('base64').match(PIECE) ?? [];
    const payloads = pieces.map((piece, at) => `${this.#self} ${pieces.length - at - 1} ${piece}`);
    await this.#pool.query('select pg_notify($1, unnest($2::text[]))', [CHANNEL, payloads]);
  }

  async listen(ears: RelayEars): Promise<void> {
    this.#listening = this.#keepListening(await this.#connect(ears), ears);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#listening;
  }

  async #keepListening(first: pg.Client, ears: RelayEars): Promise<void> {
    const { signal } = this.#closing;
    let client: pg.Client | void = first;
    while (!signal.aborted) {
      // An error ends the wait too, and has been reported by the client's own listener.
      if (client) await once(client, 'end', { signal }).catch(() => undefined);
      await client?.end();
      client = undefined;
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => undefined);
      if (!signal.aborted) client = await this.#connect(ears).catch(this.#onError);
      if (client) ears.onGap();
    }
    await client?.end();
  }

  async #connect({ onMessage }: RelayEars): Promise<pg.Client> {
    const client = new pg.Client({ ...this.#pool.options, keepAlive: true });
    let gathered = '';
    client.on('error', this.#onError).on('notification', ({ payload = '' }) => {
      const [sender, piecesLeft, piece] = payload.split(' ');
      if (sender === this.#self) return;
      gathered += piece;
      if (piecesLeft !== '0') return;
      const message = Buffer.from(gathered, 'base64').toString();
      gathered = '';
      onMessage(message);
    });
    await client.connect();
    await client.query(`listen ${CHANNEL}`);
    return client;
  }
}
