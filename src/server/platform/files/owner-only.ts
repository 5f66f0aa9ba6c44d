import { chmod } from 'node:fs/promises';
import { sqliteFileIn } from '../db/sqlite/sqlite';
import { ifAbsent } from './disk';

/** Closes the data folder to the computer's other users, whoever made it. */
export async function closeToOthers(dataDir: string): Promise<void> {
  await chmod(dataDir, 0o700);
  for (const end of ['', '-wal', '-shm'])
    await chmod(sqliteFileIn(dataDir) + end, 0o600).catch(ifAbsent(undefined));
}
