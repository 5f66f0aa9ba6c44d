// A statement's rows and cells. A cell that cannot be read for certain refuses the whole file.
import {
  CellFault,
  cleanText,
  formatFen,
  halfWidth,
  headingKey,
  notesOf,
  readCell,
  readNumber,
  toFen,
  unitFault,
  type Fen,
  type Grid,
  type GridRow,
  type SheetColumn,
} from '@shared/platform';
import { COST_A_FEN, refuse, refuseCutOff } from './entries';
import { readMoment } from './moments';

const ROWS_SEARCHED = 60;
const LONGEST_TEXT = 100;
const LONGEST_NUMBER = 64;
const MOST_YUAN = 1e10;
const MONEY: SheetColumn = { title: '金额', kind: 'money', mayBeNegative: true };
const NUMBER: SheetColumn = { title: '单号', kind: 'identifier' };
const PLAIN_MONEY = /^-?\d{1,9}(\.\d\d?)?$/;
const PLAIN_FEE = /^-?\d+\.\d+$/;
const PLAIN_NUMBER = /^\d\d[\d_*]+$/;
const YUAN = /^(|cny|rmb|156|人民币.*)$/i;

/** Where a value is, if the file has that column. */
export type Place = number | undefined;

export function textAt({ cells }: GridRow, at: Place): string {
  const text = at === undefined ? '' : cleanText(cells[at] ?? '');
  // With these, providers keep a spreadsheet from taking digits for a number.
  const bare = text[0] === '`' || text[0] === "'" ? text.slice(1).trim() : text;
  return bare === '/' ? '' : bare;
}

export const wordsAt = (row: GridRow, ...places: Place[]): string | null =>
  [...new Set(places.map((at) => textAt(row, at)).filter(Boolean))]
    .join(' ')
    .slice(0, LONGEST_TEXT)
    .toWellFormed() || null;

export const textOf = (rows: readonly GridRow[]): string =>
  rows.map(({ cells }) => halfWidth(cells.filter(Boolean).join(' '))).join('\n');

const keyOf = (heading = ''): string =>
  headingKey(heading.slice(0, LONGEST_TEXT)).replace(/元$/, '');

export class Table {
  readonly above: GridRow[];
  /** Without the heading, wherever it is repeated. */
  readonly rows: GridRow[];
  readonly headings: string[];
  readonly #keys: string[];
  readonly #width: number;

  constructor({ rows, isDelimited }: Grid, headerRow: number) {
    const heading = rows.find(({ number }) => number === headerRow)?.cells ?? [];
    const first = heading.findIndex(Boolean);
    this.headings = Array.from(heading, (text?: string) => cleanText(text ?? ''));
    this.#keys = this.headings.map(keyOf);
    this.above = rows.filter(({ number }) => number < headerRow);
    this.rows = rows.filter(
      ({ number, cells }) => number > headerRow && (first < 0 || cells[first] !== heading[first]),
    );
    const widths = this.rows.slice(0, ROWS_SEARCHED).map(({ cells }) => cells.length);
    const usual = widths.toSorted((a, b) => a - b)[(widths.length - 1) >> 1] ?? 0;
    this.#width = isDelimited ? Math.max(heading.length, usual) : Infinity;
  }

  /** The table under the first row that has all these headings. */
  static under(grid: Grid, headings: readonly string[]): Table | undefined {
    const row = grid.rows.slice(0, ROWS_SEARCHED).find(({ cells }) => {
      const keys = cells.map(keyOf);
      return headings.every((heading) => keys.includes(keyOf(heading)));
    });
    return row && new Table(grid, row.number);
  }

  /** Of the first of these that it has. */
  place(...headings: string[]): Place {
    return headings.map((heading) => this.#keys.indexOf(keyOf(heading))).find((at) => at >= 0);
  }

  required(...headings: string[]): number {
    return this.place(...headings) ?? refuse(`对账单缺少“${headings[0]}”一列，请重新下载`);
  }

  fault(row: GridRow, at: Place, why: string): never {
    const text = textAt(row, at).slice(0, 30);
    const heading = this.headings[at ?? -1] ?? '';
    return refuse(`第 ${row.number} 行的${heading}${text ? `“${text}”${why}` : '是空的'}`);
  }

  /** A stray separator would put the rest of the row into the wrong columns. */
  requireAligned({ number, cells }: GridRow): void {
    if (cells.length > this.#width)
      refuse(`第 ${number} 行比别的行多出几格，分不清哪格是金额。请去掉多余的逗号`);
  }

  requireYuan(rows: readonly GridRow[], places: Place[]): void {
    const stated = /单位.{0,8}/.exec(textOf(this.above))?.[0] ?? '';
    for (const heading of places.flatMap((at) => this.headings[at ?? -1] ?? [])) {
      const fault = unitFault([heading, stated, ...notesOf(heading)].join(), MONEY);
      if (fault) refuse(`“${heading}”一列${fault}`);
    }
    const currency = this.place('货币种类', '币种', '币别', '货币');
    const foreign = rows.find((row) => !YUAN.test(textAt(row, currency)));
    if (foreign) this.fault(foreign, currency, '不是人民币');
  }

  #read<Value>(row: GridRow, at: Place, read: (text: string) => Value): Value {
    try {
      return read(textAt(row, at));
    } catch (error) {
      if (error instanceof CellFault) this.fault(row, at, error.message);
      throw error;
    }
  }

  maybeFen(row: GridRow, at: Place): Fen | undefined {
    return this.#read(row, at, (text) => {
      if (PLAIN_MONEY.test(text)) return toFen(Number(text));
      if (/\.\d\d0*[1-9][^e]*$/i.test(text)) throw new CellFault('不止两位小数');
      // Accountants put a sum below zero in brackets, and some banks put the minus after it.
      const signed = text.replace(/^\((.*\d)\)$|^(.*\d)-$/, '-$1$2').replace(/^[+＋]/, '');
      const yuan = readCell(signed.replace(/(\.\d\d)0{2,}$/, '$1'), MONEY);
      if (Math.abs(Number(yuan)) >= MOST_YUAN) throw new CellFault('太大了，请检查是不是选错了列');
      return yuan === undefined ? undefined : toFen(Number(yuan));
    });
  }

  fen(row: GridRow, at: Place): Fen {
    return this.maybeFen(row, at) ?? this.fault(row, at, '不是金额');
  }

  /** With its own sign, which providers do not agree on. */
  fee(row: GridRow, at: Place): number {
    const text = textAt(row, at);
    const yuan = PLAIN_FEE.test(text) ? Number(text) : readNumber(text);
    const isExact = yuan !== undefined && Math.abs(yuan) < MOST_YUAN;
    return Math.round((isExact ? yuan * 100 : (this.maybeFen(row, at) ?? 0)) * COST_A_FEN);
  }

  /** Paid on money in, and given back on a refund. */
  cost(row: GridRow, at: Place, amount: Fen): number {
    return Math.abs(this.fee(row, at)) * Math.sign(amount) + 0;
  }

  /** Null too for one that a spreadsheet has rounded, which many trades would share. */
  number(row: GridRow, at: Place): string | null {
    const text = textAt(row, at);
    if (/^0*$/.test(text) || text.length > LONGEST_NUMBER) return null;
    if (PLAIN_NUMBER.test(text)) return text;
    try {
      return String(readCell(text, NUMBER) ?? '').replace(/(?<=\d),(?=\d{3})|\.0+$/g, '') || null;
    } catch (error) {
      if (error instanceof CellFault) return null;
      throw error;
    }
  }

  time(row: GridRow, at: Place, clockAt?: Place): string {
    return this.#read(row, at, (text) => readMoment(text, textAt(row, clockAt)));
  }
}

export function requireCount(what: string, stated: string | undefined, found: number): void {
  if (stated !== undefined && readNumber(stated) !== found)
    refuseCutOff(`它写着${what} ${stated} 笔，实际有 ${found} 笔`);
}

export function requireSum(what: string, stated: Fen | undefined, found: Fen): void {
  if (stated !== undefined && Math.abs(stated) !== Math.abs(found))
    refuseCutOff(`它写着${what} ${formatFen(stated)} 元，各行相加是 ${formatFen(found)} 元`);
}

/** A figure in the text around the rows. */
export function fenIn(text: string | undefined): Fen | undefined {
  const yuan = readNumber(text ?? '');
  return yuan === undefined ? undefined : toFen(yuan);
}
