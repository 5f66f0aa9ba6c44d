// Readers for the parts of an .xlsx file that hold cells: its strings, its styles and each sheet.
import { utils } from 'xlsx';
import { FORMULA_ERROR, NOT_CALCULATED } from '../cells/cell-fault';
import { booleanText, BUILT_IN_FORMATS, numberWriter, type NumberWriter } from '../cells/cell-text';
import type { GridBuilder } from './grid-builder';
import type { Attributes, MarkupReader } from './markup';

const generalText = numberWriter('General', false);

/** Gathers the runs of one string or value, without its phonetic guides. */
class ValueReader implements MarkupReader {
  #text = '';
  #isInValue = false;
  #isInGuide = false;

  open(name: string, _attributes: Attributes): void {
    if (name === 'rPh') this.#isInGuide = true;
    this.#isInValue = (name === 'v' || name === 't') && !this.#isInGuide;
  }

  close(name: string): void {
    if (name === 'rPh') this.#isInGuide = false;
    this.#isInValue = false;
  }

  text(text: string): void {
    if (this.#isInValue) this.#text += text;
  }

  protected take(): string {
    const text = this.#text;
    this.#text = '';
    if (!text.includes('_x')) return text;
    return text.replace(/_x([\da-fA-F]{4})_/g, (_whole, hex: string) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    );
  }
}

export class StringsReader extends ValueReader {
  readonly strings: string[] = [];

  override close(name: string): void {
    super.close(name);
    if (name === 'si') this.strings.push(this.take());
  }
}

export class StylesReader implements MarkupReader {
  readonly #formats = new Map(BUILT_IN_FORMATS);
  readonly #formatIds: number[] = [];
  #list = '';

  open(name: string, attributes: Attributes): void {
    if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(name)) this.#list = name;
    const id = Number(attributes['numFmtId']);
    if (name === 'xf' && this.#list === 'cellXfs') this.#formatIds.push(id);
    if (name === 'numFmt' && this.#list === 'numFmts')
      this.#formats.set(id, attributes['formatCode'] ?? '');
  }

  /** One for each style. */
  writers(is1904: boolean): NumberWriter[] {
    return this.#formatIds.map((id) => numberWriter(this.#formats.get(id) ?? 'General', is1904));
  }
}

export interface SharedParts {
  strings: string[];
  writers: NumberWriter[];
}

export class SheetReader extends ValueReader {
  readonly #grid: GridBuilder;
  readonly #shared: SharedParts;
  #row = 0;
  #column = -1;
  #type: string | undefined;
  #style: string | undefined;
  #hasFormula = false;

  constructor(grid: GridBuilder, shared: SharedParts) {
    super();
    this.#grid = grid;
    this.#shared = shared;
  }

  override open(name: string, attributes: Attributes): void {
    super.open(name, attributes);
    // A row or a cell that does not give its place follows the one before.
    if (name === 'c') {
      const place = attributes['r'];
      this.#column = place ? utils.decode_cell(place).c : this.#column + 1;
      this.#style = attributes['s'];
      this.#type = attributes['t'];
      this.#hasFormula = false;
    } else if (name === 'row') {
      this.#row = Number(attributes['r']) || this.#row + 1;
      this.#column = -1;
    } else if (name === 'f') this.#hasFormula = true;
    else if (name === 'mergeCell') this.#grid.merge(utils.decode_range(attributes['ref'] ?? ''));
  }

  override close(name: string): void {
    super.close(name);
    if (name === 'c') this.#grid.put(this.#row, this.#column, this.#textOf(this.take()));
  }

  #textOf(value: string): string {
    if (!value) return this.#hasFormula && this.#type !== 'str' ? NOT_CALCULATED : '';
    switch (this.#type ?? 'n') {
      case 's':
        return this.#shared.strings[Number(value)] ?? '\ufffd';
      case 'n': {
        const number = Number(value);
        if (Number.isNaN(number) || !value.trim()) return value;
        return (this.#shared.writers[Number(this.#style ?? 0)] ?? generalText)(number);
      }
      case 'b':
        return booleanText(value === '1' || value === 'true');
      case 'e':
        return FORMULA_ERROR;
      case 'd':
        return value.replace(/^(?:1899-12-3\dT)?(\d\d:\d\d):.*/, '$1');
      default:
        return value;
    }
  }
}
