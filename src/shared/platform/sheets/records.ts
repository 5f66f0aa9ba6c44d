// Tells a sheet's records from its other rows. A row in doubt is kept, to be refused by its number.
import { labels } from '../product/labels';
import { readPhone } from '../values/typed-text';
import { FORMULA_ERROR } from './cells/cell-fault';
import { sexPhrasing } from './cells/phrasings';
import { both, SheetError, type ImportedColumn, type SheetDefinition } from './definition';
import type { Grid, GridRow } from './grid';
import { ADULT, meaningOf } from './headings';

export interface Layout {
  grid: Grid;
  definition: SheetDefinition;
  headerRow: number;
  matched: (ImportedColumn & { at: number })[];
}

const FOOTNOTE =
  /^([合总小共]\s*计\s*([:：\d(（]|人数|$)|共\s*\d|总人数|(制表|填表|审核|导出|打印|统计)(人|时间|日期|[:：])|(阅卷|监考|登分)(人|[老教]师)?[:：]|(备?注|说明|注意事项|班主任|负责人|联系人)\s*[:：]|以下空白|第\s*\d+\s*页|total\b|#\s)/i;
const STATISTIC =
  /^((平均|最高|最低)(分|值|成绩)?|[总均]分|(及格|合格|优秀)(率|人数)|[应实参缺]考人数)\s*([:：]|\d[\d.%人分]*$|$)/;
const TOTAL = /^([合总小共]\s*计|total\b)/i;
const EXAMPLE = /^[(（]?([示样范举]例|例如?)([:：)）]|$)/;
const SPLIT_AMOUNT = /^\D*[1-9]\d{0,2},\d{3}(\.\d+)?\D*$/;

const says = (cell = ''): boolean => /[\p{L}\p{N}]/u.test(cell);
const cellsAt = ({ rows }: Grid, wanted: number): string[] | undefined =>
  rows.find(({ number }) => number === wanted)?.cells;
const namingColumn = ({ matched }: Layout): number =>
  matched.find(({ isRequired }) => isRequired)?.at ?? 0;

/** A name with a phone beside it, or with something else that no line of totals has. */
function isSurelyRecord({ matched }: Layout, cells: string[]): boolean {
  const [naming, ...others] = matched.filter(({ isRequired }) => isRequired);
  return (
    says(cells[naming?.at ?? 0]) &&
    others.some(({ at, kind }) => {
      const cell = cells[at]?.trim() ?? '';
      if (kind === 'phone') return readPhone(cell) !== undefined;
      return !['money', 'count', 'score'].includes(kind) && says(cell) && !FOOTNOTE.test(cell);
    })
  );
}

/** A title may start with any words, so it is known by the number beside it. */
function isNumberedTitle({ matched }: Layout, cells: string[], at: number): boolean {
  const [naming, ...others] = matched.filter(({ isRequired }) => isRequired);
  return (
    naming?.kind === 'text' &&
    naming.at === at &&
    !TOTAL.test(cells[at]?.trim() ?? '') &&
    others.some((other) => other.kind === 'count' && says(cells[other.at]))
  );
}

/** Totals, signatures, a template's example, and rows with only a number or dragged-down formulas. */
function isAside(layout: Layout, cells: string[]): boolean {
  const first = cells.findIndex((cell) => cell?.trim());
  const [lead, nameAt] = [cells[first]?.trim() ?? '', namingColumn(layout)];
  const hasScores = layout.matched.some(({ kind }) => kind === 'score');
  if (hasScores && STATISTIC.test(lead)) return true;
  if (FOOTNOTE.test(lead) || EXAMPLE.test(lead)) {
    if (isNumberedTitle(layout, cells, first)) return false;
    const isRemark = layout.matched.some(({ at, kind }) => at === first && kind === 'text');
    if (isRemark && first !== nameAt && says(cells[nameAt])) return false;
    return EXAMPLE.test(lead) || !isSurelyRecord(layout, cells);
  }
  const hasValue = layout.matched.some(
    ({ at }) => says(cells[at]) && (at === nameAt || cells[at] !== FORMULA_ERROR),
  );
  return !hasValue && !cells.some((cell) => /1[3-9]\d{9}/.test(cell));
}

/** Printed lists repeat their heading on each page. One with other columns starts another table. */
function headingTest(layout: Layout): (row: GridRow) => boolean {
  const { grid, definition, headerRow, matched } = layout;
  const [upper = [], header = []] = [cellsAt(grid, headerRow - 1), cellsAt(grid, headerRow)];
  const isRepeat = (cell: string, at: number): boolean =>
    !cell.trim() || [header[at]?.trim(), upper[at]?.trim()].includes(cell.trim());

  return ({ number, cells }) => {
    if (matched.some(({ at }) => /\d{4}/.test(cells[at] ?? '') && !isRepeat(cells[at] ?? '', at)))
      return false;
    if (cells.every(isRepeat)) return true;
    const meanings = cells.map((cell) => meaningOf(definition, cell));
    const name = meanings.find((meaning) => meaning?.isRequired);
    const count = new Set(meanings.filter(Boolean)).size;
    if (number === headerRow + 1 && count > 0 && !says(cells[namingColumn(layout)])) return true;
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
function refuseRecordsAbove(layout: Layout): void {
  const { grid, definition, headerRow, matched } = layout;
  const phones = matched.filter(({ kind }) => kind === 'phone');
  const stray = grid.rows.find(
    ({ number, cells }) =>
      number < headerRow &&
      says(cells[namingColumn(layout)]) &&
      phones.some(({ at }) => readPhone(cells[at] ?? '')) &&
      !/[:：]|电话/.test(cells[namingColumn(layout)] ?? '') &&
      !ADULT.test(cells.slice(0, namingColumn(layout) + 1).join()) &&
      !isAside(layout, cells),
  );
  if (!stray) return;
  throw new SheetError(
    `第 ${stray.number} 行像是${definition.label}，却在第 ${headerRow} 行的表头上面。请把表头移到最前`,
  );
}

/** A value merged down several rows belongs to each. Not so a name or a sum, which would count twice. */
function fillMerged(layout: Layout, rows: GridRow[]): void {
  const { grid, matched } = layout;
  if (grid.merges.length === 0) return;
  const shared = matched.filter(({ at, kind }) => at !== namingColumn(layout) && kind !== 'money');
  const byNumber = new Map(rows.map(({ number, cells }) => [number, cells]));
  const lastNumber = rows.at(-1)?.number ?? 0;
  for (const { firstRow, lastRow, firstColumn: column } of grid.merges) {
    const value = byNumber.get(firstRow)?.[column];
    if (!value || !shared.some(({ at }) => at === column)) continue;
    for (let number = firstRow + 1; number <= Math.min(lastRow, lastNumber); number++) {
      const cells = byNumber.get(number);
      if (cells) cells[column] = value;
    }
  }
}

export function recordsOf(layout: Layout): GridRow[] {
  refuseRecordsAbove(layout);
  const isHeading = headingTest(layout);
  const records = layout.grid.rows.filter(
    (row) => row.number > layout.headerRow && !isHeading(row) && !isAside(layout, row.cells),
  );
  fillMerged(layout, records);
  return records;
}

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

export const sexColumn = both('sex', '性别', 'choice', {
  codes: labels.sex,
  rephrase: sexPhrasing,
  aliases: ['gender', '性別'],
});
