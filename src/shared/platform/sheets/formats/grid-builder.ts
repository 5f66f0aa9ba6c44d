import {
  MOST_FILLED_ROWS,
  SheetError,
  sheetLimits,
  TOO_MANY_COLUMNS,
  TOO_MANY_ROWS,
} from '../definition';
import type { Grid, Merge } from '../grid';

/** Collects the filled cells of a sheet, and refuses it at the first one past a limit. */
export class GridBuilder {
  readonly #merges: Merge[] = [];
  readonly #rows = new Map<number, string[]>();
  readonly #columns = new Set<number>();

  put(number: number, column: number, text: string): void {
    if (!text.trim()) return;
    let cells = this.#rows.get(number);
    if (!cells) this.#rows.set(number, (cells = []));
    cells[column] = text;
    if (this.#rows.size > MOST_FILLED_ROWS) throw new SheetError(TOO_MANY_ROWS);
    if (this.#columns.add(column).size > sheetLimits.columns)
      throw new SheetError(TOO_MANY_COLUMNS);
  }

  /** Takes a range as SheetJS gives it, counted from 0. */
  merge({ s: start, e: end }: Record<'s' | 'e', { r: number; c: number }>): void {
    this.#merges.push({
      firstRow: start.r + 1,
      lastRow: end.r + 1,
      firstColumn: start.c,
      lastColumn: end.c,
    });
  }

  finish(name: string): Grid {
    const rows = Array.from(this.#rows, ([number, cells]) => ({ number, cells }));
    rows.sort((a, b) => a.number - b.number);
    return { name, rows, merges: this.#merges, isDelimited: false };
  }
}
