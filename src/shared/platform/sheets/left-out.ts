import { z } from '../contract/zod';
import { columnLetter } from './definition';

const LONGEST_TEXT = 80;

/** Something that was filled in, and that no record was read from. */
export const LeftOut = z.object({
  sheet: z.string(),
  row: z.int().nullable(),
  column: z.int().nullable().describe('0 is A'),
  text: z.string(),
  reason: z.string(),
  weight: z
    .enum(['record', 'value', 'aside'])
    .describe('It may be a whole record; it says something about records; a title or the like'),
  canBeTaken: z.boolean().describe('By putting its row in `matching.takenRows`'),
});
export type LeftOut = z.infer<typeof LeftOut>;

export const textOfCells = (cells: string[]): string =>
  cells
    .filter((cell) => cell.trim())
    .join('，')
    .slice(0, LONGEST_TEXT)
    .toWellFormed();

/** `isSheetNamed` where several sheets are read at once. */
export function placeInFile(
  { sheet, row, column }: Pick<LeftOut, 'sheet' | 'row' | 'column'>,
  isSheetNamed: boolean,
): string {
  if (row === null && column === null) return `工作表“${sheet}”`;
  const parts = [row !== null && `第 ${row} 行`, column !== null && `${columnLetter(column)} 列`];
  return (isSheetNamed ? `“${sheet}”` : '') + parts.filter(Boolean).join(' ');
}
