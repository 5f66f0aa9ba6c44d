// Rows into workbooks, as many as it takes for each to be small enough to read back.
import {
  importedColumns,
  labelOf,
  type SheetColumn,
  type SheetDefinition,
  type Value,
} from '@shared/platform';
import { inSheetThread, type Context } from '@server/platform';
import type { OutRow } from './rows';

/** Half of what an import takes, which leaves room for the last batch and keeps a file under its size. */
const FULL = { rows: 50_000, characters: 10_000_000 };

export type AddWorkbook = (name: string, bytes: Uint8Array) => void;

export class Workbooks {
  #lines: string[] = [];
  #characters = 0;
  #written = 0;
  rowCount = 0;

  /** Every column of `sheet` has a `field`. `path` has no extension. */
  constructor(
    readonly context: Context,
    readonly path: string,
    readonly sheet: SheetDefinition,
    readonly keep: AddWorkbook,
  ) {}

  /** Rows that are added together stay together, as a family's must. */
  async add(rows: readonly Value[][]): Promise<void> {
    const isFull =
      this.#lines.length + rows.length > FULL.rows || this.#characters > FULL.characters;
    if (isFull) await this.flush();
    for (const row of rows) {
      const line = `${JSON.stringify(row)}\n`;
      this.#lines.push(line);
      this.#characters += line.length;
    }
    this.rowCount += rows.length;
  }

  async flush(): Promise<void> {
    if (this.#lines.length === 0) return;
    const rows = new TextEncoder().encode(this.#lines.join(''));
    [this.#lines, this.#characters] = [[], 0];
    const bytes = await inSheetThread(this.context, 'export', { rows, definition: this.sheet });
    this.#written += 1;
    this.keep(`${this.path}${this.#written > 1 ? `（${this.#written}）` : ''}.xlsx`, bytes);
  }
}

export const asExported = (
  sheet: SheetDefinition,
  isWanted: (input: string) => boolean = () => true,
): SheetDefinition => ({
  ...sheet,
  columns: importedColumns(sheet)
    .filter(({ input }) => isWanted(input))
    .map((column) => ({ ...column, field: column.input })),
});

function cellOf(value: OutRow[string], { kind, codes, member }: SheetColumn): Value {
  if (value === undefined || value === null || value === '') return null;
  if (member) return kind === 'count' ? Number(value) : String(value);
  if (codes)
    return String(value)
      .split(',')
      .map((code) => labelOf(codes, code))
      .join('、');
  if (kind === 'money' || kind === 'quantity') return Number(value) / 100;
  return typeof value === 'number' ? value : String(value);
}

export const cellsOf = (rows: readonly OutRow[], { columns }: SheetDefinition): Value[][] =>
  rows.map((row) => columns.map((column) => cellOf(row[column.input ?? ''], column)));
