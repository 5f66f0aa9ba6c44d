// A forgiving scanner for the XML in a workbook and the HTML that systems export as one.

/** Names come without their namespace prefix. An empty element opens and closes. */
export interface MarkupReader {
  open(name: string, attributes: string): void;
  close?(name: string): void;
  text?(escaped: string): void;
  /** May read a whole element of a common form that starts at `at`, and gives its length, or 0. */
  shortcut?(markup: string, at: number): number;
}

const TAG =
  /<\/?(?:[\w.-]{1,40}:)?([a-z][\w.-]{0,40})(?=[\s/>])([^<>"']*(?:(?:"[^"<]*"|'[^'<]*')[^<>"']*){0,99}|[^<>]*)>/iy;
const CDATA = '<![CDATA[';
const ENTITY = /&(?:#(\d{1,7})|#x([\da-f]{1,6})|([a-z]{2,6}));/gi;
const LAST_CODE_POINT = 0x10_ffff;
const NAMED = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    ensp: ' ',
    emsp: ' ',
    middot: '·',
    bull: '•',
    hellip: '…',
    mdash: '—',
    ndash: '–',
    yen: '¥',
    times: '×',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
  }),
);

/** An entity that is not known becomes U+FFFD, for which its cell is refused. */
export function unescapeMarkup(text: string): string {
  if (!text.includes('&')) return text;
  return text.replace(ENTITY, (_whole, decimal?: string, hex?: string, name?: string) => {
    if (name) return NAMED.get(name.toLowerCase()) ?? '\ufffd';
    const point = hex ? Number.parseInt(hex, 16) : Number(decimal);
    return point > LAST_CODE_POINT ? '\ufffd' : String.fromCodePoint(point);
  });
}

/** Makes a function that finds one attribute, under any prefix, among those of a tag. */
export function attribute(name: string): (attributes: string) => string | undefined {
  const pattern = new RegExp(`[\\s:]${name}\\s*=\\s*(?:"([^"]*)"|'([^']*)'|([^\\s"']+))`, 'i');
  return (attributes) => {
    const found = pattern.exec(attributes);
    return found ? unescapeMarkup(found[1] ?? found[2] ?? found[3] ?? '') : undefined;
  };
}

function closerAt(markup: string, at: number): string {
  if (markup.startsWith(CDATA, at)) return ']]>';
  return markup.startsWith('<!--', at) ? '-->' : '>';
}

/** Returns what is left from an unfinished comment or CDATA section on. */
export function scanMarkup(markup: string, reader: MarkupReader): string {
  let at = 0;
  while (at < markup.length) {
    const taken = reader.shortcut?.(markup, at);
    if (taken) {
      at += taken;
      continue;
    }
    TAG.lastIndex = at;
    const tag = markup[at] === '<' ? TAG.exec(markup) : null;
    if (tag) {
      const [name, attributes] = [tag[1] ?? '', tag[2] ?? ''];
      const isEnd = markup[at + 1] === '/';
      if (!isEnd) reader.open(name, attributes);
      if (isEnd || attributes.endsWith('/')) reader.close?.(name);
      at += tag[0].length;
    } else if (markup.startsWith('<!', at) || markup.startsWith('<?', at)) {
      const closer = closerAt(markup, at);
      const end = markup.indexOf(closer, at);
      if (end < 0) break;
      if (closer === ']]>')
        reader.text?.(markup.slice(at + CDATA.length, end).replaceAll('&', '&amp;'));
      at = end + closer.length;
    } else {
      const next = markup.indexOf('<', at + 1);
      const end = next < 0 ? markup.length : next;
      reader.text?.(markup.slice(at, end));
      at = end;
    }
  }
  return markup.slice(at);
}
