import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { BackupReason } from '@shared/admin';
import { incomingFolder, OWNER_ONLY, type Database, type Storage } from '@server/platform';
import { surplusOf } from '../rotation';
import { keyringOf } from '../sealing/keyring';
import { locksFor } from '../sealing/locks';
import { proofOf } from '../sealing/sealing';
import { offDiskTestFor } from '../second-place/drives';
import { backupFoldersOf, changeBackupSettings, firstFolderIn } from '../settings';
import { backupsIn, type Shelved } from '../shelf';
import { takeSnapshot } from './snapshot';
import { discardCopy, writeCopy } from './write';

/** An open installation, at one moment. */
export interface Premises extends Storage {
  database: Database;
  /** Where the built threads are. */
  builtDir: string;
  now: string;
  signal?: AbortSignal;
}

export interface Order extends Premises {
  reason: BackupReason;
  /** In place of the first and second places. */
  folders?: readonly string[];
  /** In place of the live data: a folder that is laid out like it, and how old that is. */
  source?: string;
  asOf?: Pick<Shelved, 'createTime'> & Partial<Pick<Shelved, 'serial'>>;
}

export interface Made {
  places: string[];
  /** Why some folder got no copy. */
  failure?: unknown;
}

/** Puts a copy in each folder that takes one, and fails only if none does. */
export async function makeBackup(order: Order): Promise<Made> {
  const { dataDir, database, reason, now, source, signal } = order;
  const folders = order.folders ?? (await backupFoldersOf(dataDir));
  const { owner, serial: latest } = await changeBackupSettings(dataDir, {});
  const shelved = await backupsIn(folders, now);
  const { createTime = now, serial = Math.max(latest, shelved[0]?.serial ?? 0) + 1 } =
    order.asOf ?? {};
  const keyring = await keyringOf(dataDir);
  const [key] = keyring.keys;
  const [proof, locks] = [proofOf(key), await locksFor(keyring, database.db)];
  const stamp = createTime.replace(/[-:]/g, '').replace(' ', '-');
  const name = `campus-desk-${stamp}-${owner}${randomBytes(2).toString('hex')}`;

  await mkdir(firstFolderIn(dataDir), OWNER_ONLY);
  await mkdir(incomingFolder(dataDir), OWNER_ONLY);
  // Beside the data, so that nothing unencrypted ever reaches another drive.
  const scratch = await mkdtemp(join(incomingFolder(dataDir), 'snapshot-'));
  const made: Made = { places: [] };
  try {
    const snapshot = await takeSnapshot(order, scratch);
    const { schemaVersion } = snapshot;
    const facts = { owner, serial, createTime, reason, schemaVersion, proof, locks };
    const contents = { snapshot, filesIn: source ?? dataDir };
    for (const folder of folders) {
      const place = join(folder, name);
      const previous = shelved.find((old) => old.proof === proof && dirname(old.place) === folder);
      const manifest = { format: 2, ...facts } as const;
      await writeCopy({ place, key, signal }, { ...contents, manifest, previous }).then(
        () => made.places.push(place),
        (error: unknown) => (made.failure ??= error),
      );
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  if (made.places.length === 0) throw made.failure;

  const settings = await changeBackupSettings(dataDir, { serial: Math.max(latest, serial) });
  for (const folder of made.places.map(dirname)) {
    if (!source) await noteCopy(order, folder, folder === settings.folder);
    const ours = (await backupsIn([folder], now)).filter((backup) => backup.owner === owner);
    for (const old of surplusOf(ours, now))
      if (!made.places.includes(old.place)) await discardCopy(old);
  }
  return made;
}

async function noteCopy({ dataDir, now }: Order, folder: string, isSecond: boolean): Promise<void> {
  const isFirst = folder === firstFolderIn(dataDir);
  const isOffDisk = !isFirst && (await (await offDiskTestFor(dataDir))(folder));
  await changeBackupSettings(dataDir, {
    lastGoodTime: now,
    ...(isFirst && { lastFirstTime: now }),
    ...(isSecond && { lastSecondTime: now }),
    ...(isOffDisk && { lastOffDiskTime: now }),
  });
}
