import { Refusal, StartupError, type Storage } from '@server/platform';
import { DamagedData } from '@server/admin';
import { resetAtTheComputer } from '../at-the-computer';
import { backUp, restore } from './backups';
import { confirmClock } from './clock';
import { misuse, readFlags, storageOf, USAGE } from './flags';
import { moveToPostgres } from './move-to-postgres';
import { serve } from './serve';

async function main(): Promise<void> {
  const flags = readFlags();
  if (flags.help) return console.log(USAGE);
  const storage = storageOf(flags);
  if (flags['reset-password']) return resetPassword(storage, flags['reset-password']);
  if (flags['confirm-clock']) return confirmClock(storage, flags['confirm-clock']);
  if (flags.backup) return backUp(storage, flags.to);
  if (flags.restore) return restore(storage, flags.restore);
  if (flags['move-to-postgres']) return move(storage);
  return serve(storage, flags);
}

async function resetPassword(storage: Storage, username: string): Promise<void> {
  console.log(`The password of ${username} is now ${await resetAtTheComputer(storage, username)}`);
}

async function move({ dataDir, databaseUrl }: Storage): Promise<void> {
  if (!databaseUrl) throw misuse('--move-to-postgres needs --db.');
  const tables = await moveToPostgres(dataDir, databaseUrl);
  const lines = tables.map(({ table, rows }) => `${String(rows).padStart(10)}  ${table}`);
  const verdict = `All ${tables.length} tables are identical. The SQLite file is now a backup; start the server with --db.`;
  console.log([...lines, verdict].join('\n'));
}

main().catch((error: unknown) => {
  // An error with a code comes from the system, the database or the flags, and explains itself.
  const isPlain =
    error instanceof StartupError ||
    error instanceof Refusal ||
    (error instanceof Error && 'code' in error);
  console.error('Campus Desk:', isPlain && error.message ? error.message : error);
  if (error instanceof DamagedData)
    console.error('To restore a backup, run it with --restore FOLDER');
  process.exit(1);
});
