import { z } from '../contract/zod';
import { ellipsize } from '../values/typed-text';
import { importedColumns, SheetError, type SheetDefinition } from './definition';
import type { Grid } from './grid';
import { headingsAt } from './headings';
import { findHeader, isComplete, Matching, type Found } from './matching';

const ROWS_SAMPLED = 20;
const SAMPLE_LENGTH = 14;
// In a sheet's name or title, these say that its people are not those of the list.
const OTHER_PEOPLE =
  /退[学费班课]|已退|停课|休学|流失|毕业|结业|作废|旧|备份|副本|[示样范]例|意向|潜在|咨询|试听|^(老师|教师|教职工|员工)/;

/** What the preview needs in order to show a sheet's matching and let it be changed. */
export const SheetOutline = z.object({
  matching: Matching,
  rowCount: z.int(),
  isHidden: z.boolean(),
  isProposed: z.boolean().describe('It is one list with the first sheet, or is that sheet'),
  columns: z.array(z.object({ index: z.int(), heading: z.string(), sample: z.string() })),
});
export type SheetOutline = z.infer<typeof SheetOutline>;

export interface Candidate extends Found {
  grid: Grid;
  /** It is in sight, and has the required columns and something under them. */
  isFit?: boolean;
  /** It is read unless the user says otherwise. */
  isProposed?: boolean;
}

function candidateOf(grid: Grid, definition: SheetDefinition): Candidate & { likelihood: number } {
  const found = findHeader(grid, definition);
  const { headerRow } = found.matching;
  const titles = grid.rows.filter(({ number }) => number < headerRow).flatMap(({ cells }) => cells);
  const isOfOthers =
    definition.spansSheets && [grid.name, ...titles].some((text) => OTHER_PEOPLE.test(text));
  const hasData = !grid.isHidden && grid.rows.some(({ number }) => number > headerRow);
  const isFit = hasData && isComplete(found, definition) && !isOfOthers;
  // Sheets that are fit stay in the file's order.
  const likelihood = isFit ? Number.MAX_SAFE_INTEGER : found.score * (hasData ? 1000 : 1);
  return { grid, ...found, isFit, likelihood };
}

/** The sheets that hold anything, the likeliest first. */
export function candidatesOf(
  grids: Grid[],
  definition: SheetDefinition,
): [Candidate, ...Candidate[]] {
  const [best, ...others] = grids
    .filter(({ rows }) => rows.length > 0)
    .map((grid) => candidateOf(grid, definition))
    .toSorted((a, b) => b.likelihood - a.likelihood);
  if (!best) throw new SheetError('文件里没有任何内容');
  // Two tables of money on one sheet may be last term's and this term's.
  const hasMoney = importedColumns(definition).some(({ kind }) => kind === 'money');
  const goesWithBest = ({ grid, isFit = false }: Candidate): boolean =>
    isFit && (definition.spansSheets ?? (!hasMoney && grid.name.startsWith(`${best.grid.name}（`)));
  return [
    { ...best, isProposed: true },
    ...others.map((other) => ({ ...other, isProposed: goesWithBest(other) })),
  ];
}

export function outlineOf({
  grid,
  matching,
  isProposed = false,
}: Pick<Candidate, 'grid' | 'matching' | 'isProposed'>): SheetOutline {
  const data = grid.rows.filter(({ number }) => number > matching.headerRow);
  const headings = new Map(
    headingsAt(grid, matching.headerRow).map(({ column, group, text }) => [column, group + text]),
  );
  const samples = new Map<number, string>();
  for (const { cells } of data.slice(0, ROWS_SAMPLED).toReversed()) {
    cells.forEach((text, column) => text.trim() && samples.set(column, text.trim()));
  }
  const columns = [...new Set([...headings.keys(), ...samples.keys()])]
    .toSorted((a, b) => a - b)
    .map((index) => ({
      index,
      heading: ellipsize(headings.get(index) ?? '', SAMPLE_LENGTH),
      sample: ellipsize(samples.get(index) ?? '', SAMPLE_LENGTH),
    }));
  return { matching, rowCount: data.length, isHidden: grid.isHidden ?? false, isProposed, columns };
}
