import { groupedBy, type Grid } from '@shared/platform';
import {
  countOf,
  deleteRows,
  insertRows,
  newId,
  Refusal,
  rowsWith,
  type Context,
} from '@server/platform';
import { gridText, openMove, sheetsOf, type StoredSheet } from '../store';
import { definitionsFor } from './drafts';
import { memoriesOf, recognise } from './recognise';
import { leaveOutEarlierMonths, livesOnIn } from './versions';

const MOST_SHEETS = 300;

/** A corrected copy of a file that the move has already takes that one's place. */
export async function keepSheets(
  context: Context,
  name: string,
  grids: readonly Grid[],
): Promise<string> {
  const { db, now } = context;
  const moveInId = await openMove(context);
  const [definitions, memories] = [await definitionsFor(context), await memoriesOf(db)];
  const byFile = groupedBy(await sheetsOf(db, moveInId), (sheet) => sheet.fileName);
  const isFree = (earlier?: StoredSheet[]): boolean => !earlier || livesOnIn(earlier, grids);
  let fileName = name;
  for (let copy = 2; !isFree(byFile.get(fileName)); copy++) fileName = `${name}（${copy}）`;

  await deleteRows(db, 'moveInSheet', { moveInId, fileName });
  const sheets = grids.map((grid) => {
    const earlier = byFile.get(fileName)?.find((sheet) => sheet.grid.name === grid.name);
    // Rows and columns may have moved, so only the answers about the whole sheet carry over.
    const settings = {
      ...earlier?.settings,
      whyLeftOut: undefined,
      ...recognise({ grid, fileName }, definitions, memories),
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
