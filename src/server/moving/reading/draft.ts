import {
  CellFault,
  cleanText,
  importedColumns,
  saysNothing,
  type ImportedColumn,
  type SheetDefinition,
  type Table,
  type TableRow,
} from '@shared/platform';
import { recordNames, type SheetKind } from '@shared/moving';
import { attemptCell, columnOptions } from '@server/platform';
import type { StoredSheet } from '../store';

/** A sheet's rows, still as text, with a cell for every column of its kind so that blanks can be filled in. */
export class Draft {
  readonly table: Table;
  /** For a list of what the move will create: what each row is called in the user's amendments. */
  readonly rowKeys: string[] = [];
  /** For a list of students: the family that each 家庭编号 stands for. */
  familyIds?: ReadonlyMap<string, string>;
  readonly #columns: Map<string, ImportedColumn & { at: number }>;

  constructor(
    readonly kind: SheetKind,
    readonly definition: SheetDefinition,
    readonly source?: { sheet: StoredSheet; table: Table },
  ) {
    const columns = importedColumns(definition);
    this.#columns = new Map(columns.map((column, at) => [column.input, { ...column, at }]));
    const read = source?.table ?? emptyTable();
    const places = columns.map(({ input }) => read.inputs.indexOf(input));
    const spread = (cells: string[]): string[] =>
      places.map((at) => (at < 0 ? '' : (cells[at] ?? '')));
    const widened = <Row extends Pick<TableRow, 'cells' | 'typed'>>(row: Row): Row => ({
      ...row,
      cells: spread(row.cells),
      ...(row.typed && { typed: spread(row.typed) }),
    });
    this.table = {
      ...read,
      inputs: [...this.#columns.keys()],
      rows: read.rows.map(widened),
      totals: read.totals.map(widened),
    };
  }

  get id(): string {
    return this.source?.sheet.id ?? `new:${this.kind}`;
  }

  get name(): string {
    if (this.source) return nameOfSheet(this.source.sheet);
    return `将新建的${recordNames[this.kind]}`;
  }

  get lines(): Line[] {
    return this.table.rows.map((row) => this.lineOf(row));
  }

  has(input: string): boolean {
    return this.#columns.has(input);
  }

  lineOf({ cells }: { cells: string[] }): Line {
    const text = (input: string): string => {
      const column = this.#columns.get(input);
      const typed = column && cleanText(cells[column.at] ?? '');
      return !typed || (column.kind !== 'text' && saysNothing(typed, column)) ? '' : typed;
    };
    const set = (input: string, typed: string | number): void => {
      const column = this.#columns.get(input);
      if (column) cells[column.at] = String(typed);
    };
    return {
      text,
      set,
      fill(input, typed) {
        if (typed !== undefined && !text(input)) set(input, typed);
      },
      value: (input) => {
        const column = this.#columns.get(input);
        const read =
          column && text(input)
            ? attemptCell(text(input), column, columnOptions(column, {}))
            : undefined;
        return read instanceof CellFault ? undefined : read;
      },
    };
  }

  add(rowKey: string, amendments: ReadonlyMap<string, string>): Line {
    const row = { number: this.rowKeys.push(rowKey), cells: this.table.inputs.map(() => '') };
    this.table.rows.push(row);
    const line = this.lineOf(row);
    for (const input of this.table.inputs) line.fill(input, amendments.get(`${rowKey} ${input}`));
    return line;
  }
}

export interface Line {
  text: (input: string) => string;
  /** Undefined if it is blank or cannot be read. */
  value: (input: string) => string | number | undefined;
  set: (input: string, text: string | number) => void;
  /** Only if it is blank. */
  fill: (input: string, text: string | number | undefined) => void;
}

const emptyTable = (): Table => ({
  matching: { sheet: '', headerRow: 0, columns: {} },
  inputs: [],
  rows: [],
  ignored: [],
  leftOut: [],
  totals: [],
});

export function nameOfSheet({ fileName, grid }: StoredSheet): string {
  return /^(sheet|工作表)?\d?$/i.test(grid.name) && !/[2-9]/.test(grid.name)
    ? fileName
    : `${fileName} · ${grid.name}`;
}

export const linesOf = (drafts: readonly Draft[], ...kinds: SheetKind[]): Line[] =>
  drafts.filter(({ kind }) => kinds.includes(kind)).flatMap(({ lines }) => lines);
