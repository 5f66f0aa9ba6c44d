// SheetJS reads the other formats, but not this one. It has to hold the whole file before a limit
// can be checked, loses Chinese Excel's date formats and formulas without a value, turns 𠮷 into
// another character when it is written as an entity, and skips a damaged sheet in silence.
import { SheetError } from './definition';
import type { Grid } from './grid';
import { GridBuilder } from './grid-builder';
import { attribute, scanMarkup, type MarkupReader } from './markup';
import { NOT_A_SHEET } from './read-workbook';
import { SheetReader, StringsReader, StylesReader } from './xlsx-cells';

/** The parts of a zip file by their paths in lower case, each as a stream of text. */
export type Archive = ReadonlyMap<string, () => AsyncIterable<string>>;

const WORKBOOK = 'xl/workbook.xml';
const LINKS = 'xl/_rels/workbook.xml.rels';

const [idOf, nameOf, stateOf] = [attribute('id'), attribute('name'), attribute('state')];
const [kindOf, targetOf, epochOf] = [attribute('Type'), attribute('Target'), attribute('date1904')];

export const isXlsx = (archive: Archive): boolean => archive.has(WORKBOOK) && archive.has(LINKS);

async function scanPart(archive: Archive, path: string, reader: MarkupReader): Promise<void> {
  const part = archive.get(path);
  if (!part) throw new SheetError(NOT_A_SHEET);
  let pending = '';
  for await (const chunk of part()) {
    // Only the last tag can be unfinished.
    const cut = chunk.lastIndexOf('<');
    if (cut < 0) pending += chunk;
    else pending = scanMarkup(pending + chunk.slice(0, cut), reader) + chunk.slice(cut);
  }
  if (scanMarkup(pending, reader)) throw new SheetError(NOT_A_SHEET);
}

/** The attributes of each element of a small part, by the element's name. */
async function elementsOf(archive: Archive, path: string): Promise<(name: string) => string[]> {
  const elements: [name: string, attributes: string][] = [];
  await scanPart(archive, path, { open: (...element) => elements.push(element) });
  return (wanted) => elements.flatMap(([name, attributes]) => (name === wanted ? attributes : []));
}

function pathOf(link = ''): string {
  const target = (targetOf(link) ?? '').toLowerCase().replaceAll('\\', '/');
  return target.startsWith('/') ? target.slice(1) : `xl/${target.replace(/^\.\//, '')}`;
}

/** The visible sheets. */
export async function readXlsx(archive: Archive): Promise<Grid[]> {
  const book = await elementsOf(archive, WORKBOOK);
  const links = (await elementsOf(archive, LINKS))('Relationship');
  const [strings, styles] = [new StringsReader(), new StylesReader()];
  for (const [kind, reader] of Object.entries({ sharedStrings: strings, styles })) {
    const path = pathOf(links.find((link) => kindOf(link)?.endsWith(`/${kind}`)));
    if (archive.has(path)) await scanPart(archive, path, reader);
  }
  const is1904 = book('workbookPr').some((each) => /^(1|true)$/.test(epochOf(each) ?? ''));
  const shared = { strings: strings.strings, writers: styles.writers(is1904) };

  const grids: Grid[] = [];
  for (const sheet of book('sheet')) {
    if (/hidden/i.test(stateOf(sheet) ?? '')) continue;
    const grid = new GridBuilder();
    const path = pathOf(links.find((link) => idOf(link) === idOf(sheet)));
    await scanPart(archive, path, new SheetReader(grid, shared));
    grids.push(grid.finish(nameOf(sheet) ?? ''));
  }
  return grids;
}
