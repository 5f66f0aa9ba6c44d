// SheetJS reads the other formats, but not this one. It has to hold the whole file before a limit
// can be checked, loses Chinese Excel's date formats and formulas without a value, turns 𠮷 into
// another character when it is written as an entity, and skips a damaged sheet in silence.
import { NOT_A_SHEET, SheetError } from '../definition';
import type { Grid } from '../grid';
import { GridBuilder } from './grid-builder';
import { parserOf, unprefixed, type Attributes, type MarkupReader } from './markup';
import { SheetReader, StringsReader, StylesReader } from './xlsx-cells';

/** The parts of a zip file by their paths in lower case, each as a stream of text. */
export type Archive = ReadonlyMap<string, () => AsyncIterable<string>>;

const WORKBOOK = 'xl/workbook.xml';
const LINKS = 'xl/_rels/workbook.xml.rels';

// Nearly every cell, string and row is written just so. Passing those by the parser halves the time.
const PLAIN = new RegExp(
  [
    /<c r="(\w+)"(?: s="(\d+)")?(?: t="(\w+)")?><v>([\d.]+)<\/v><\/c>/,
    /<si><t>([^<&]+)<\/t><\/si>/,
    /<\/row><row r="(\d+)"(?: spans="[\d:]+")?(?: x14ac:dyDescent="[\d.]+")?>/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
const NO_ATTRIBUTES = {};

function readPlain(found: RegExpExecArray, reader: MarkupReader): void {
  const { 1: r, 2: s = '0', 3: t = 'n', 4: v = '', 5: text, 6: row = '' } = found;
  if (r) {
    reader.open('c', { r, s, t, v });
    reader.close?.('c');
  } else if (text) {
    reader.open('t', NO_ATTRIBUTES);
    reader.text?.(text);
    reader.close?.('si');
  } else reader.open('row', { r: row });
}

export const isXlsx = (archive: Archive): boolean => archive.has(WORKBOOK) && archive.has(LINKS);

async function scanPart(archive: Archive, path: string, reader: MarkupReader): Promise<void> {
  const part = archive.get(path);
  if (!part) throw new SheetError(NOT_A_SHEET);
  const parser = parserOf('xml', reader);
  for await (const chunk of part()) {
    let from = 0;
    for (const found of chunk.matchAll(PLAIN)) {
      if (found.index > from) parser.write(chunk.slice(from, found.index));
      readPlain(found, reader);
      from = found.index + found[0].length;
    }
    parser.write(chunk.slice(from));
  }
  parser.end();
}

/** The attributes of each element of a small part, by the element's name. */
async function elementsOf(archive: Archive, path: string): Promise<(name: string) => Attributes[]> {
  const elements: [name: string, attributes: Attributes][] = [];
  await scanPart(archive, path, { open: (...element) => elements.push(element) });
  return (wanted) =>
    elements.flatMap(([name, attributes]) => (name === wanted ? [attributes] : []));
}

function pathOf(link?: Attributes): string {
  const target = (link?.['Target'] ?? '').toLowerCase().replaceAll('\\', '/');
  return target.startsWith('/') ? target.slice(1) : `xl/${target.replace(/^\.\//, '')}`;
}

export async function readXlsx(archive: Archive): Promise<Grid[]> {
  const book = await elementsOf(archive, WORKBOOK);
  const links = (await elementsOf(archive, LINKS))('Relationship');
  const [strings, styles] = [new StringsReader(), new StylesReader()];
  for (const [kind, reader] of Object.entries({ sharedStrings: strings, styles })) {
    const path = pathOf(links.find((link) => link['Type']?.endsWith(`/${kind}`)));
    if (archive.has(path)) await scanPart(archive, path, reader);
  }
  const is1904 = book('workbookPr').some((each) => /^(1|true)$/.test(each['date1904'] ?? ''));
  const shared = { strings: strings.strings, styles: styles.styles(is1904) };

  const grids: Grid[] = [];
  for (const sheet of book('sheet')) {
    const grid = new GridBuilder();
    const id = Object.entries(sheet).find(([name]) => unprefixed(name) === 'id')?.[1];
    const path = pathOf(links.find((link) => link['Id'] === id));
    await scanPart(archive, path, new SheetReader(grid, shared));
    grids.push(grid.finish(sheet['name'] ?? '', /hidden/i.test(sheet['state'] ?? '')));
  }
  return grids;
}
