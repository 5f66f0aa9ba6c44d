// Students' attachments in an export: a folder for each child, and a list of them all.
import { groupedBy, sum, tidyFileName } from '@shared/platform';
import { zipLimits, zipPlaces } from '@shared/moving';
import { lookUp, type Db, type Tables } from '@server/platform';

export type Attached = Pick<
  Tables['file'],
  'name' | 'size' | 'storedAs' | 'contentType' | 'remark'
> &
  Record<'originId' | 'studentName' | 'studentNo', string>;

/** Of a name on disk, since no system takes a long one. The list has it whole. */
const LONGEST_STEM = 60;

/** By the export's part. There is always a first. */
export async function attachmentsByPart(db: Db): Promise<Attached[][]> {
  const files = await db
    .selectFrom('file')
    .select(['name', 'size', 'storedAs', 'contentType', 'remark', 'studentId as originId'])
    .select(lookUp('student', 'name', 'file.studentId').as('studentName'))
    .select(lookUp('student', 'no', 'file.studentId').as('studentNo'))
    .where('status', '=', 'attached')
    .$narrowType<{ originId: string }>()
    .orderBy('id')
    .execute();
  let [part, bytes]: [Attached[], number] = [[], 0];
  const parts = [part];
  // In two zips, a child's files of one name could be taken for one file sent twice.
  for (const alike of groupedBy(files, ({ originId, name }) => originId + name).values()) {
    const size = sum(alike.map((file) => file.size));
    const isFull = bytes + size > zipLimits.attachmentBytes || part.length >= zipLimits.attachments;
    if (isFull && part.length > 0) {
      [part, bytes] = [[], 0];
      parts.push(part);
    }
    part.push(...alike);
    bytes += size;
  }
  return parts;
}

/** One that is not `taken` yet, even on a disk that ignores case. */
export function pathFor({ name, studentNo, studentName }: Attached, taken: Set<string>): string {
  const folder = tidyFileName(`${studentNo} ${studentName}`).replace(/\.+$/, '_');
  const [, stem = '', extension = ''] = /^(.*?)(\.\w+)?$/s.exec(tidyFileName(name)) ?? [];
  const start = `${zipPlaces.attachments}${folder}/${stem.slice(0, LONGEST_STEM).toWellFormed()}`;
  let path = start + extension;
  for (let copy = 2; taken.has(path.toLowerCase()); copy++)
    path = `${start}（${copy}）${extension}`;
  taken.add(path.toLowerCase());
  return path;
}
