// The backups in a folder. Each is a folder of its own, complete, that `manifest.json` describes.
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { Backup } from '@shared/contract/backups';
import { sum } from '@shared/rules/money';
import { z } from '@shared/zod';
import { SQLITE_FILE } from '../db/sqlite';

export const MANIFEST = 'manifest.json';
export const UNFINISHED = '.partial';
/** No part can be `..`, so a restore writes nowhere else. */
export const STORED_FILE = /^files(\/[\w-][\w.-]*)+$/;

const Entry = z.object({
  /** Within the data folder. */
  path: z.union([z.literal(SQLITE_FILE), z.string().regex(STORED_FILE)]),
  size: z.int(),
  sha256: z.string(),
});
export type Entry = z.infer<typeof Entry>;

export const Manifest = z.object({
  format: z.literal(1),
  /** The installation that made it, which alone rotates it. */
  owner: z.string(),
  createTime: z.string(),
  reason: Backup.shape.reason,
  schemaVersion: z.int(),
  lock: z.object({ salt: z.string(), proof: z.string() }).optional(),
  entries: z.array(Entry).refine((entries) => entries[0]?.path === SQLITE_FILE),
});
export type Manifest = z.infer<typeof Manifest>;

export interface Shelved extends Manifest {
  place: string;
}

async function readBackup(place: string): Promise<Shelved | undefined> {
  if (place.endsWith(UNFINISHED)) return undefined;
  try {
    return { ...Manifest.parse(JSON.parse(await readFile(join(place, MANIFEST), 'utf8'))), place };
  } catch {
    return undefined;
  }
}

/** Newest first. `folder` may also be one backup's own. */
export async function backupsIn(folder: string): Promise<Shelved[]> {
  const names = await readdir(folder).catch(() => []);
  const found = await Promise.all(['.', ...names].map((name) => readBackup(join(folder, name))));
  return found
    .filter((backup) => backup !== undefined)
    .toSorted((a, b) => b.createTime.localeCompare(a.createTime) || b.place.localeCompare(a.place));
}

export const describe = ({ place, createTime, reason, entries, lock }: Shelved): Backup => ({
  id: basename(place),
  createTime,
  reason,
  size: sum(entries.map(({ size }) => size)),
  isEncrypted: Boolean(lock),
});
