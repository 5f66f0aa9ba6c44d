import { groupedBy, type Grid } from '@shared/platform';
import { sheetDefinitions } from '@shared/moving';
import {
  countOf,
  deleteRows,
  insertRows,
  inSheetThread,
  newId,
  Refusal,
  rowsWith,
  type Context,
  type Db,
} from '@server/platform';
import { gridText, openMove, sheetsOf, type StoredSheet } from '../store';
import { splitByCourse } from './course-columns';
import { definitionsFor, type Definitions } from './drafts';
import { asOwnExport } from './own-export';
import { splitOffPupils } from './pupil-lists';
import { campusNamedIn, memoriesOf, recognise } from './recognise';
import { leaveOutEarlierMonths, livesOnIn } from './versions';

export const MOST_SHEETS = 300;

export async function gridsOf(file: File, context: Context): Promise<Grid[]> {
  const definitions = Object.values(sheetDefinitions);
  const grids = await inSheetThread(context, 'grids', { file, definitions });
  const filled = grids.filter(({ rows }) => rows.length > 0);
  if (filled.length === 0) throw Refusal.at('file', '文件里没有任何内容');
  return filled;
}

/** So that each row is one record. */
async function reshaped(db: Db, grids: readonly Grid[], definitions: Definitions): Promise<Grid[]> {
  const courses = (await db.selectFrom('course').select('title').execute()).map(
    ({ title }) => title,
  );
  return grids.flatMap((grid) => {
    if (asOwnExport(grid)) return grid;
    return splitByCourse(grid, definitions.balance, courses).flatMap((part) =>
      splitOffPupils(part, definitions.class),
    );
  });
}

/** A corrected copy of a file that the move has already takes that one's place. */
export async function keepSheets(
  context: Context,
  name: string,
  written: readonly Grid[],
): Promise<string> {
  const { db, now } = context;
  const moveInId = await openMove(context);
  const [definitions, memories] = [await definitionsFor(context), await memoriesOf(db)];
  const grids = await reshaped(db, written, definitions);
  const byFile = groupedBy(await sheetsOf(db, moveInId), (sheet) => sheet.fileName);
  const isFree = (earlier?: StoredSheet[]): boolean => !earlier || livesOnIn(earlier, grids);
  let fileName = name;
  for (let copy = 2; !isFree(byFile.get(fileName)); copy++) fileName = `${name}（${copy}）`;

  await deleteRows(db, 'moveInSheet', { moveInId, fileName });
  const sheets = grids.map((grid) => {
    const earlier = byFile.get(fileName)?.find((sheet) => sheet.grid.name === grid.name);
    // Rows and columns may have moved, so only the answers about the whole sheet carry over.
    const settings = {
      campus: campusNamedIn(grid.name, name),
      ...earlier?.settings,
      whyLeftOut: undefined,
      ...(asOwnExport(grid) ?? recognise({ grid, fileName }, definitions, memories)),
    };
    return { grid, settings };
  });
  leaveOutEarlierMonths(sheets);
  for (const { grid, settings } of sheets) {
    const stored = { grid: gridText(grid), settings: JSON.stringify(settings), createTime: now };
    await insertRows(db, 'moveInSheet', [{ id: newId(), moveInId, fileName, ...stored }]);
  }
  if ((await countOf(rowsWith(db, 'moveInSheet', { moveInId }))) > MOST_SHEETS)
    throw Refusal.at('file', `一次迁入最多 ${MOST_SHEETS} 张工作表`);
  return moveInId;
}
