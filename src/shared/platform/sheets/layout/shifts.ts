import type { GridRow } from '../grid';
import { cellsAt, type Layout } from './layout';

const SPLIT_AMOUNT = /^\D*[1-9]\d{0,2},\d{3}(\.\d+)?\D*$/;

/** Finds lines of text with a separator too many, or a word too few, for their heading. */
export function shiftTest(layout: Layout, records: GridRow[]): (cells: string[]) => boolean {
  const { grid, headerRow, matched } = layout;
  if (!grid.isDelimited) return () => false;
  const lengths = records.map(({ cells }) => cells.length).toSorted((a, b) => a - b);
  const usual = lengths[(lengths.length - 1) >> 1] ?? 0;
  const headed = cellsAt(grid, headerRow)?.length ?? usual;
  const width = Math.max(headed, ...matched.map(({ at }) => at + 1));
  // A shift into a phone, date or choice is caught there; into free text, only by counting.
  const endsInText = !matched.some(
    ({ at, kind }) => at === width - 1 && !['text', 'name', 'identifier'].includes(kind),
  );
  // 1,520.00 without quotes becomes two amounts, each of which can be read.
  const hasSplitAmount = (cells: string[]): boolean =>
    matched.some(
      ({ at, kind }) => kind === 'money' && SPLIT_AMOUNT.test(`${cells[at]},${cells[at + 1]}`),
    );
  return (cells) => {
    if (grid.isSpaced) return cells.length !== width;
    if (cells.length <= width) return false;
    if (hasSplitAmount(cells)) return true;
    return cells.slice(width).some((cell) => cell.trim()) || (endsInText && cells.length > usual);
  };
}
