// The database as of one moment, in files that can be copied at leisure.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { dump, migrations, schemaVersionOn, SQLITE_FILE, sqliteFileIn } from '@server/platform';
import { DUMP_FILE, SQLITE_FILES } from '../shelf';
import type { Order } from './make';

export interface Snapshot {
  schemaVersion: number;
  folder: string;
  names: string[];
}

export async function takeSnapshot(order: Order, scratch: string): Promise<Snapshot> {
  const { database, databaseUrl, dataDir, source, reason, signal } = order;
  if (source && reason === 'damaged') {
    // Byte for byte, for whoever may be able to repair it.
    const names = SQLITE_FILES.filter((name) => existsSync(join(source, name)));
    return { schemaVersion: 0, folder: source, names };
  }
  if (source && existsSync(join(source, DUMP_FILE)))
    return { schemaVersion: migrations.length, folder: source, names: [DUMP_FILE] };
  if (!source && databaseUrl) {
    await dump(databaseUrl, join(scratch, DUMP_FILE), signal);
    return { schemaVersion: await schemaVersionOn(database), folder: scratch, names: [DUMP_FILE] };
  }

  const workerData = { source: sqliteFileIn(source ?? dataDir), target: sqliteFileIn(scratch) };
  const worker = new Worker(join(order.builtDir, 'snapshot-worker.js'), { workerData });
  try {
    // Left to end by itself: the driver for Node 20 may take the process down with a thread that is stopped.
    const [[schemaVersion]] = (await Promise.all([
      once(worker, 'message', { signal }),
      once(worker, 'exit', { signal }),
    ])) as [[number], unknown];
    return { schemaVersion, folder: scratch, names: [SQLITE_FILE] };
  } finally {
    await worker.terminate();
  }
}
