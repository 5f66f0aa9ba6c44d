// A row that only says 书法甲班 says it of every record down to the next such row.
import { importedColumns } from '../definition';
import { bareTitle, groupIn } from '../layout/asides';
import type { Layout } from '../layout/layout';
import type { LeftOut } from '../left-out';
import type { Draft } from './draft';

const sortOf = ({ text }: LeftOut): 'campus' | 'group' =>
  /^校区|(校区|分校)$/.test(text) || groupIn(text)?.endsWith('校区') ? 'campus' : 'group';

/** Gives the titles that were used. One of `titles`, from above the heading, may be the first band. */
export function fillFromBands(
  { definition, matched }: Layout,
  drafts: Draft[],
  bands: LeftOut[],
  titles: LeftOut[],
): Set<LeftOut> {
  const used = new Set<LeftOut>();
  for (const { input, band: sort, isRequired } of importedColumns(definition)) {
    if (!sort) continue;
    const own = bands.filter((band) => sortOf(band) === sort);
    const isNeeded = isRequired && !matched.some((column) => column.input === input);
    const title = titles.findLast((one) => groupIn(one.text) && sortOf(one) === sort);
    if (title && (own.length > 0 || isNeeded)) own.unshift(title);
    let next = 0;
    for (const { number, cells } of own.length > 0 ? drafts : []) {
      while ((own[next]?.row ?? Infinity) < number) next++;
      const band = own[next - 1];
      if (!band || cells[input]?.trim()) continue;
      cells[input] = groupIn(band.text) ?? bareTitle(band.text);
      used.add(band);
    }
  }
  return used;
}
