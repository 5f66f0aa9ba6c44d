// A table with too little room first loses padding, then wraps its long texts, and only then folds columns away.

/** Of each cell's padding; fitted-table.css takes off the same. */
const SPARE_PADDING_PX = 8;
/** Anything narrower holds a date, a number or a name, which must stay on one line. */
const LONG_TEXT_PX = 170;
const WRAPPED_PX = 130;
export const UNFOLD_COLUMN_PX = 26;

export interface Fittable {
  width: number;
  wraps?: boolean;
  minor?: boolean;
  /** What it holds cannot wrap. */
  rigid?: boolean;
}

export interface Fit<Column> {
  shown: Column[];
  folded: Column[];
  isTight: boolean;
}

export const widthOf = (columns: Fittable[]): number =>
  columns.reduce((total, { width }) => total + width, 0);

const slackOf = ({ width, rigid }: Fittable): number =>
  rigid || width + SPARE_PADDING_PX < LONG_TEXT_PX ? 0 : width - WRAPPED_PX;

const totalSlackOf = (columns: Fittable[]): number =>
  columns.reduce((total, column) => total + slackOf(column), 0);

/** What still does not fit is left to scroll. */
export function fitColumns<Column extends Fittable>(columns: Column[], room: number): Fit<Column> {
  if (widthOf(columns) <= room) return { shown: columns, folded: [], isTight: false };

  let kept = columns.map((column) => ({ ...column, width: column.width - SPARE_PADDING_PX }));
  const folded: Column[] = [];
  const excess = (): number => widthOf(kept) + (folded.length > 0 ? UNFOLD_COLUMN_PX : 0) - room;
  for (const column of kept.filter(({ minor }) => minor).toReversed()) {
    if (excess() <= totalSlackOf(kept)) break;
    kept = kept.filter((other) => other !== column);
    folded.unshift(column);
  }

  const share = Math.min(1, excess() / totalSlackOf(kept));
  const shown = kept.map((column) => {
    const given = Math.ceil(slackOf(column) * share);
    return given > 0 ? { ...column, width: column.width - given, wraps: true } : column;
  });
  return { shown, folded, isTight: true };
}
