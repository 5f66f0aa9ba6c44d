import { z } from '../contract/zod';
import { ellipsize } from '../values/typed-text';
import { SheetError, type SheetDefinition } from './definition';
import type { Grid } from './grid';
import { headingsAt } from './headings';
import { findHeader, isComplete, Matching, type Found } from './matching';

const ROWS_SAMPLED = 20;
const SAMPLE_LENGTH = 14;
const SET_ASIDE =
  /退[学费班课]|已退|停课|休学|流失|毕业|结业|作废|旧|备份|副本|[示样范]例|老师|教师|员工/;

/** What the preview needs in order to show a sheet's matching and let it be changed. */
export const SheetOutline = z.object({
  matching: Matching,
  rowCount: z.int(),
  isHidden: z.boolean(),
  isProposed: z.boolean().describe('It has the required columns, and nothing speaks against it'),
  columns: z.array(z.object({ index: z.int(), heading: z.string(), sample: z.string() })),
});
export type SheetOutline = z.infer<typeof SheetOutline>;

export interface Candidate extends Found {
  grid: Grid;
  isProposed?: boolean;
}

/** The sheets that hold anything, the likeliest first. */
export function candidatesOf(
  grids: Grid[],
  definition: SheetDefinition,
): [Candidate, ...Candidate[]] {
  const likelihoodOf = ({ grid, matching, score, isProposed }: Candidate): number => {
    const hasData = grid.rows.some(({ number }) => number > matching.headerRow);
    return isProposed ? Number.MAX_SAFE_INTEGER : score * (hasData && !grid.isHidden ? 1000 : 1);
  };
  const [best, ...others] = grids
    .filter(({ rows }) => rows.length > 0)
    .map((grid) => {
      const found = findHeader(grid, definition);
      const isProposed =
        isComplete(found, definition) &&
        !grid.isHidden &&
        !SET_ASIDE.test(grid.name.replace(definition.label, '')) &&
        grid.rows.some(({ number }) => number > found.matching.headerRow);
      return { grid, ...found, isProposed };
    })
    .toSorted((a, b) => likelihoodOf(b) - likelihoodOf(a));
  if (!best) throw new SheetError('文件里没有任何内容');
  return [best, ...others];
}

export function outlineOf({ grid, matching, isProposed = false }: Candidate): SheetOutline {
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
