// A unit may be named in a heading, above it, in a footnote or in a column of its own.
import { halfWidth } from '../../values/typed-text';
import { namesUnit, unitFault } from '../cells/units';
import { columnLetter, SheetError } from '../definition';
import type { GridRow } from '../grid';
import { headingsAt, notesOf } from '../headings';
import type { LeftOut } from '../left-out';
import type { Draft } from '../rows/draft';
import { isOurExport, type Layout } from './layout';

/** 单位：万元, 以小时计, 余额表（万元）, or the unit alone; but not 每次 90 分钟. */
function unitsStatedIn(text: string): string[] {
  const stated = /(?:单位|[以按](?=.{1,3}[计为]))(.*)/.exec(text)?.[1] ?? '';
  return [stated, ...notesOf(text), text]
    .flatMap((part) =>
      halfWidth(part)
        .replace(/\d ?\p{L}+/gu, '')
        .split(/[\s:,;、/().]|为|是|计|单位|人民币/),
    )
    .filter(namesUnit);
}

export function refuseOtherUnits({ grid, headerRow, matched }: Layout, notes: LeftOut[]): void {
  const headings = headingsAt(grid, headerRow);
  const stated = notes.flatMap((note) => unitsStatedIn(note.text).map((unit) => ({ note, unit })));
  for (const meant of matched) {
    const { group = '', text = '' } = headings.find(({ column }) => column === meant.at) ?? {};
    const ending = /([万千]元|小时|分钟)数?$/.exec(text)?.[1] ?? [];
    const own = [notesOf(group + text), ending, [group, text].flatMap(unitsStatedIn)].flat();
    const fault = unitFault(own.join(), meant);
    const column = `${columnLetter(meant.at)} 列“${group}${text}”`;
    if (fault) throw new SheetError(`第 ${headerRow} 行 ${column}${fault}`);
    if (own.some(namesUnit)) continue;
    for (const { note, unit } of stated) {
      const other = unitFault(unit, meant);
      if (other) throw new SheetError(`第 ${note.row} 行写着“${note.text}”，${column}${other}`);
    }
  }
}

/** Puts a row's own unit after each number that is read in another, for `readCell` to refuse. */
export function addRowUnits(layout: Layout, records: GridRow[], drafts: Draft[]): void {
  const { grid, headerRow, matched } = layout;
  const unitsAt = headingsAt(grid, headerRow).find(
    ({ column, text }) => text.endsWith('单位') && !matched.some(({ at }) => at === column),
  )?.column;
  if (unitsAt === undefined || isOurExport(layout)) return;
  for (const [index, { cells }] of drafts.entries()) {
    const unit = records[index]?.cells[unitsAt]?.trim() ?? '';
    for (const column of namesUnit(unit) ? matched : [])
      if (cells[column.input] && unitFault(unit, column)) cells[column.input] += unit;
  }
}
