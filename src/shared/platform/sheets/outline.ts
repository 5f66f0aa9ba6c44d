import { z } from '../contract/zod';
import { ellipsize } from '../values/typed-text';
import { SheetError, type SheetDefinition } from './definition';
import type { Grid } from './grid';
import { headingsAt } from './headings';
import { findHeader, Matching, type Found } from './matching';

const ROWS_SAMPLED = 20;
const SAMPLE_LENGTH = 14;

/** What the preview needs in order to show a sheet's matching and let it be changed. */
export const SheetOutline = z.object({
  matching: Matching,
  rowCount: z.int(),
  columns: z.array(z.object({ index: z.int(), heading: z.string(), sample: z.string() })),
});
export type SheetOutline = z.infer<typeof SheetOutline>;

export interface Candidate extends Found {
  grid: Grid;
}

/** The sheets that hold anything, the likeliest first. */
export function candidatesOf(
  grids: Grid[],
  definition: SheetDefinition,
): [Candidate, ...Candidate[]] {
  const hasData = ({ grid, matching }: Candidate): number =>
    Number(grid.rows.some(({ number }) => number > matching.headerRow) && !grid.isHidden);
  const [best, ...others] = grids
    .filter(({ rows }) => rows.length > 0)
    .map((grid) => ({ grid, ...findHeader(grid, definition) }))
    .toSorted((a, b) => hasData(b) * b.score - hasData(a) * a.score || b.score - a.score);
  if (!best) throw new SheetError('文件里没有任何内容');
  return [best, ...others];
}

export function outlineOf({ grid, matching }: Candidate): SheetOutline {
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
  return { matching, rowCount: data.length, columns };
}
