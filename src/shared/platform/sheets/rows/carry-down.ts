// What a row takes from those above it: by a merged cell, or by a ditto mark.
import { isDitto } from '../cells/read-cells';
import { isAmount } from '../definition';
import { namingColumn, type Layout } from '../layout/layout';
import type { Draft } from './draft';

/** A value merged down several rows belongs to each. Not so an amount, which would count twice. */
export function fillMerged(layout: Layout, drafts: Draft[]): void {
  const { grid, matched } = layout;
  if (grid.merges.length === 0) return;
  const byNumber = new Map(drafts.map((draft) => [draft.number, draft]));
  const lastNumber = drafts.at(-1)?.number ?? 0;
  for (const { firstRow, lastRow, firstColumn } of grid.merges) {
    const column = matched.find(({ at }) => at === firstColumn);
    const value = column && byNumber.get(firstRow)?.cells[column.input];
    if (!value) continue;
    const { input } = column;
    for (let number = firstRow + 1; number <= Math.min(lastRow, lastNumber); number++) {
      const draft = byNumber.get(number);
      if (!draft) continue;
      // Some programs keep a copy of the value in each of the merged cells.
      draft.cells[input] = isAmount(column) ? '' : value;
      if (isAmount(column))
        draft.remarks.push({ input, message: `是合并的格子，只算在第 ${firstRow} 行` });
      if (firstColumn === namingColumn(layout)) draft.continues = firstRow;
    }
  }
}

/** Under an amount a ditto mark stays, to be asked about: it may mean as much again, or shared. */
export function fillDittos({ matched }: Layout, drafts: Draft[]): void {
  const inputs = matched.filter((column) => !isAmount(column)).map(({ input }) => input);
  let above: Draft['cells'] = {};
  for (const { cells } of drafts) {
    if (Object.values(cells).some(isDitto))
      for (const input of inputs.filter((one) => isDitto(cells[one] ?? '')))
        cells[input] = above[input] || (cells[input] ?? '');
    above = cells;
  }
}
