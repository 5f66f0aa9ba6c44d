// SQLite blocks the thread that asks it, so long reads are asked on threads of their own.
import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import {
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
} from 'kysely';
import { Pool } from 'tarn';
import type { Db, Tables } from '../tables';
import type { Question, Reply } from './reader-worker';

const MOST_READERS = 2;
const IDLE_MS = 10_000;
const LONGEST_WAIT_MS = 600_000;

class Reader extends Worker implements DatabaseConnection {
  hasFailed = false;

  constructor(script: string, file: string) {
    super(script, { workerData: file });
    this.on('error', () => (this.hasFailed = true));
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    this.postMessage({ sql, parameters } satisfies Question);
    const [reply] = (await once(this, 'message')) as [Reply];
    if ('failure' in reply) throw new Error(reply.failure);
    return { rows: reply.rows as Row[] };
  }

  streamQuery(): never {
    throw new Error('A reader does not stream');
  }

  /** Not terminated, as piscina would: the driver for Node 20 may take the process down with it. */
  async close(): Promise<void> {
    this.postMessage('close');
    if (!this.hasFailed) await once(this, 'exit');
  }
}

/** A thread starts with the first query, and gives its memory back when there are no more. */
function driverOf(script: string, file: string): Driver {
  const pool = new Pool<Reader>({
    create: () => Promise.resolve(new Reader(script, file)),
    validate: (reader) => !reader.hasFailed,
    destroy: (reader) => reader.close(),
    min: 0,
    max: MOST_READERS,
    idleTimeoutMillis: IDLE_MS,
    acquireTimeoutMillis: LONGEST_WAIT_MS,
  });
  return Object.assign(new DummyDriver(), {
    acquireConnection: () => pool.acquire().promise,
    releaseConnection: (reader: Reader) => Promise.resolve(void pool.release(reader)),
    destroy: () => pool.destroy().then(() => undefined),
  });
}

/** Destroy it before the writer, which tidies the file only if it is the last to close. */
export function openReaders(file: string, builtDir: string): Db {
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => driverOf(join(builtDir, 'reader-worker.js'), file),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
