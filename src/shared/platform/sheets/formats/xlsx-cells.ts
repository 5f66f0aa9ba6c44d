// Readers for the parts of an .xlsx file that hold cells: its strings, its styles and each sheet.
import { utils } from 'xlsx';
import { FORMULA_ERROR, NOT_CALCULATED } from '../cells/cell-fault';
import { booleanText, BUILT_IN_FORMATS, numberWriter, type NumberWriter } from '../cells/cell-text';
import type { GridBuilder, Run } from './grid-builder';
import type { Attributes, MarkupReader } from './markup';

const generalText = numberWriter('General', false);

const isOn = (flag: string | undefined): boolean => flag === '1' || flag === 'true';
const isStrike = (name: string, attributes: Attributes): boolean =>
  name === 'strike' && isOn(attributes['val'] ?? '1');

const unescaped = (text: string): string =>
  text.includes('_x')
    ? text.replace(/_x([\da-fA-F]{4})_/g, (_whole, hex: string) =>
        String.fromCharCode(Number.parseInt(hex, 16)),
      )
    : text;

type RichText = string | Run[];

/** Gathers the runs of one string or value, without its phonetic guides. */
class ValueReader implements MarkupReader {
  #text = '';
  #runs: Run[] = [];
  #isStruck: boolean | undefined;
  #isInValue = false;
  #isInGuide = false;

  open(name: string, attributes: Attributes): void {
    if (name === 'rPh') this.#isInGuide = true;
    else if (name === 'rPr') this.#isStruck = false;
    else if (isStrike(name, attributes)) this.#isStruck = true;
    this.#isInValue = (name === 'v' || name === 't') && !this.#isInGuide;
  }

  close(name: string): void {
    if (name === 'rPh') this.#isInGuide = false;
    else if (name === 'r') {
      this.#runs.push({ text: unescaped(this.#text), isStruck: this.#isStruck });
      [this.#text, this.#isStruck] = ['', undefined];
    }
    this.#isInValue = false;
  }

  text(text: string): void {
    if (this.#isInValue) this.#text += text;
  }

  protected take(): RichText {
    const text = unescaped(this.#text);
    this.#text = '';
    return this.#runs.length > 0 ? [{ text }, ...this.#runs.splice(0)] : text;
  }
}

export class StringsReader extends ValueReader {
  readonly strings: RichText[] = [];

  override close(name: string): void {
    super.close(name);
    if (name === 'si') this.strings.push(this.take());
  }
}

interface Style {
  write: NumberWriter;
  isStruck: boolean;
}

export class StylesReader implements MarkupReader {
  readonly #formats = new Map(BUILT_IN_FORMATS);
  readonly #styles: Attributes[] = [];
  readonly #struckFonts = new Set<number>();
  #font = -1;
  #list = '';

  open(name: string, attributes: Attributes): void {
    if (['numFmts', 'fonts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(name)) this.#list = name;
    if (name === 'xf' && this.#list === 'cellXfs') this.#styles.push(attributes);
    if (name === 'numFmt' && this.#list === 'numFmts')
      this.#formats.set(Number(attributes['numFmtId']), attributes['formatCode'] ?? '');
    if (name === 'font' && this.#list === 'fonts') this.#font++;
    if (isStrike(name, attributes) && this.#list === 'fonts') this.#struckFonts.add(this.#font);
  }

  styles(is1904: boolean): Style[] {
    return this.#styles.map(({ numFmtId, fontId }) => ({
      write: numberWriter(this.#formats.get(Number(numFmtId)) ?? 'General', is1904),
      isStruck: this.#struckFonts.has(Number(fontId)),
    }));
  }
}

export interface SharedParts {
  strings: RichText[];
  styles: Style[];
}

export class SheetReader extends ValueReader {
  readonly #grid: GridBuilder;
  readonly #shared: SharedParts;
  #row = 0;
  #column = -1;
  #type: string | undefined;
  #style: Style | undefined;
  #value: string | undefined;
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
      this.#style = this.#shared.styles[Number(attributes['s'] ?? 0)];
      this.#type = attributes['t'];
      this.#value = attributes['v'];
      this.#hasFormula = false;
    } else if (name === 'row') {
      this.#row = Number(attributes['r']) || this.#row + 1;
      this.#column = -1;
      if (isOn(attributes['hidden']) || attributes['ht'] === '0') this.#grid.hide(this.#row);
    } else if (name === 'f') this.#hasFormula = true;
    else if (name === 'mergeCell') this.#grid.merge(utils.decode_range(attributes['ref'] ?? ''));
  }

  override close(name: string): void {
    super.close(name);
    if (name !== 'c') return;
    const value = this.#value ?? this.take();
    const text = typeof value === 'string' ? this.#textOf(value) : value;
    const isStruck = this.#style?.isStruck ?? false;
    if (typeof text === 'string' && !isStruck) return this.#grid.put(this.#row, this.#column, text);
    const runs = typeof text === 'string' ? [{ text }] : text;
    this.#grid.putRuns(this.#row, this.#column, runs, isStruck);
  }

  #textOf(value: string): RichText {
    if (!value) return this.#hasFormula && this.#type !== 'str' ? NOT_CALCULATED : '';
    switch (this.#type ?? 'n') {
      case 's':
        return this.#shared.strings[Number(value)] ?? '\ufffd';
      case 'n': {
        const number = Number(value);
        if (Number.isNaN(number) || !value.trim()) return value;
        return (this.#style?.write ?? generalText)(number);
      }
      case 'b':
        return booleanText(isOn(value));
      case 'e':
        return FORMULA_ERROR;
      case 'd':
        return value.replace(/^(?:1899-12-3\dT)?(\d\d:\d\d):.*/, '$1');
      default:
        return value;
    }
  }
}
