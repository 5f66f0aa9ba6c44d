import Papa from 'papaparse';
import {
  MOST_FILLED_ROWS,
  SheetError,
  sheetLimits,
  TOO_MANY_COLUMNS,
  TOO_MANY_ROWS,
} from './definition';
import type { Grid, GridRow } from './grid';

const SPACES = ' ';
const DELIMITERS = [',', '\t', ';', '|', '，', '；', SPACES];
const DOS_END_OF_FILE = '\u001a';
const SAMPLE_CHARACTERS = 20_000;

function encodingOf(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // With no mark, UTF-16 shows itself by the zero half of its digits and separators.
  const zeros = [...bytes.subarray(0, 2000).entries()].filter(([, byte]) => byte === 0);
  if (zeros.length < 4) return undefined;
  return zeros.filter(([at]) => at % 2).length * 2 > zeros.length ? 'utf-16le' : 'utf-16be';
}

/** UTF-8 or UTF-16; failing those, GB18030, which covers what Chinese Windows and Macs save. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  const text = new TextDecoder('utf-8').decode(bytes);
  const head = text.slice(0, SAMPLE_CHARACTERS);
  const count = (pattern: RegExp): number => head.match(pattern)?.length ?? 0;
  // A few damaged characters do not make it another encoding; their cells are refused later.
  const isUtf8 = count(/\ufffd/g) * 4 <= count(/\p{Script=Han}/gu);
  return isUtf8 ? text : new TextDecoder('gb18030').decode(bytes);
}

/** Takes off `="007"`, which keeps Excel from seeing a number, and quotes that follow a space. */
const unwrap = (cell: string): string => /^(?:\s*=|\s+)"([^"]*)"\s*$/.exec(cell)?.[1] ?? cell;

function split(text: string, delimiter: string, isSample = false): GridRow[] {
  const lines = delimiter === SPACES ? text.replace(/[^\S\n]+/g, SPACES).replace(/^ /gm, '') : text;
  const rows: GridRow[] = [];
  let number = 0;
  Papa.parse<string[]>(lines, {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      number++;
      if (errors.length > 0 && !isSample) {
        throw new SheetError(`第 ${number} 行的引号不成对，无法分列。请改正，或另存为 .xlsx`);
      }
      const cells = data.map(unwrap);
      const filled = cells.filter((cell) => cell.trim()).length;
      if (filled > sheetLimits.columns && !isSample) throw new SheetError(TOO_MANY_COLUMNS);
      if (filled > 0) rows.push({ number, cells });
      if (rows.length > MOST_FILLED_ROWS) throw new SheetError(TOO_MANY_ROWS);
    },
  });
  return rows;
}

/** Splits with whichever separator `score` likes best; among equals, the one that gives most cells. */
export function readDelimited(name: string, whole: string, score: (grid: Grid) => number): Grid {
  const lines = whole.replace(/\r+\n|\r/g, '\n').replaceAll(DOS_END_OF_FILE, '');
  // Excel hides this line, so it does not count as a row.
  const [directive = '', declared] = /^"?sep=(.)"?\n/i.exec(lines) ?? [];
  const text = lines.slice(directive.length);
  const gridOf = (rows: GridRow[]): Grid => ({ name, rows, merges: [], isDelimited: true });

  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const [best] = DELIMITERS.filter((delimiter) => !declared || delimiter === declared)
    .map((delimiter) => {
      const rows = split(sample, delimiter, true);
      const cellCount = delimiter === SPACES ? 0 : rows.flatMap(({ cells }) => cells).length;
      return { delimiter, fit: score(gridOf(rows)), cellCount };
    })
    .toSorted((a, b) => b.fit - a.fit || b.cellCount - a.cellCount);
  return gridOf(split(text, best?.delimiter ?? ','));
}
