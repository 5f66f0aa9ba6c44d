import { randomBytes } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyServerOptions } from 'fastify';
import { timestampOf, type Clock } from '@shared/time';
import { installCatalog } from './access/install-catalog';
import type { Database } from './db/database';
import { migrate } from './db/migrate';
import { openPostgres } from './db/postgres';
import { openSqlite } from './db/sqlite';
import { fillWithDemo } from './demo/fill';
import { installDictionaries } from './dictionaries/items';
import { Housekeeper } from './housekeeping';
import { createApp, mountProduct } from './http/app';
import type { Installation } from './http/handler';
import type { Runtime } from './http/pipeline';
import { Outbox } from './notices/outbox';
import { organisationNameOf } from './organisation/campuses';
import { PushHub } from './push/hub';

export interface ServerOptions {
  dataDir: string;
  host?: string;
  /** 0 takes any free port. */
  port: number;
  /** A PostgreSQL URL; without one, the data is a SQLite file in `dataDir`. */
  databaseUrl?: string;
  demo?: boolean;
  pagesDir?: string;
  /** By default, beside the built server. */
  sheetWorker?: string;
  clock?: Clock;
  logger?: FastifyServerOptions['logger'];
}

export interface Server {
  url: string;
  isSetUp: boolean;
  installation: Installation;
  database: Database;
  outbox: Outbox;
  close: () => Promise<void>;
}

export async function openDatabase(
  { dataDir, databaseUrl }: Pick<ServerOptions, 'dataDir' | 'databaseUrl'>,
  onError: (error: Error) => void,
): Promise<Database> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  return databaseUrl
    ? openPostgres(databaseUrl, onError)
    : openSqlite(join(dataDir, 'campus-desk.sqlite'));
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { dataDir, port, host = '127.0.0.1', clock = Date.now } = options;
  const app = createApp(options.logger);
  const logError = (err: unknown): void => app.log.error({ err }, 'database error');

  const database = await openDatabase(options, logError);
  const housekeeper = new Housekeeper({ database, dataDir, clock, onError: logError });
  const outbox = new Outbox(database, clock, logError);

  async function close(): Promise<void> {
    await app.close();
    await outbox.stop();
    await housekeeper.stop();
    await database.db.destroy();
  }

  try {
    await migrate(database);
    await database.transact(async (db) => {
      const writer = { db, now: timestampOf(clock()), changes: [] };
      await installCatalog(writer);
      await installDictionaries(writer);
    });
    await housekeeper.sweep();

    const installation = {
      setupCode: randomBytes(6).toString('hex').toUpperCase(),
      companionUrl: null,
      dataDir,
      sheetWorker: options.sheetWorker ?? join(import.meta.dirname, 'sheet-worker.js'),
    };
    const hub = new PushHub(database.db, clock, logError);
    const onCommitted: Runtime['onCommitted'] = (work) => {
      hub.onCommitted?.(work);
      housekeeper.onCommitted(work.changes);
      if (work.changes.some(({ after }) => after && 'notice' in after)) void outbox.flush();
    };
    const runtime = { database, clock, installation, onCommitted };
    if (options.demo && !(await organisationNameOf(database.db))) await fillWithDemo(runtime);

    await mountProduct(app, runtime, { hub, pagesDir: options.pagesDir });
    const url = await app.listen({ host, port });
    outbox.start();
    const isSetUp = Boolean(await organisationNameOf(database.db));
    return { url, isSetUp, installation, database, outbox, close };
  } catch (error) {
    await close();
    throw error;
  }
}
