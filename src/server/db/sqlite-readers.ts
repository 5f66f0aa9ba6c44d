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
  type QueryResult,
} from 'kysely';
import type { Question, Reply } from './reader-worker';
import type { Db, Tables } from './tables';

const MOST_READERS = 2;
const IDLE_MS = 10_000;

/** Its thread starts with the first query, and gives its memory back when there are no more. */
class Reader implements DatabaseConnection {
  readonly #start: () => Worker;
  #worker: Worker | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  constructor(start: () => Worker) {
    this.#start = start;
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    clearTimeout(this.#idleTimer);
    const worker = (this.#worker ??= this.#start().on('error', () => (this.#worker = undefined)));
    worker.postMessage({ sql, parameters } satisfies Question);
    const [reply] = (await once(worker, 'message')) as [Reply];
    this.#idleTimer = setTimeout(() => void this.stop(), IDLE_MS).unref();
    if ('failure' in reply) throw new Error(reply.failure);
    return { rows: reply.rows as Row[] };
  }

  streamQuery(): never {
    throw new Error('A reader does not stream');
  }

  async stop(): Promise<void> {
    clearTimeout(this.#idleTimer);
    const worker = this.#worker;
    this.#worker = undefined;
    if (!worker) return;
    worker.postMessage('close');
    await once(worker, 'exit');
  }
}

class ReaderPool extends DummyDriver {
  readonly #all: Reader[];
  readonly #free: DatabaseConnection[];
  readonly #waiting: ((reader: DatabaseConnection) => void)[] = [];

  constructor(start: () => Worker) {
    super();
    this.#all = Array.from({ length: MOST_READERS }, () => new Reader(start));
    this.#free = [...this.#all];
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return this.#free.pop() ?? new Promise((resolve) => this.#waiting.push(resolve));
  }

  override releaseConnection(reader?: DatabaseConnection): Promise<void> {
    const lend = this.#waiting.shift() ?? ((free) => this.#free.push(free));
    if (reader) lend(reader);
    return Promise.resolve();
  }

  override async destroy(): Promise<void> {
    await Promise.all(this.#all.map((reader) => reader.stop()));
  }
}

/** Destroy it before the writer, which tidies the file only if it is the last to close. */
export function openReaders(file: string, builtDir: string): Db {
  const start = (): Worker => new Worker(join(builtDir, 'reader-worker.js'), { workerData: file });
  return new Kysely<Tables>({
    dialect: {
      createDriver: () => new ReaderPool(start),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
}
