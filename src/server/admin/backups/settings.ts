// Kept beside the database and not in it: they are needed when it is damaged, and before it is migrated.
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { z } from '@shared/platform';
import { inTurn, readSparedJson, writeSparedJson } from '@server/platform';

const BackupSettings = z.object({
  owner: z.string(),
  /** The second place. */
  folder: z.string().optional(),
  /** That of the latest backup. */
  serial: z.int().default(0),
  lastGoodTime: z.string().optional(),
  lastFirstTime: z.string().optional(),
  lastSecondTime: z.string().optional(),
  lastOffDiskTime: z.string().optional(),
  restoreTime: z.string().optional(),
  /** These settings were lost, and nobody has chosen the second place since. */
  wasLost: z.boolean().optional(),
  /** The host and name of the PostgreSQL database that holds this folder's records. */
  postgres: z.string().optional(),
  /** A passphrase of backup format 1, until the keyring has taken it over. */
  secret: z.object({ salt: z.string(), key: z.string() }).optional(),
});
export type BackupSettings = z.infer<typeof BackupSettings>;

const settingsFileIn = (dataDir: string): string => join(dataDir, 'backup.json');

export const firstFolderIn = (dataDir: string): string => join(dataDir, 'backups');

export const storedBackupSettings = (dataDir: string): Promise<BackupSettings | undefined> =>
  readSparedJson(settingsFileIn(dataDir), BackupSettings);

export async function readBackupSettings(dataDir: string): Promise<BackupSettings> {
  const stored = await storedBackupSettings(dataDir);
  if (stored) return stored;
  const wasLost = existsSync(settingsFileIn(dataDir));
  return { owner: randomBytes(3).toString('hex'), serial: 0, wasLost };
}

export function changeBackupSettings(
  dataDir: string,
  changes: Partial<BackupSettings>,
): Promise<BackupSettings> {
  return inTurn(async () => {
    const settings = BackupSettings.parse({ ...(await readBackupSettings(dataDir)), ...changes });
    await writeSparedJson(settingsFileIn(dataDir), settings);
    return settings;
  });
}

/** Beside the data, and then the second place if one has been chosen. */
export async function backupFoldersOf(dataDir: string): Promise<string[]> {
  const { folder } = await readBackupSettings(dataDir);
  return [firstFolderIn(dataDir), ...(folder ? [folder] : [])];
}
