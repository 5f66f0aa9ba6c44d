// A unit may be named in a heading, above it or in a footnote, and holds for every number under it.
import { halfWidth } from '../../values/typed-text';
import { namesUnit, unitFault } from '../cells/units';
import { columnLetter, SheetError } from '../definition';
import { headingsAt, notesOf } from '../headings';
import type { LeftOut } from '../left-out';
import type { Layout } from './layout';

/** 单位：万元, 以小时计, 余额表（万元）, or the unit alone. */
function unitsStatedIn(text: string): string[] {
  const stated = /(?:单位|[以按](?=.{1,3}[计为]))(.*)/.exec(text)?.[1] ?? '';
  return [stated, ...notesOf(text), text]
    .flatMap((part) => halfWidth(part).split(/[\s:,;、/().]|为|是|计|单位|人民币/))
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
