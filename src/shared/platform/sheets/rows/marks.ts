// What a sheet says without words: hidden rows, lines through cells, and invisible characters.
import { costsTheRow, type SheetColumn } from '../definition';
import type { GridRow } from '../grid';
import { isOurExport, namingColumn, type Layout } from '../layout/layout';
import { textOfCells, type LeftOut } from '../left-out';
import { noteDropped, type Draft } from './draft';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\u2800/gu;
// Some alphabets need their joiners.
const JOINED = /[\p{sc=Arabic}\p{sc=Mongolian}]/u;

const UNUSUAL = /[^ -~\u4e00-\u9fff]/;

function visible(cell: string, { kind }: SheetColumn): string {
  if (!UNUSUAL.test(cell)) return cell;
  return cell.replaceAll(kind === 'text' || JOINED.test(cell) ? '\u2063' : INVISIBLE, '');
}

/** A struck cell that the row can do without is dropped. A struck row is left out or taken in whole. */
function dropStruck(layout: Layout, { cells, struck = {} }: GridRow, draft: Draft): void {
  const nameAt = namingColumn(layout);
  for (const column of layout.matched) {
    const text = struck[column.at];
    const isWhole = text === cells[column.at];
    if (!text || (isWhole && (costsTheRow(column) || struck[nameAt] === cells[nameAt]))) continue;
    if (isWhole) draft.cells[column.input] = '';
    noteDropped(draft, column.input, text, '有删除线');
  }
}

/** Only in an export does an invisible mark mean something, to `readCell`. */
export function draftsOf(layout: Layout, records: GridRow[]): Draft[] {
  const textOf: typeof visible = isOurExport(layout) ? String : visible;
  const blank = Object.fromEntries(layout.matched.map(({ input }) => [input, '']));
  return records.map((row) => {
    const draft: Draft = { number: row.number, cells: { ...blank }, remarks: [] };
    for (const column of layout.matched) {
      const cell = row.cells[column.at];
      if (cell) draft.cells[column.input] = textOf(cell, column);
    }
    if (row.struck) dropStruck(layout, row, draft);
    return draft;
  });
}

/** By number, the rows that are hidden or struck out, unless the user has taken them in. */
export function setAside(
  layout: Layout,
  records: GridRow[],
  drafts: Draft[],
  taken: ReadonlySet<number>,
): Map<number, LeftOut> {
  const vital = layout.matched.filter(costsTheRow).map(({ at }) => at);
  const struckNames = new Set<number | undefined>();
  const unwanted = new Map<number, LeftOut>();
  for (const [index, { number, cells, isHidden, struck }] of records.entries()) {
    if (!isHidden && !struck && struckNames.size === 0) continue;
    const isStruck = (at: number): boolean => Boolean(cells[at]) && struck?.[at] === cells[at];
    if (isStruck(namingColumn(layout))) struckNames.add(number);
    const isStruckOut = vital.some(isStruck) || struckNames.has(drafts[index]?.continues);
    if (!(isHidden || isStruckOut) || taken.has(number)) continue;
    unwanted.set(number, {
      sheet: layout.grid.name,
      row: number,
      column: null,
      text: textOfCells(cells),
      reason: isHidden ? '被隐藏或筛选掉了' : '有删除线',
      weight: 'record',
      canBeTaken: true,
    });
  }
  return unwanted;
}
