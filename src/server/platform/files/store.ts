import { filePathOf, tidyFileName, WRONG_FORMAT } from '@shared/platform';
import type { Context, Job } from '../calls/handler';
import { newId } from '../db/identifiers';
import { Refusal } from '../http/refusal';
import { insertRecord } from '../records/writes';
import { contentTypeOf } from './content';
import { Arrival } from './disk';

interface Options {
  /** Seen by the caller alone, and never attached to a record. */
  isPrivate: boolean;
  /** Writes the file's row in an audited transaction, once the bytes are on the disk. */
  commit?: Job['commit'];
}

/**
 * Keeps a file for a day, or for good once it is attached, and gives the path that follows
 * `/sys/common/download/`. It waits on the disk, so `context` should be outside any transaction.
 */
export async function storeFile(
  context: Context,
  file: File,
  { isPrivate, commit = (work) => work(context) }: Options,
): Promise<string> {
  const { caller, installation, today } = context;
  const contentType = await contentTypeOf(file);
  if (!contentType) throw Refusal.at('file', WRONG_FORMAT);
  const name = tidyFileName(file.name);
  const path = filePathOf(name, today, newId());

  // The row comes before the move, so a crash leaves nothing that the sweep cannot find.
  const arrival = await Arrival.of(installation.dataDir, file);
  await commit((writer) =>
    insertRecord(writer, 'file', {
      path,
      name,
      size: file.size,
      contentType,
      storedAs: arrival.storedAs,
      uploaderId: caller.id,
      campusId: caller.campusId,
      status: isPrivate ? 'private' : 'loose',
    }),
  );
  await arrival.keep();
  return path;
}
