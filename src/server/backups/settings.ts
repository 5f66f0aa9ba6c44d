// Kept beside the database and not in it: they are needed when it is damaged, and before it is migrated.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { z } from '@shared/zod';
import { readPrivateJson, writePrivateJson } from '../files/private-json';
import { Secret } from './sealing';

const BackupSettings = z.object({
  owner: z.string(),
  folder: z.string().optional(),
  secret: Secret.optional(),
  lastGoodTime: z.string().optional(),
  restoreTime: z.string().optional(),
});
export type BackupSettings = z.infer<typeof BackupSettings>;

const fileIn = (dataDir: string): string => join(dataDir, 'backup.json');

export const defaultFolderIn = (dataDir: string): string => join(dataDir, 'backups');

/** A spoilt file counts as none: what spoilt it may have spoilt the database, and a restore must work. */
export async function readBackupSettings(dataDir: string): Promise<BackupSettings> {
  const stored = await readPrivateJson(fileIn(dataDir), BackupSettings);
  return stored ?? { owner: randomBytes(3).toString('hex') };
}

let lane: Promise<unknown> = Promise.resolve();

/** One change at a time, so that a backup that ends does not undo a new passphrase. */
export function changeBackupSettings(
  dataDir: string,
  changes: Partial<BackupSettings>,
): Promise<BackupSettings> {
  const changing = lane.then(async () => {
    const settings = { ...(await readBackupSettings(dataDir)), ...changes };
    await writePrivateJson(fileIn(dataDir), settings);
    return settings;
  });
  lane = changing.catch(() => undefined);
  return changing;
}
