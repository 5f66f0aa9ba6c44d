// The demo's passwords are public, so it stays in a folder of its own and on its own computer.
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import {
  ifAbsent,
  isFromThisComputer,
  OWNER_ONLY,
  Refusal,
  SQLITE_FILE,
  StartupError,
  type Storage,
} from '@server/platform';
import { DEMO_STAYS_HERE, holdsDemo } from '@server/admin';
import { openDatabase } from '../storage';

/** Tells a demo whose filling was interrupted from an organisation that is yet to be set up. */
const MARK = 'demo-only';

export const notForDemo = ({ dataDir }: Storage): StartupError =>
  new StartupError(`${dataDir} 里有不属于演示的数据或文件。演示需要一个空的文件夹和空的数据库`);

export const demoOnNetwork = (): StartupError =>
  new StartupError(
    "The demo's passwords are public, so it is served to this computer only. Leave out --host and --trust-proxy.",
  );

async function holdsDemoAlready(storage: Storage, names: string[]): Promise<boolean> {
  if (!storage.databaseUrl && !names.includes(SQLITE_FILE)) return false;
  const { db } = openDatabase(storage, () => undefined);
  return holdsDemo(db).finally(() => db.destroy());
}

/** Before anything in the folder is migrated or written. */
export async function claimForDemo(storage: Storage): Promise<void> {
  const { dataDir } = storage;
  const names = await readdir(dataDir).catch(ifAbsent<string[]>([]));
  if (names.includes(MARK)) return;
  if (names.length > 0 && !(await holdsDemoAlready(storage, names).catch(() => false)))
    throw notForDemo(storage);
  await mkdir(dataDir, OWNER_ONLY);
  await writeFile(join(dataDir, MARK), '');
}

/** A tunnel, or a web page whose name leads to 127.0.0.1, reaches a loopback port too. */
export function refuseOutsiders(app: FastifyInstance): void {
  app.addHook('onRequest', (request, _reply, proceed) =>
    proceed(isFromThisComputer(request) ? undefined : new Refusal(DEMO_STAYS_HERE)),
  );
}
