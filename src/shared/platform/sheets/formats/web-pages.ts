// Many systems' "export to Excel" is a web page, or a web archive (MHT), named .xls.
import type { Grid } from '../grid';
import { decodeText } from './decode-text';
import { GridBuilder } from './grid-builder';
import { parserOf, type Attributes, type MarkupReader } from './markup';

const MOST_SPANNED = 1000;

/** Stacks all the tables of a page in one sheet, as Excel does. End tags may be missing. */
class TablesReader implements MarkupReader {
  readonly grid = new GridBuilder();
  #row = 0;
  #column = 0;
  #isInRow = false;
  #isInScript = false;
  #isRowStruck = false;
  #cell?: { attributes: Attributes; text: string; isStruck: boolean };
  /** For each column, the last row that a cell above reaches down to. */
  #takenUntil: number[] = [];

  open(name: string, attributes: Attributes): void {
    this.#isInScript = name === 'script' || name === 'style';
    if (this.#cell && ['br', 'p', 'div'].includes(name)) this.#cell.text += '\n';
    const { style = '' } = attributes;
    const isStruck = ['s', 'strike', 'del'].includes(name) || /line-through/i.test(style);
    if (this.#cell && isStruck && !this.#cell.text.trim() && !name.startsWith('t'))
      this.#cell.isStruck = true;
    if (name === 'table') this.#takenUntil = [];
    if (!['tr', 'td', 'th'].includes(name)) return;
    this.#endCell();
    if (name === 'tr' || !this.#isInRow) {
      [this.#row, this.#column, this.#isInRow] = [this.#row + 1, 0, true];
    }
    if (name === 'tr') {
      this.#isRowStruck = isStruck;
      if (/display:\s*none/i.test(style) || 'hidden' in attributes) this.grid.hide(this.#row);
    } else this.#cell = { attributes, text: '', isStruck: isStruck || this.#isRowStruck };
  }

  close(name: string): void {
    this.#isInScript = false;
    if (['td', 'th', 'tr', 'table'].includes(name)) this.#endCell();
    if (name === 'tr' || name === 'table') this.#isInRow = false;
  }

  text(text: string): void {
    if (this.#cell && !this.#isInScript) this.#cell.text += text.replace(/[ \t\r\n]+/g, ' ');
  }

  #endCell(): void {
    if (!this.#cell) return;
    const { attributes, text, isStruck } = this.#cell;
    this.#cell = undefined;
    while ((this.#takenUntil[this.#column] ?? 0) >= this.#row) this.#column++;
    const shown = text
      .replace(/ ?\n ?/g, '\n')
      .replace(/[\u00a0\u2002\u2003]/g, ' ')
      .trim();
    // Excel keeps a number's digits in an attribute when it shows 1.38E+10 or ####.
    const exact = /^#+$|^[\d.]+E\+\d+$/.test(shown) ? attributes['x:num'] : undefined;
    this.grid.put(this.#row, this.#column, exact || shown);
    if (isStruck) this.grid.strike(this.#row, this.#column);

    const [rows = 1, columns = 1] = ['rowspan', 'colspan'].map((span) =>
      Math.min(Math.max(Number.parseInt(attributes[span] ?? '') || 1, 1), MOST_SPANNED),
    );
    const start = { r: this.#row - 1, c: this.#column };
    const end = { r: start.r + rows - 1, c: start.c + columns - 1 };
    if (rows * columns > 1) this.grid.merge({ s: start, e: end });
    for (; this.#column <= end.c; this.#column++) this.#takenUntil[this.#column] = end.r + 1;
  }
}

export function readWebPage(html: string, name = 'Sheet1'): Grid {
  const reader = new TablesReader();
  parserOf('html', reader).end(html);
  return reader.grid.finish(name);
}

function decodePart(head: string, body: string): string {
  const fromBinary = (binary: string): string =>
    decodeText(Uint8Array.from(binary, (character) => character.charCodeAt(0)));
  if (/encoding:\s*base64/i.test(head)) return fromBinary(atob(body.replace(/[^\w+/]/g, '')));
  if (!/encoding:\s*quoted-printable/i.test(head)) return body;
  return body
    .replace(/=\r?\n/g, '')
    .replace(/=([\dA-F]{2})/g, (_whole, hex: string) =>
      String.fromCharCode(Number.parseInt(hex, 16)),
    )
    .replace(/^[^\u0100-\uffff]*$/, fromBinary);
}

/** One sheet for each page in it. A mail parser would join the pages, and trust a false charset. */
export function readWebArchive(text: string): Grid[] {
  const boundary = /boundary="?([^"\s;]+)/i.exec(text.slice(0, 2000))?.[1];
  const pages = (boundary ? text.split(`--${boundary}`) : [text]).flatMap((part) => {
    const gap = part.search(/\n\r?\n/);
    const head = part.slice(0, gap);
    return /content-type:\s*text\/html/i.test(head) ? decodePart(head, part.slice(gap)) : [];
  });
  return pages.map((page, index) => readWebPage(page, `Sheet${index + 1}`));
}
