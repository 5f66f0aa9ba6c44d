// Tells a sheet's records from its other rows, and accounts for each of those.
import { readPhone } from '../../values/typed-text';
import { isFigure, SheetError } from '../definition';
import type { GridRow } from '../grid';
import { ADULT, headingsAt, mayBeHeading, meaningOf } from '../headings';
import { textOfCells, type LeftOut } from '../left-out';
import { asideTest, type Aside } from './asides';
import { cellsAt, hasPhone, namingColumn, says, type Layout } from './layout';

export interface SortedRows {
  records: GridRow[];
  totals: GridRow[];
  /** Every row that is neither a record nor a heading. It includes the two lists below. */
  leftOut: LeftOut[];
  titles: LeftOut[];
  bands: LeftOut[];
}

type Verdict = Pick<LeftOut, 'reason' | 'weight' | 'canBeTaken'>;

const VERDICTS: Record<Exclude<Aside, 'empty'> | 'title' | 'above', Verdict> = {
  title: { reason: '是标题或说明', weight: 'aside', canBeTaken: false },
  above: { reason: '在表头上面', weight: 'record', canBeTaken: true },
  total: { reason: '是合计', weight: 'aside', canBeTaken: true },
  note: { reason: '是说明或落款', weight: 'aside', canBeTaken: true },
  example: { reason: '像是示例', weight: 'value', canBeTaken: true },
  band: { reason: '是分组的标题', weight: 'value', canBeTaken: true },
  stray: { reason: '在要导入的列里没有内容', weight: 'record', canBeTaken: true },
};

/** Printed lists repeat their heading on each page. One with other columns starts another table. */
function headingTest(layout: Layout): (row: GridRow) => boolean {
  const { grid, definition, headerRow, matched } = layout;
  const [upper = [], header = []] = [cellsAt(grid, headerRow - 1), cellsAt(grid, headerRow)];
  const isRepeat = (cell: string, at: number): boolean =>
    !cell.trim() || [header[at]?.trim(), upper[at]?.trim()].includes(cell.trim());

  return ({ number, cells }) => {
    if (cells.every(isRepeat)) return true;
    if (grid.headings || !mayBeHeading(cells)) return false;
    const meanings = cells.map((cell) => meaningOf(definition, cell));
    const name = meanings.find((meaning) => meaning?.isRequired);
    const count = new Set(meanings.filter(Boolean)).size;
    if (!name || count < 2) return false;
    const isSame = matched.every(
      ({ at, input }) => isRepeat(cells[at] ?? '', at) || meanings[at]?.input === input,
    );
    const hasMore = meanings.some((meaning, at) => meaning && !header[at]?.trim());
    if (isSame && (!hasMore || headerRow === 0)) return true;
    throw new SheetError(`第 ${number} 行是另一个表头，各列和上面的不同。请把两张表分开导入`);
  };
}

/** Sorting a whole sheet leaves its heading among the records. */
function kindAbove(layout: Layout, { number, cells }: GridRow): 'title' | 'above' {
  const { definition, headerRow, matched } = layout;
  const nameAt = namingColumn(layout);
  const name = cells[nameAt] ?? '';
  if (!says(name) || /[:：]|电话/.test(name) || ADULT.test(cells.slice(0, nameAt + 1).join()))
    return 'title';
  if (matched.some(({ at, kind }) => kind === 'phone' && readPhone(cells[at] ?? '')))
    throw new SheetError(
      `第 ${number} 行像是${definition.label}，却在第 ${headerRow} 行的表头上面。请把表头移到最前`,
    );
  const hasFigure = matched.some((one) => isFigure(one) && /^\W*\d/.test(cells[one.at] ?? ''));
  return hasFigure || cells.some(hasPhone) ? 'above' : 'title';
}

export function sortRows(layout: Layout, taken: ReadonlySet<number>): SortedRows {
  const { grid, headerRow } = layout;
  const [isHeading, asideOf] = [headingTest(layout), asideTest(layout)];
  const words = headingsAt(grid, headerRow).flatMap(({ group, text }) => [group, text]);
  const sorted: SortedRows = { records: [], totals: [], leftOut: [], titles: [], bands: [] };

  function kindOf(row: GridRow): keyof typeof VERDICTS | 'empty' | undefined {
    const { number, cells } = row;
    if (number === headerRow) return 'empty';
    if (taken.has(number)) return undefined;
    if (number > headerRow && isHeading(row)) return 'empty';
    const aside = asideOf(row);
    const isPreamble = aside === 'stray' && grid.headings && sorted.records.length === 0;
    if (number > headerRow) return isPreamble && !cells.some(hasPhone) ? 'title' : aside;
    if (cells.every((cell) => !says(cell) || words.includes(cell.trim()))) return 'empty';
    if (aside === 'total') return aside;
    return aside ? 'title' : kindAbove(layout, row);
  }

  for (const row of grid.rows) {
    const kind = kindOf(row);
    if (!kind) sorted.records.push(row);
    if (!kind || kind === 'empty') continue;
    const place = { sheet: grid.name, row: row.number, column: null };
    const entry = { ...place, text: textOfCells(row.cells), ...VERDICTS[kind] };
    sorted.leftOut.push(entry);
    if (kind === 'total') sorted.totals.push(row);
    if (kind === 'title') sorted.titles.push(entry);
    if (kind === 'band') sorted.bands.push(entry);
  }
  return sorted;
}
