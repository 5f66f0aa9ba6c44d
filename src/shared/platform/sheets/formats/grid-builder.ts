import {
  MOST_FILLED_ROWS,
  SheetError,
  sheetLimits,
  TOO_MANY_COLUMNS,
  TOO_MANY_ROWS,
} from '../definition';
import type { Grid, Merge } from '../grid';

/** A stretch of text in one font. Without a font of its own, it has its cell's. */
export interface Run {
  text: string;
  isStruck?: boolean;
}

/** Collects the filled cells of a sheet, and refuses it at the first one past a limit. */
export class GridBuilder {
  readonly #merges: Merge[] = [];
  readonly #rows = new Map<number, string[]>();
  readonly #columns = new Set<number>();
  readonly #hidden = new Set<number>();
  readonly #struck = new Map<number, Record<number, string>>();

  put(number: number, column: number, text: string): void {
    if (!text.trim()) return;
    let cells = this.#rows.get(number);
    if (!cells) this.#rows.set(number, (cells = []));
    cells[column] = text;
    if (this.#rows.size > MOST_FILLED_ROWS) throw new SheetError(TOO_MANY_ROWS);
    if (this.#columns.add(column).size > sheetLimits.columns)
      throw new SheetError(TOO_MANY_COLUMNS);
  }

  putRuns(number: number, column: number, runs: Run[], isCellStruck: boolean): void {
    const [kept = '', struck = ''] = [false, true].map((wanted) =>
      runs.map(({ text, isStruck = isCellStruck }) => (isStruck === wanted ? text : '')).join(''),
    );
    this.put(number, column, kept.trim() ? kept : struck);
    this.strike(number, column, struck);
  }

  hide(number: number): void {
    this.#hidden.add(number);
  }

  /** `part` of a cell that has been put is struck through; without it, the whole. */
  strike(number: number, column: number, part = this.#rows.get(number)?.[column]): void {
    if (part?.trim()) this.#struck.set(number, { ...this.#struck.get(number), [column]: part });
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

  finish(name: string, isHidden = false): Grid {
    const rows = Array.from(this.#rows, ([number, cells]) => ({
      number,
      cells,
      ...(this.#hidden.has(number) && { isHidden: true }),
      ...(this.#struck.has(number) && { struck: this.#struck.get(number) }),
    }));
    rows.sort((a, b) => a.number - b.number);
    return { name, rows, merges: this.#merges, isDelimited: false, isHidden };
  }
}
