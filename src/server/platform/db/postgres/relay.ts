import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import type { Relay, RelayEars } from '../database';
import type { PostgresPool } from './pool';

const CHANNEL = 'campus_desk';
// A notification holds under 8,000 bytes. Those of one statement arrive together and in order.
const PIECE = /.{1,7000}/g;
const RECONNECT_MS = 1000;

/** Carries messages between the processes of one database, by LISTEN and NOTIFY. */
export class PostgresRelay implements Relay {
  readonly #self = randomUUID();
  readonly #closing = new AbortController();
  readonly #senders: PostgresPool;
  readonly #listeners: PostgresPool;
  readonly #onError: (error: unknown) => void;
  #listening: Promise<void> | undefined;

  constructor(senders: PostgresPool, listeners: PostgresPool, onError: (error: unknown) => void) {
    this.#senders = senders;
    this.#listeners = listeners;
    this.#onError = onError;
  }

  async send(message: string): Promise<void> {
    const pieces = Buffer.from(message).toString('base64').match(PIECE) ?? [];
    const payloads = pieces.map((piece, at) => `${this.#self} ${pieces.length - at - 1} ${piece}`);
    const client = await this.#senders.connect();
    await client
      .query('select pg_notify($1, unnest($2::text[]))', [CHANNEL, payloads])
      .finally(() => client.release());
  }

  async listen(ears: RelayEars): Promise<void> {
    this.#listening = this.#keepListening(await this.#connect(ears), ears);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#listening;
  }

  async #keepListening(first: pg.PoolClient, ears: RelayEars): Promise<void> {
    const { signal } = this.#closing;
    let client: pg.PoolClient | void = first;
    while (!signal.aborted) {
      // An error ends the wait too, and has been reported by the client's own listener.
      if (client) await once(client, 'end', { signal }).catch(() => undefined);
      client?.release(true);
      client = undefined;
      await sleep(RECONNECT_MS, undefined, { signal }).catch(() => undefined);
      if (!signal.aborted) client = await this.#connect(ears).catch(this.#onError);
      if (client) ears.onGap();
    }
    client?.release(true);
    await this.#listeners.end();
  }

  async #connect({ onMessage }: RelayEars): Promise<pg.PoolClient> {
    const client = await this.#listeners.connect();
    let gathered = '';
    client.on('notification', ({ payload = '' }) => {
      const [sender, piecesLeft, piece] = payload.split(' ');
      if (sender === this.#self) return;
      gathered += piece;
      if (piecesLeft !== '0') return;
      const message = Buffer.from(gathered, 'base64').toString();
      gathered = '';
      onMessage(message);
    });
    await client.query(`listen ${CHANNEL}`).catch((error: unknown) => {
      client.release(true);
      throw error;
    });
    return client;
  }
}
