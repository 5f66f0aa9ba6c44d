import { Parser } from 'htmlparser2';
import { NOT_A_SHEET, SheetError } from '../definition';

/** The parser's time grows with the square of the depth. */
const MOST_NESTED = 10_000;

export type Attributes = Record<string, string>;

/** Elements' names come without their namespace prefix. An empty element opens and closes. */
export interface MarkupReader {
  open(name: string, attributes: Attributes): void;
  close?(name: string): void;
  text?(text: string): void;
}

export const unprefixed = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Nests only what makes a table: some exports leave a `<font>` open in every cell. */
class PageParser extends Parser {
  protected override isVoidElement(name: string): boolean {
    return !['table', 'tr', 'td', 'th', 'script', 'style'].includes(name);
  }
}

export function parserOf(language: 'xml' | 'html', reader: MarkupReader): Parser {
  let depth = 0;
  return new (language === 'xml' ? Parser : PageParser)(
    {
      onopentag(name, attributes) {
        if (++depth > MOST_NESTED) throw new SheetError(NOT_A_SHEET);
        reader.open(unprefixed(name), attributes);
      },
      onclosetag(name) {
        depth--;
        reader.close?.(unprefixed(name));
      },
      ontext: (text) => reader.text?.(text),
    },
    { xmlMode: language === 'xml', recognizeSelfClosing: true, recognizeCDATA: true },
  );
}
