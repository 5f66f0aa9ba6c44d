// Finds a sheet's heading row, and which of its columns is which.
import { z } from '../contract/zod';
import {
  contactColumn,
  importedColumns,
  isPhone,
  type ImportedColumn,
  type SheetDefinition,
} from './definition';
import type { Grid } from './grid';
import {
  columnFor,
  Fit,
  headingsAt,
  isLowerHalf,
  meaningOf,
  namesChild,
  namesFamilyPhone,
  type Heading,
} from './headings';

const ROWS_SEARCHED = 30;
const MOST_AMENDED = 5000;

export const Matching = z.object({
  sheet: z.string().max(200),
  /** 0 when the data has no heading. */
  headerRow: z.int().min(0),
  /** For each input field, its column; 0 is A. */
  columns: z.record(z.string().max(64), z.int().min(0).max(16_383)),
  /** The campus of the rows that name none. Null refuses them; without it, they go to the caller's, if any. */
  schoolId: z.string().max(64).nullish(),
  /** Typed text to be read in place of a row's cell. */
  corrections: z
    .array(z.object({ row: z.int(), input: z.string().max(64), text: z.string().max(2000) }))
    .max(MOST_AMENDED)
    .optional(),
  /** Rows that would be left out, such as hidden ones, and are wanted. */
  takenRows: z.array(z.int()).max(MOST_AMENDED).optional(),
});
export type Matching = z.infer<typeof Matching>;

export interface Found {
  matching: Matching;
  /** Fields that two columns claim equally, and that are therefore left unmatched. */
  ties: { title: string; columns: number[] }[];
  score: number;
}

/** The required columns that have none of the sheet's. Any of a family's phones will do to ring. */
export function missingColumns(
  { columns }: Matching,
  definition: SheetDefinition,
): ImportedColumn[] {
  const all = importedColumns(definition);
  const hasPhone = all.some((column) => isPhone(column) && column.input in columns);
  return all.filter(
    (column) => column.isRequired && !(column.input in columns) && !(hasPhone && isPhone(column)),
  );
}

/** Further phone columns, such as 电话2 or 奶奶手机, go to the inputs that are still free. */
function matchSparePhones(
  { matching, ties }: Found,
  headings: Heading[],
  definition: SheetDefinition,
): void {
  const spares = importedColumns(definition).filter(({ kind }) => kind === 'phones');
  const used = [...Object.values(matching.columns), ...ties.flatMap(({ columns }) => columns)];
  const free = headings
    .filter((heading) => !used.includes(heading.column) && namesFamilyPhone(heading))
    .toSorted((a, b) => Number(namesChild(a)) - Number(namesChild(b)));
  for (const column of spares.length > 0 ? [contactColumn(definition), ...spares] : []) {
    const next = column && !(column.input in matching.columns) && free.shift();
    if (next) matching.columns[column.input] = next.column;
  }
}

export function matchRow(grid: Grid, headerRow: number, definition: SheetDefinition): Found {
  const headings = headingsAt(grid, headerRow);
  const claims = headings.flatMap((heading) => {
    const claim = columnFor(definition, heading);
    return claim ? [{ ...claim, at: heading.column, isChilds: namesChild(heading) }] : [];
  });
  const found: Found = {
    matching: { sheet: grid.name, headerRow, columns: {} },
    ties: [],
    score: 0,
  };
  for (const column of importedColumns(definition)) {
    const rivals = claims.filter((claim) => claim.column === column);
    // Beside 学生姓名, a plain 姓名 may be the parent's: a required column's title is no trump.
    const best = Math.min(
      Math.max(...rivals.map(({ fit }) => fit)),
      column.isRequired ? Fit.alias : Fit.title,
    );
    const likeliest = rivals.filter(({ fit }) => fit >= best);
    // Of several phones any will do, and an adult's does best.
    const adults = isPhone(column) ? likeliest.find(({ isChilds }) => !isChilds) : undefined;
    const [first, ...others] = (adults ? [adults] : likeliest).map(({ at }) => at);
    if (first === undefined) continue;
    found.score += column.isRequired ? 3 : 1;
    if (others.length === 0) found.matching.columns[column.input] = first;
    else found.ties.push({ title: column.title, columns: [first, ...others] });
  }
  if (found.score > 0) matchSparePhones(found, headings, definition);
  return found;
}

export const isComplete = ({ matching, ties }: Found, definition: SheetDefinition): boolean =>
  missingColumns(matching, definition).every(({ title }) =>
    ties.some((tie) => tie.title === title),
  );

/** The first row near the top that names the required columns, or else the one that names most. */
export function findHeader(grid: Grid, definition: SheetDefinition): Found {
  let best = matchRow(grid, 0, definition);
  if (grid.headings) return best;
  for (const [at, { number, cells }] of grid.rows.slice(0, ROWS_SEARCHED).entries()) {
    const isNext = best.score > 0 && number === best.matching.headerRow + 1;
    if (isNext && isLowerHalf(cells, grid.rows[at - 1]?.cells ?? []))
      return matchRow(grid, number, definition);
    // A fuller heading further down must not win, or the rows above it would be lost.
    if (best.score > 0 && !isNext && isComplete(best, definition)) break;
    // A row of data with gaps would inherit the headings above it, and must not win by them.
    if (!cells.some((text) => meaningOf(definition, text))) continue;
    const found = matchRow(grid, number, definition);
    if (found.score > best.score || (isNext && found.score === best.score)) best = found;
  }
  return best;
}
