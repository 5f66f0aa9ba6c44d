// Finds a sheet's heading row, and which of its columns is which.
import { z } from '../zod';
import { halfWidth } from '../rules/typed-text';
import { importedColumns, type SheetColumn, type SheetDefinition } from './definition';
import type { Grid, GridRow } from './grid';

const ROWS_SEARCHED = 30;

export const Matching = z.object({
  sheet: z.string().max(200),
  /** 0 when the data has no heading. */
  headerRow: z.int().min(0),
  /** For each input field, its column; 0 is A. */
  columns: z.record(z.string().max(64), z.int().min(0).max(16_383)),
});
export type Matching = z.infer<typeof Matching>;

export interface Heading {
  column: number;
  text: string;
  /** The heading above it that it shares with its neighbours, such as 父亲 over 姓名 and 电话. */
  group: string;
}

export interface Found {
  matching: Matching;
  /** Fields that two columns claim equally, and that are therefore left unmatched. */
  ties: { title: string; columns: number[] }[];
  score: number;
}

const keyOf = (heading: string): string =>
  halfWidth(heading)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Without its number and its notes: `2、*手机号（必填）` is 手机号. */
const bareKeyOf = (heading: string): string =>
  keyOf(
    halfWidth(heading).replace(
      /^\d+\s*[.、:)]|[([【][^)\]】]*[)\]】]|必填|选填|^请(填写|输入|选择)/g,
      '',
    ),
  );

/** 0 if it is not that column. Its own title beats an alias, and either beats a guess. */
function fitOf({ title, aliases = [], input }: SheetColumn, { text, group }: Heading): number {
  const [own, others] = [keyOf(title), [...aliases, input ?? title].map(keyOf)];
  const note = /[([【](.*)[)\]】]/.exec(halfWidth(text))?.[1] ?? '';
  const readings = [
    keyOf(group + text),
    keyOf(note) + bareKeyOf(text),
    keyOf(text),
    bareKeyOf(text),
  ];
  const at = readings.findIndex((key) => key === own || others.includes(key));
  return at < 0 ? 0 : (readings.length - at) * 2 + Number(readings[at] === own);
}

export function headingsAt(grid: Grid, headerRow: number): Heading[] {
  const rowAt = (number: number): GridRow | undefined =>
    grid.rows.find((row) => row.number === number);
  const [above = [], own = []] = [rowAt(headerRow - 1)?.cells, rowAt(headerRow)?.cells];
  // One cell above is a title, not the upper half of a two-row heading.
  const upper = above.filter((cell) => cell.trim()).length > 1 ? above : [];
  let group = '';
  return Array.from({ length: Math.max(own.length, upper.length) }, (_unused, column) => {
    const [top, text] = [upper[column]?.trim() ?? '', own[column]?.trim() ?? ''];
    group = text ? top || group : '';
    return { column, text: text || top, group };
  }).filter(({ text }) => text);
}

/** Also gives columns that are only exported, so that they are not mistaken for unknown ones. */
export function columnFor(
  { columns }: SheetDefinition,
  heading: Heading,
): { column: SheetColumn; fit: number } | undefined {
  const fits = columns.map((column) => ({ column, fit: fitOf(column, heading) }));
  return fits.filter(({ fit }) => fit > 0).toSorted((a, b) => b.fit - a.fit)[0];
}

export function matchRow(grid: Grid, headerRow: number, definition: SheetDefinition): Found {
  const claims = headingsAt(grid, headerRow).flatMap((heading) => {
    const claim = columnFor(definition, heading);
    return claim ? [{ ...claim, at: heading.column }] : [];
  });
  const found: Found = {
    matching: { sheet: grid.name, headerRow, columns: {} },
    ties: [],
    score: 0,
  };
  for (const column of importedColumns(definition)) {
    const rivals = claims.filter((claim) => claim.column === column);
    const best = Math.max(...rivals.map(({ fit }) => fit));
    const [first, ...others] = rivals.filter(({ fit }) => fit === best).map(({ at }) => at);
    if (first === undefined) continue;
    found.score += column.isRequired ? 3 : 1;
    if (others.length === 0) found.matching.columns[column.input] = first;
    else found.ties.push({ title: column.title, columns: [first, ...others] });
  }
  return found;
}

/** The row near the top that names most of the definition's columns. */
export function findHeader(grid: Grid, definition: SheetDefinition): Found {
  let best = matchRow(grid, 0, definition);
  for (const { number, cells } of grid.rows.slice(0, ROWS_SEARCHED)) {
    const found = matchRow(grid, number, definition);
    // A row of data with gaps would inherit the headings above it, and must not win by them.
    const isHeading = cells.some((text, column) =>
      columnFor(definition, { column, text, group: '' }),
    );
    if (isHeading && found.score > best.score) best = found;
  }
  return best;
}
