import { z } from '@shared/platform';

/** Only what the user changed, so that columns which come later appear as they would. */
export const ColumnLayout = z.object({
  order: z.array(z.string()),
  shown: z.record(z.string(), z.boolean()),
});
export type ColumnLayout = z.infer<typeof ColumnLayout>;

export const USUAL_LAYOUT: ColumnLayout = { order: [], shown: {} };

export interface Arrangeable {
  key: string;
  startsHidden?: boolean;
}

export const isShown = ({ key, startsHidden }: Arrangeable, { shown }: ColumnLayout): boolean =>
  shown[key] ?? !startsHidden;

/** The key column stays first. One that the order does not know follows the column that it usually follows. */
export function inOrder<Column extends Arrangeable>(
  columns: Column[],
  { order }: ColumnLayout,
): Column[] {
  const known = columns.slice(1).filter(({ key }) => order.includes(key));
  const placed = known.toSorted((one, other) => order.indexOf(one.key) - order.indexOf(other.key));
  let previous = -1;
  for (const column of columns) {
    if (!placed.includes(column)) placed.splice(previous + 1, 0, column);
    previous = placed.indexOf(column);
  }
  return placed;
}
