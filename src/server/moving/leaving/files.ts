// The stored files in an export: a folder for each child or other record, and lists of them all.
import type { ZipFile } from 'yazl';
import { groupedBy, sum, tidyFileName } from '@shared/platform';
import { sheetDefinitions, zipLimits, zipPlaces } from '@shared/moving';
import { lookUp, openStored, placeOf, type Context, type Db } from '@server/platform';
import { FILE_LIST, referenceFiles } from './reference/files';
import type { Outgoing, OutRow } from './rows';
import { asExported, cellsOf, Workbooks, type AddWorkbook } from './workbooks';

/** Of a name on disk, since no system takes a long one. The list has it whole. */
const LONGEST_STEM = 60;

/** Only a video can be. A zip with it would be too big to send. */
const isTooBig = ({ size }: Outgoing): boolean => size > zipLimits.bytes;

async function attachmentsIn(db: Db): Promise<Outgoing[]> {
  const files = await db
    .selectFrom('file')
    .select(['name', 'size', 'storedAs', 'contentType', 'remark', 'studentId as originId'])
    .select(lookUp('student', 'name', 'file.studentId').as('studentName'))
    .select(lookUp('student', 'no', 'file.studentId').as('studentNo'))
    .where('status', '=', 'attached')
    .orderBy('id')
    .execute();
  return files.map(({ name, size, storedAs, contentType, ...cells }) => ({
    name,
    size,
    storedAs,
    contentType,
    root: zipPlaces.attachments,
    folder: `${cells.studentNo} ${cells.studentName}`,
    cells,
  }));
}

/** By the export's part. There is always a first, and children's attachments come before the rest. */
export async function filesByPart(context: Context): Promise<Outgoing[][]> {
  // In two zips, a child's files of one name could be taken for one file sent twice.
  const attached = groupedBy(await attachmentsIn(context.db), ({ folder, name }) => folder + name);
  const others = (await referenceFiles(context)).map((file) => [file]);
  let [part, bytes]: [Outgoing[], number] = [[], 0];
  const parts = [part];
  for (const alike of [...attached.values(), ...others]) {
    const size = sum(alike.map((file) => (isTooBig(file) ? 0 : file.size)));
    if (bytes + size > zipLimits.attachmentBytes || part.length >= zipLimits.attachments) {
      [part, bytes] = [[], 0];
      parts.push(part);
    }
    part.push(...alike);
    bytes += size;
  }
  return parts;
}

/** One that is not `taken` yet, even on a disk that ignores case. */
function pathFor({ name, root, folder }: Outgoing, taken: Set<string>): string {
  const within = folder && `${tidyFileName(folder).replace(/\.+$/, '_')}/`;
  const [, stem = '', extension = ''] = /^(.*?)(\.\w+)?$/s.exec(tidyFileName(name)) ?? [];
  const start = `${root}${within}${stem.slice(0, LONGEST_STEM).toWellFormed()}`;
  let path = start + extension;
  for (let copy = 2; taken.has(path.toLowerCase()); copy++)
    path = `${start}（${copy}）${extension}`;
  taken.add(path.toLowerCase());
  return path;
}

/** Gives those that cannot go, as when their bytes are gone after restoring the database alone. */
export async function addFiles(
  context: Context,
  files: readonly Outgoing[],
  zip: ZipFile,
  keep: AddWorkbook,
): Promise<string[]> {
  const { dataDir } = context.installation;
  const [attached, others]: [OutRow[], OutRow[]] = [[], []];
  const [missing, taken]: [string[], Set<string>] = [[], new Set()];
  for (const file of files) {
    const path = pathFor(file, taken);
    const place = placeOf(dataDir, file.storedAs);
    if (isTooBig(file)) missing.push(`${path}：超过 2 GB，请从服务器上的 ${place} 直接复制`);
    else if (await openStored(dataDir, file)) {
      zip.addFile(place, path, { compress: false });
      const list = file.root === zipPlaces.attachments ? attached : others;
      list.push({ ...file.cells, fileName: file.name, path });
    } else missing.push(`${path}：文件已经不在服务器上`);
  }
  const lists = [
    [zipPlaces.attachmentList.replace('.xlsx', ''), sheetDefinitions.attachment, attached],
    [zipPlaces.reference + FILE_LIST.label, FILE_LIST, others],
  ] as const;
  for (const [path, definition, rows] of lists) {
    const sheet = asExported(definition);
    const list = new Workbooks(context, path, sheet, keep);
    await list.add(cellsOf(rows, sheet));
    await list.flush();
  }
  return missing;
}
