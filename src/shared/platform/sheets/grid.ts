/** One filled row, as text. `number` is the one that a spreadsheet shows beside it. */
export interface GridRow {
  number: number;
  /** An empty cell is '' or absent. */
  cells: string[];
}

export interface Merge {
  firstRow: number;
  lastRow: number;
  firstColumn: number;
  lastColumn: number;
}

/** A sheet of any format, once read. */
export interface Grid {
  name: string;
  rows: GridRow[];
  merges: Merge[];
  /** It was split from lines of text, where one stray separator shifts the rest of a row. */
  isDelimited: boolean;
  /** It was split at spaces, where an empty cell leaves no trace. */
  isSpaced?: boolean;
}
