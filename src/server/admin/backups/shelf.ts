// The backups in a folder. Each is a folder of its own, complete, that `manifest.json` describes.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readJson, z } from '@shared/platform';
import { Backup } from '@shared/admin';
import { SQLITE_FILE } from '@server/platform';

export const MANIFEST = 'manifest.json';
export const UNFINISHED = '.partial';
export const DUMP_FILE = 'campus-desk.dump';
export const SQLITE_FILES = ['', '-wal', '-journal'].map((end) => SQLITE_FILE + end);
/** No part can be `..`, so a restore writes nowhere else. */
export const STORED_FILE = /^files(\/[\w-][\w.-]*)+$/;

// Part of format 1, whose manifest names only the salt.
export const PASSPHRASE_COST = { N: 2 ** 17, r: 8, p: 1 };
export const passphraseRecipe = (salt: string): string =>
  ['scrypt', ...Object.values(PASSPHRASE_COST), salt].join('$');

const Entry = z.object({
  /** Within the data folder. */
  path: z.union([z.enum([DUMP_FILE, ...SQLITE_FILES]), z.string().regex(STORED_FILE)]),
  size: z.int(),
  sha256: z.string(),
});
export type Entry = z.infer<typeof Entry>;

const Lock = z.object({
  kind: z.enum(['recoveryCode', 'passphrase', 'login']),
  recipe: z.string().regex(/^scrypt\$\d{1,6}\$\d\$\d\$\w+$/),
  /** The keyring's keys, sealed with what the secret gives by the recipe. */
  keys: z.string().optional(),
});
export type Lock = z.infer<typeof Lock>;

const common = {
  /** The installation that made it, which alone rotates it. */
  owner: z.string(),
  createTime: z.string(),
  reason: Backup.shape.reason,
  schemaVersion: z.int(),
  entries: z.array(Entry),
};

const Manifest = z.object({
  ...common,
  format: z.literal(2),
  /** Rises with each backup, whatever the clock says. 0 for one that was made in format 1. */
  serial: z.int(),
  proof: z.string(),
  locks: z.array(Lock),
});
export type Manifest = z.infer<typeof Manifest>;

const FirstManifest = z
  .object({
    ...common,
    format: z.literal(1),
    lock: z.object({ salt: z.string(), proof: z.string() }).optional(),
  })
  .transform(({ lock, ...manifest }) => ({
    ...manifest,
    serial: 0,
    proof: lock?.proof,
    locks: lock ? [{ kind: 'passphrase' as const, recipe: passphraseRecipe(lock.salt) }] : [],
  }));

export interface Shelved extends Omit<Manifest, 'format' | 'proof'> {
  place: string;
  /** Of its key; none if it is not encrypted. */
  proof: string | undefined;
}

async function readBackup(place: string): Promise<Shelved | undefined> {
  if (place.endsWith(UNFINISHED)) return undefined;
  const text = await readFile(join(place, MANIFEST), 'utf8').catch(() => '');
  const manifest = readJson(text, Manifest.or(FirstManifest));
  return manifest && { ...manifest, place };
}

/** Newest first. A folder may also be one backup's own. */
export async function backupsIn(folders: readonly string[], now: string): Promise<Shelved[]> {
  const found = [];
  for (const folder of folders) {
    const names = await readdir(folder).catch(() => []);
    found.push(...(await Promise.all(['.', ...names].map((at) => readBackup(join(folder, at))))));
  }
  // Without a serial, a date to come says only that the clock was wrong.
  const timeOf = ({ createTime }: Shelved): string => (createTime > now ? '' : createTime);
  return found
    .filter((backup) => backup !== undefined)
    .toSorted((a, b) => b.serial - a.serial || timeOf(b).localeCompare(timeOf(a)));
}

export const isOfPostgres = ({ entries }: Shelved): boolean => entries[0]?.path === DUMP_FILE;
