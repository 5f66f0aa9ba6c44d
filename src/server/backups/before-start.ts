import { existsSync, statSync } from 'node:fs';
import { migrations } from '../db/migrations';
import { sqliteFileIn } from '../db/sqlite';
import { faultOf, schemaVersionOf } from '../db/sqlite-check';
import { StartupError } from '../refusal';
import { reasonOf } from './failures';
import { makeBackup, type Order } from './make';
import { defaultFolderIn, readBackupSettings } from './settings';

// Reading every page of more would hold up each launch; the daily backup reads them all anyway.
const ALWAYS_CHECKED_BYTES = 256 * 1024 * 1024;

export class DamagedData extends StartupError {}

export async function isDamaged(dataDir: string): Promise<boolean> {
  const file = sqliteFileIn(dataDir);
  const { size = 0 } = statSync(file, { throwIfNoEntry: false }) ?? {};
  // SQLite would take it for a new one, and the wizard would offer to start from nothing.
  if (size === 0) return Boolean((await readBackupSettings(dataDir)).lastGoodTime);
  const wasCutOff = existsSync(`${file}-wal`);
  const check =
    size <= ALWAYS_CHECKED_BYTES || wasCutOff ? 'quick_check' : 'quick_check(migration)';
  return faultOf(file, check) !== undefined;
}

/** Runs before anything writes to a SQLite database: it must be sound, and safe from its migration. */
export async function guardData(order: Omit<Order, 'reason'>): Promise<void> {
  const { dataDir } = order;
  if (await isDamaged(dataDir))
    throw new DamagedData(
      `数据文件夹 ${dataDir} 里的数据库已损坏或丢失。程序没有改动它，可以从备份恢复。`,
    );

  const file = sqliteFileIn(dataDir);
  const version = existsSync(file) ? schemaVersionOf(file) : 0;
  if (version === 0 || version >= migrations.length) return;
  const upgrade = { ...order, reason: 'upgrade' } as const;
  await makeBackup(upgrade)
    .catch(() => makeBackup({ ...upgrade, folder: defaultFolderIn(dataDir) }))
    .catch((error: unknown) => {
      throw new StartupError(
        `升级数据之前须先备份，但备份失败：${reasonOf(error)}。数据未被改动。`,
      );
    });
}
