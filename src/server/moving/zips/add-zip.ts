// A zip in a move: its workbooks become sheets, and its attachments wait under a sheet that lists them.
import { buffer } from 'node:stream/consumers';
import { chunk, partition } from 'es-toolkit';
import {
  faultOfFile,
  FILE_TOO_BIG,
  importedColumns,
  sheetLimits,
  sum,
  tidyFileName,
  type Grid,
} from '@shared/platform';
import { SHEET_EXTENSIONS, sheetDefinitions, zipPlaces } from '@shared/moving';
import {
  Arrival,
  Refusal,
  rowsWith,
  storeFile,
  updateRows,
  type Context,
  type Job,
} from '@server/platform';
import { gridsOf, keepSheets, MOST_SHEETS } from '../reading/add-file';
import { withZip, type Zipped } from './entries';

type Cells = Partial<Record<string, string>>;

/** The name of a sheet whose rows are the files of a zip that could not be used, and why. */
export const UNREAD_FILES = '没有读取的文件';
const UNPLACED = `不是表格，也不在“${zipPlaces.attachments}学号 姓名”这样的文件夹里`;
const OF_A_CHILD = new RegExp(`^${zipPlaces.attachments}(?:([\\w-]*\\d[\\w-]*)[ _]?)?([^/]+)/`);
/** A move holds all its sheets in memory at once. */
const MOST_CELLS = 20_000_000;
const LIST = sheetDefinitions.attachment;

const nameOf = ({ path }: Zipped): string => path.replace(/^.*\//s, '');

const gridOf = (name: string, rows: string[][]): Grid => ({
  name,
  rows: rows.map((cells, at) => ({ number: at + 1, cells })),
  merges: [],
  isDelimited: false,
});

/** The disk's errors name a system call. Any other is about what was sent. */
function unreadable(error: unknown): never {
  if (error instanceof Error && 'syscall' in error) throw error;
  throw new Refusal('解压不了，压缩包可能已损坏');
}

/** People zip a folder as often as its contents. */
function withoutCommonFolder(files: Zipped[]): Zipped[] {
  const [folder = ''] = /^[^/]+\//.exec(files[0]?.path ?? '') ?? [];
  const isWrapped =
    !Object.values<string>(zipPlaces).includes(folder) &&
    files.every(({ path }) => path.startsWith(folder));
  return isWrapped ? files.map((one) => ({ ...one, path: one.path.slice(folder.length) })) : files;
}

async function gridsIn(zipped: Zipped, context: Context): Promise<Grid[]> {
  if (!SHEET_EXTENSIONS.some((extension) => zipped.path.toLowerCase().endsWith(`.${extension}`)))
    throw new Refusal(UNPLACED);
  if (zipped.size > sheetLimits.fileBytes) throw new Refusal(FILE_TOO_BIG);
  const bytes = await zipped.open().then(buffer).catch(unreadable);
  return gridsOf(new File([new Uint8Array(bytes)], nameOf(zipped)), context);
}

/** By path: what our own list says of each file, which its folder and name could not hold. */
function listedIn([grid]: Grid[]): Map<string | undefined, Cells> {
  const [headings, ...rows] = grid?.rows.map(({ cells }) => cells) ?? [];
  const places = importedColumns(LIST).map(({ input, title }) => ({
    input,
    at: headings?.indexOf(title) ?? -1,
  }));
  const listed = rows.map((cells): Cells =>
    Object.fromEntries(places.map(({ input, at }) => [input, cells[at]])),
  );
  return new Map(listed.map((cells) => [cells['path'], cells]));
}

async function storeAttachment(
  zipped: Zipped,
  listed: Cells | undefined,
  context: Context,
): Promise<Cells> {
  const [, studentNo, studentName] = OF_A_CHILD.exec(zipped.path) ?? [];
  const fileName = tidyFileName(listed?.['fileName'] ?? nameOf(zipped));
  const fault = faultOfFile({ name: fileName, size: zipped.size });
  if (fault) throw new Refusal(fault);
  const arrival = new Arrival(context.installation.dataDir);
  try {
    const file = await zipped
      .open()
      .then((bytes) => arrival.write(bytes, fileName))
      .catch(unreadable);
    const path = await storeFile(context, file, { isPrivate: true });
    return { studentName, studentNo, ...listed, fileName, path };
  } finally {
    await arrival.discard();
  }
}

async function keepAttachments(
  context: Context,
  zipName: string,
  stored: Cells[],
): Promise<string> {
  const columns = importedColumns(LIST);
  const rows = stored.map((cells) => columns.map(({ input }) => cells[input] ?? ''));
  const moveInId = await keepSheets(context, zipName, [
    gridOf(LIST.label, [columns.map(({ title }) => title), ...rows]),
  ]);
  const sheet = await rowsWith(context.db, 'moveInSheet', { moveInId })
    .select('id')
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();
  for (const path of chunk(
    stored.flatMap((cells) => cells['path'] ?? []),
    1000,
  ))
    await updateRows(context.db, 'file', { path }, { heldFor: sheet.id });
  return moveInId;
}

/** Gives the move's id. What cannot be used is listed in a sheet of its own, which the proof then names. */
export async function addZip(file: File, { outside, commit }: Job): Promise<string> {
  const { place } = await Arrival.of(outside.installation.dataDir, file);
  const zipName = tidyFileName(file.name);
  return withZip(place, async (all) => {
    const files = withoutCommonFolder(all).filter(
      ({ path }) => path !== zipPlaces.note && !path.startsWith(zipPlaces.reference),
    );
    if (files.length === 0 && all.some(({ path }) => path.startsWith(zipPlaces.reference)))
      throw Refusal.at('file', '这个压缩包里只有仅供查阅的文件，不用迁入');
    const list = files.find(({ path }) => path === zipPlaces.attachmentList);
    const [attached, others] = partition(
      files.filter((one) => one !== list),
      ({ path }) => OF_A_CHILD.test(path),
    );
    if (others.length > MOST_SHEETS)
      throw Refusal.at('file', `除了附件，压缩包里最多 ${MOST_SHEETS} 个文件`);

    const unread: [path: string, why: string][] = [];
    async function attempt<Result>(
      { path }: Zipped,
      work: Promise<Result>,
    ): Promise<Result | undefined> {
      const result = await work.catch(Refusal.caught);
      if (!(result instanceof Refusal)) return result;
      unread.push([path, result.message]);
      return undefined;
    }

    const books = new Map<string, Grid[]>();
    let cellCount = 0;
    for (const one of others.toSorted((a, b) => a.path.localeCompare(b.path, 'zh'))) {
      const grids = await attempt(one, gridsIn(one, outside));
      if (!grids) continue;
      books.set(one.path, grids);
      cellCount += sum(grids.flatMap(({ rows }) => rows.map(({ cells }) => cells.length)));
      if (cellCount > MOST_CELLS)
        throw Refusal.at(
          'file',
          '压缩包里的表格太多了。请解压后分几次迁入，以前的考勤和缴费可以放在最后',
        );
    }
    const listed = listedIn((list && (await attempt(list, gridsIn(list, outside)))) ?? []);
    const stored: Cells[] = [];
    for (const one of attached) {
      const cells = await attempt(one, storeAttachment(one, listed.get(one.path), outside));
      if (cells) stored.push(cells);
      listed.delete(one.path);
    }
    for (const path of listed.keys()) unread.push([path ?? '', '清单里有，压缩包里却没有']);

    // Only now, or a screen would show half of them as if they were all.
    let id: string | undefined;
    for (const [path, grids] of books) {
      const name = tidyFileName(path.replaceAll('/', ' · '));
      id = await commit((context) => keepSheets(context, name, grids));
    }
    if (stored.length > 0)
      id = await commit((context) => keepAttachments(context, zipName, stored));

    if (!id) throw Refusal.at('file', ['压缩包里没有能用的表格', ...(unread[0] ?? [])].join('：'));
    const report = gridOf(UNREAD_FILES, [['文件', '原因'], ...unread]);
    if (unread.length > 0)
      await commit((context) => keepSheets(context, `${zipName}（其余）`, [report]));
    return id;
  });
}
