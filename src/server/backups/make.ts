import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { access, link, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { BackupReason } from '@shared/contract/backups';
import { SQLITE_FILE, sqliteFileIn } from '../db/sqlite';
import { ifAbsent, OWNER_ONLY } from '../files/disk';
import { Refusal } from '../refusal';
import { isOfUnfinishedVideo } from '../videos/parts';
import { putIn, takeOut, type Vault } from './copying';
import { rename } from './patience';
import { surplusOf } from './rotation';
import { proofOf } from './sealing';
import { changeBackupSettings, defaultFolderIn } from './settings';
import {
  backupsIn,
  MANIFEST,
  STORED_FILE,
  UNFINISHED,
  type Entry,
  type Manifest,
  type Shelved,
} from './shelf';

export interface Order {
  dataDir: string;
  /** Where the built threads are. */
  builtDir: string;
  reason: BackupReason;
  now: string;
  /** In place of the chosen folder. */
  folder?: string;
  signal?: AbortSignal;
}

/** Gives the new backup's folder, which gets its name only once all of it has been read back. */
export async function makeBackup(order: Order): Promise<string> {
  const { dataDir, reason, now, signal } = order;
  const { owner, secret, ...settings } = await changeBackupSettings(dataDir, {});
  const folder = order.folder ?? settings.folder ?? defaultFolderIn(dataDir);
  if (folder === defaultFolderIn(dataDir)) await mkdir(folder, OWNER_ONLY);
  // Making it would quietly put the backup where the drive should have been.
  if (!existsSync(folder)) throw new Refusal(`找不到备份文件夹 ${folder}，移动硬盘是否已拔出？`);
  await discardUnfinished(folder, owner);

  const stamp = now.replace(/[-:]/g, '').replace(' ', '-');
  const place = join(folder, `campus-desk-${stamp}-${owner}${randomBytes(2).toString('hex')}`);
  const vault = { place: unfinished(place), secret, signal };
  const lock = secret && { salt: secret.salt, proof: proofOf(secret) };
  const ours = async (): Promise<Shelved[]> =>
    (await backupsIn(folder)).filter((backup) => backup.owner === owner);
  try {
    const { schemaVersion, entry } = await putDatabase(vault, order);
    const previous = (await ours()).find((backup) => backup.lock?.proof === lock?.proof);
    const entries = [entry, ...(await putFiles(vault, dataDir, previous))];
    const manifest: Manifest = {
      format: 1,
      owner,
      createTime: now,
      reason,
      schemaVersion,
      lock,
      entries,
    };
    await writeFile(join(vault.place, MANIFEST), JSON.stringify(manifest), { flush: true });
    await requireWhole(vault, entries);
    await rename(vault.place, place);
    await changeBackupSettings(dataDir, { lastGoodTime: now });
    for (const old of surplusOf(await ours()))
      if (old.place !== place) await rename(old.place, unfinished(old.place));
    return place;
  } finally {
    await discardUnfinished(folder, owner);
  }
}

/** It names its process, since the server and `--backup` may be at work in one folder at once. */
const unfinished = (place: string): string => `${place}.${process.pid}${UNFINISHED}`;

function isInOtherHands(name: string): boolean {
  const pid = Number(name.split('.').at(-2));
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function discardUnfinished(folder: string, owner: string): Promise<void> {
  for (const name of await readdir(folder).catch(ifAbsent([]))) {
    if (name.includes(`-${owner}`) && name.endsWith(UNFINISHED) && !isInOtherHands(name))
      await rm(join(folder, name), { recursive: true, force: true, maxRetries: 3 });
  }
}

/** A folder that vanishes midway, as when its drive is pulled out, is made again by the next file. */
async function requireWhole({ place }: Vault, entries: Entry[]): Promise<void> {
  for (const { path } of entries)
    await access(join(place, path)).catch(() => {
      throw new Refusal('备份途中有文件丢失，移动硬盘是否被拔出过？');
    });
}

async function putDatabase(
  vault: Vault,
  { dataDir, builtDir, signal }: Order,
): Promise<{ schemaVersion: number; entry: Entry }> {
  // Beside the data, so that nothing unencrypted ever reaches the backup's drive.
  const target = join(dataDir, 'incoming', `snapshot-${randomBytes(8).toString('hex')}`);
  await mkdir(dirname(target), OWNER_ONLY);
  const workerData = { source: sqliteFileIn(dataDir), target };
  const worker = new Worker(join(builtDir, 'snapshot-worker.js'), { workerData });
  try {
    const [schemaVersion] = (await once(worker, 'message', { signal })) as [number];
    const entry = await putIn(vault, SQLITE_FILE, target);
    await takeOut(vault, entry);
    return { schemaVersion, entry };
  } finally {
    await worker.terminate();
    await rm(target, { force: true });
  }
}

async function putFiles(
  vault: Vault,
  dataDir: string,
  previous: Shelved | undefined,
): Promise<Entry[]> {
  const listing = readdir(join(dataDir, 'files'), { recursive: true, withFileTypes: true });
  const before = new Map(previous?.entries.map((entry) => [entry.path, entry]));
  const entries: Entry[] = [];
  for (const found of await listing.catch(ifAbsent([]))) {
    const source = join(found.parentPath, found.name);
    const path = relative(dataDir, source).replaceAll(sep, '/');
    // Others are not ours: the system's .DS_Store, say.
    if (!found.isFile() || !STORED_FILE.test(path)) continue;
    // Its parts and their tally change as they are read, so a copy could resume with holes in it.
    if (isOfUnfinishedVideo(path)) continue;
    const known = before.get(path);
    if (previous && known && (await isShared(vault, previous, known))) entries.push(known);
    else {
      entries.push(await putIn(vault, path, source));
      await takeOut(vault, entries.at(-1) as Entry);
    }
  }
  return entries;
}

/** A stored file never changes, so backups share it by a hard link where the drive has them. */
async function isShared(vault: Vault, previous: Shelved, entry: Entry): Promise<boolean> {
  const target = join(vault.place, entry.path);
  try {
    await mkdir(dirname(target), OWNER_ONLY);
    await link(join(previous.place, entry.path), target);
    await takeOut(vault, entry);
    return true;
  } catch {
    await rm(target, { force: true });
    return false;
  }
}
