import type { Database } from '@server/platform';
import type { BackupKeeper } from '../keeper';

/** Asked within each transaction, so that long work which began before the restore stops too. */
export function closedDuringRestores(
  { db, transact }: Database,
  keeper: BackupKeeper,
): Pick<Database, 'db' | 'transact'> {
  return {
    db,
    transact: (work) =>
      transact(async (handle) => {
        keeper.refuseIfRestoring();
        return work(handle);
      }),
  };
}
