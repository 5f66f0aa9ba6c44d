// Writing one copy of a backup into one folder.
import { existsSync } from 'node:fs';
import { access, link, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { rename } from '@shared/node/whole-files';
import { ifAbsent, isOfUnfinishedVideo, OWNER_ONLY, Refusal } from '@server/platform';
import { putIn, takeOut, type Vault } from '../second-place/copying';
import {
  MANIFEST,
  STORED_FILE,
  UNFINISHED,
  type Entry,
  type Manifest,
  type Shelved,
} from '../shelf';
import type { Snapshot } from './snapshot';

type Sealing = Vault & { key: string };

export interface Contents {
  snapshot: Snapshot;
  /** The folder that holds `files/`. */
  filesIn: string;
  manifest: Omit<Manifest, 'entries'>;
  /** An earlier backup in the same folder, under the same key. */
  previous: Shelved | undefined;
}

/** The copy gets its name only once all of it has been read back. */
export async function writeCopy(finished: Sealing, contents: Contents): Promise<void> {
  const { snapshot, filesIn, manifest, previous } = contents;
  const folder = dirname(finished.place);
  // Making it would quietly put the backup where the drive should have been.
  if (!existsSync(folder)) throw new Refusal(`找不到备份文件夹 ${folder}，移动硬盘是否已拔出？`);
  await discardUnfinished(folder, manifest.owner);
  const vault = { ...finished, place: unfinished(finished.place) };
  try {
    const entries = [];
    for (const name of snapshot.names)
      entries.push(await putChecked(vault, name, join(snapshot.folder, name)));
    entries.push(...(await putFiles(vault, filesIn, previous)));
    const text = JSON.stringify({ ...manifest, entries });
    await writeFile(join(vault.place, MANIFEST), text, { flush: true, mode: 0o600 });
    await requireWhole(vault, entries);
    await rename(vault.place, finished.place);
  } finally {
    await discardUnfinished(folder, manifest.owner);
  }
}

/** Renamed first, so that half a backup is never listed. */
export async function discardCopy({ place, owner }: Shelved): Promise<void> {
  await rename(place, unfinished(place));
  await discardUnfinished(dirname(place), owner);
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

async function putChecked(vault: Sealing, path: string, source: string): Promise<Entry> {
  const entry = await putIn(vault, path, source);
  await takeOut(vault, entry);
  return entry;
}

async function putFiles(
  vault: Sealing,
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
    else entries.push(await putChecked(vault, path, source));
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
