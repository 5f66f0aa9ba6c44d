/** One filled row, as text. `number` is the one that a spreadsheet shows beside it. */
export interface GridRow {
  number: number;
  /** An empty cell is '' or absent. */
  cells: string[];
  /** By hand or by a filter. */
  isHidden?: boolean;
  /** By column, the text that is struck through. Where that is only a part, `cells` has the rest. */
  struck?: Record<number, string>;
}

export interface Merge {
  firstRow: number;
  lastRow: number;
  firstColumn: number;
  lastColumn: number;
}

/** A sheet of any format, or one of the tables on it. */
export interface Grid {
  name: string;
  rows: GridRow[];
  merges: Merge[];
  isHidden?: boolean;
  /** For text that has no heading row, but whose lines say what each value is. */
  headings?: string[];
  /** It was split from lines of text, where one stray separator shifts the rest of a row. */
  isDelimited: boolean;
  /** It was split at spaces, where an empty cell leaves no trace. */
  isSpaced?: boolean;
}
