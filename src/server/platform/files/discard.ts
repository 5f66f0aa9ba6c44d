// Removing files. Only bytes that a row names are ever removed, so that a server started on the
// wrong database, or on an old backup, destroys nothing.
import type { Database } from '../db/database';
import { insertRows } from '../db/queries/insert-rows';
import type { Db, Tables } from '../db/tables';
import { deleteRecords, type Writer } from '../records/writes';
import { removeBytes, sweepIncoming } from './disk';
import { releasePictures } from './pictures';
import { expiryAt } from './visible';

type Stored = Pick<Tables['file'], 'id' | 'storedAs'>;

/** The bytes go in `removeDiscarded`, once this has been committed. */
export async function discardFiles(writer: Writer, files: readonly Stored[]): Promise<void> {
  if (files.length === 0) return;
  await insertRows(
    writer.db,
    'discardedFile',
    files.map(({ storedAs }) => ({ storedAs })),
  );
  const kind = { table: 'file', label: '文件', whenInUse: '文件正在使用，不能删除' } as const;
  return deleteRecords(
    writer,
    kind,
    files.map(({ id }) => id),
  );
}

export async function removeDiscarded(db: Db, dataDir: string): Promise<void> {
  for (const { storedAs } of await db.selectFrom('discardedFile').selectAll().execute()) {
    await removeBytes(dataDir, storedAs);
    await db.deleteFrom('discardedFile').where('storedAs', '=', storedAs).execute();
  }
}

export async function sweepFiles(
  database: Database,
  dataDir: string,
  epochMs: number,
): Promise<void> {
  await database.transact(async (db) => {
    await releasePictures(db);
    const expired = await db
      .deleteFrom('file')
      .where('status', 'in', ['private', 'loose'])
      .where('heldFor', 'is', null)
      .where('createTime', '<=', expiryAt(epochMs))
      .returning('storedAs')
      .execute();
    // Their lesson has been taken off the timetable.
    const orphaned = await db
      .deleteFrom('file')
      .where('status', '=', 'feedback')
      .where('feedbackId', 'is', null)
      .returning('storedAs')
      .execute();
    await insertRows(db, 'discardedFile', [...expired, ...orphaned]);
  });
  await removeDiscarded(database.db, dataDir);
  await sweepIncoming(dataDir);
}
