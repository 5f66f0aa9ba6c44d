import pg from 'pg';
import type { Route } from './tls';

/** Sooner than routers forget a silent connection; the system's own default is two hours. */
const KEEP_ALIVE_AFTER_MS = 30_000;
const NOT_IN_PG_HBA = '28000';

const hasNoTls = (error: unknown): boolean =>
  error instanceof Error && error.message === 'The server does not support SSL connections';

/** Not an outage or a wrong password, and not a certificate that failed its check. */
function isWayRefused(error: unknown): boolean {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return hasNoTls(error) || code === NOT_IN_PG_HBA || /^(EPROTO$|ERR_SSL_)/.test(code);
}

/** Connections that are kept alive, made with or without TLS as the route and the server agree. */
export class PostgresPool {
  readonly #pool: pg.Pool;
  readonly #ways: Route['ways'];

  constructor({ connectionString, ways }: Route, max: number, onError: (error: unknown) => void) {
    // COUNT and SUM would arrive as strings. Ours stay far below 2^53.
    const types = new pg.TypeOverrides();
    types.setTypeParser(pg.types.builtins.INT8, Number);
    types.setTypeParser(pg.types.builtins.NUMERIC, Number);

    this.#ways = ways;
    this.#pool = new pg.Pool({
      connectionString,
      ssl: ways[0],
      types,
      max,
      connectionTimeoutMillis: 10_000,
      keepAlive: true,
      keepAliveInitialDelayMillis: KEEP_ALIVE_AFTER_MS,
    });
    // Unheard, a dropped connection would end the process, whether it was idle or in use.
    this.#pool.on('error', onError);
    this.#pool.on('connect', (client) => client.on('error', onError));
  }

  /** The way that worked is kept for as long as it does. */
  async connect(): Promise<pg.PoolClient> {
    const { options } = this.#pool;
    const other = this.#ways.find((way) => way !== options.ssl);
    try {
      return await this.#pool.connect();
    } catch (first) {
      if (other === undefined || !isWayRefused(first)) throw first;
      options.ssl = other;
      return this.#pool.connect().catch((second: unknown) => {
        options.ssl = this.#ways[0];
        throw hasNoTls(second) ? first : second;
      });
    }
  }

  end(): Promise<void> {
    return this.#pool.end();
  }
}
