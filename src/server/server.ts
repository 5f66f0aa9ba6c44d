import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { timestampOf, type Clock } from '@shared/time';
import { installCatalog } from './access/install-catalog';
import type { Database } from './db/database';
import { migrate } from './db/migrate';
import { openPostgres } from './db/postgres';
import { openSqlite, sqliteFileIn } from './db/sqlite';
import { fillWithDemo } from './demo/fill';
import { installDictionaries } from './dictionaries/items';
import { Housekeeper } from './housekeeping';
import { closeApp, createApp, mountProduct, type AppOptions } from './http/app';
import type { Installation } from './http/handler';
import type { Runtime } from './http/pipeline';
import { Outbox } from './notices/outbox';
import { organisationNameOf } from './organisation/campuses';
import { PushHub } from './push/hub';
import { setupCodeOf } from './setup/code';

export interface Storage {
  dataDir: string;
  /** A PostgreSQL URL; without one, the data is a SQLite file in `dataDir`. */
  databaseUrl?: string;
}

export interface ServerOptions extends Storage, AppOptions {
  host?: string;
  /** 0 takes any free port. */
  port: number;
  demo?: boolean;
  pagesDir?: string;
  /** By default, beside the built server. */
  sheetWorker?: string;
  clock?: Clock;
}

export interface Server {
  url: string;
  /** Until the organisation has been set up. */
  setupCode: string | undefined;
  installation: Installation;
  database: Database;
  outbox: Outbox;
  close: () => Promise<void>;
}

export async function openDatabase(
  { dataDir, databaseUrl }: Storage,
  onError: (error: unknown) => void,
): Promise<Database> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  return databaseUrl ? openPostgres(databaseUrl, onError) : openSqlite(sqliteFileIn(dataDir));
}

export async function startServer(options: ServerOptions): Promise<Server> {
  const { dataDir, port, host = '127.0.0.1', clock = Date.now } = options;
  const app = createApp(options);
  const logError = (err: unknown): void => app.log.error({ err }, 'database error');

  const database = await openDatabase(options, logError);
  const housekeeper = new Housekeeper({ database, dataDir, clock, onError: logError });
  const outbox = new Outbox(database, clock, logError);

  async function close(): Promise<void> {
    await closeApp(app);
    await database.relay?.close();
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
      companionUrl: null,
      dataDir,
      sheetWorker: options.sheetWorker ?? join(import.meta.dirname, 'sheet-worker.js'),
    };
    const hub = new PushHub(database, clock, logError);
    await hub.hearOtherProcesses();
    const onCommitted: Runtime['onCommitted'] = (work) => {
      hub.onCommitted(work);
      housekeeper.onCommitted(work.changes);
      if (work.changes.some(({ after }) => after && 'notice' in after)) void outbox.flush();
    };
    const runtime = { database, clock, installation, onCommitted };
    if (options.demo && !(await organisationNameOf(database.db))) await fillWithDemo(runtime);

    await mountProduct(app, runtime, { hub, pagesDir: options.pagesDir });
    const url = await app.listen({ host, port });
    outbox.start();
    const isSetUp = Boolean(await organisationNameOf(database.db));
    const setupCode = isSetUp ? undefined : await setupCodeOf(database.db);
    return { url, setupCode, installation, database, outbox, close };
  } catch (error) {
    await close();
    throw error;
  }
}
