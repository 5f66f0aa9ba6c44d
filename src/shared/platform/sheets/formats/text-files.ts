import Papa from 'papaparse';
import {
  MOST_FILLED_ROWS,
  SheetError,
  sheetLimits,
  TOO_MANY_COLUMNS,
  TOO_MANY_ROWS,
} from '../definition';
import type { Grid, GridRow } from '../grid';
import { readPasted } from './pasted-text';

const SPACES = ' ';
const DELIMITERS = [',', '\t', ';', '|', '，', '；', '、', SPACES];
const ANY_DELIMITER = /[,\t;|，；、]/;
const SPACED_PHONE = /(?<!\d)(?:\+86 ?)?(1[3-9]\d) ?(\d{4}) ?(\d{4})(?!\d)/g;
const DOS_END_OF_FILE = '\u001a';
const SAMPLE_CHARACTERS = 20_000;

type Score = (grid: Grid) => number;

/** Takes off `="007"`, which keeps Excel from seeing a number, and quotes that follow a space. */
const unwrap = (cell: string): string =>
  cell.includes('"') ? (/^(?:\s*=|\s+)"([^"]*)"\s*$/.exec(cell)?.[1] ?? cell) : cell;

const evenlySpaced = (text: string): string =>
  text
    .replace(/[^\S\n]+/g, SPACES)
    .replace(/^ | $/gm, '')
    .replace(SPACED_PHONE, '$1$2$3');

function split(text: string, delimiter: string, isSample = false): GridRow[] {
  const rows: GridRow[] = [];
  let number = 0;
  Papa.parse<string[]>(delimiter === SPACES ? evenlySpaced(text) : text, {
    delimiter,
    newline: '\n',
    // The fast mode cuts up the whole text before the first row can be counted.
    fastMode: false,
    step({ data, errors }) {
      number++;
      if (errors.length > 0 && !isSample) {
        throw new SheetError(`第 ${number} 行的引号不成对，无法分列。请改正，或另存为 .xlsx`);
      }
      const filled = data.reduce((count, cell) => count + Number(cell.trim() !== ''), 0);
      if (filled > sheetLimits.columns && !isSample) throw new SheetError(TOO_MANY_COLUMNS);
      if (filled > 0) rows.push({ number, cells: data.map(unwrap) });
      if (rows.length > MOST_FILLED_ROWS) throw new SheetError(TOO_MANY_ROWS);
    },
  });
  return rows;
}

/** In a list that several people typed, a line may use another separator than the one above it. */
function splitStrayLines(rows: GridRow[]): GridRow[] {
  let width = 0;
  for (const row of rows) {
    const [line = ''] = row.cells;
    if (row.cells.length > 1) width = row.cells.length;
    else if (width > 0) {
      const ways = [line.split(ANY_DELIMITER), evenlySpaced(line).split(SPACES)];
      row.cells = ways.find(({ length }) => length === width) ?? row.cells;
    }
  }
  return rows;
}

/**
 * Splits with the separator that `score` likes best; with no heading, the one on most lines.
 * Papa Parse's own guess goes by even rows, which a title, a total or a comma in a remark upsets.
 */
export function readDelimited(name: string, whole: string, score: Score): Grid {
  const lines = whole.replace(/\r\r?\n|\r/g, '\n').replaceAll(DOS_END_OF_FILE, '');
  // Excel hides this line, so it does not count as a row.
  const [directive = '', declared] = /^"?sep=(.)"?\n/i.exec(lines) ?? [];
  const text = lines.slice(directive.length);
  const gridOf = (rows: GridRow[]): Grid => ({ name, rows, merges: [], isDelimited: true });

  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const [best] = (declared ? [declared] : DELIMITERS)
    .map((delimiter) => {
      const rows = split(sample, delimiter, true);
      const fit = score(gridOf(rows));
      const reach = fit > 0 ? 0 : rows.filter(({ cells }) => cells.length > 1).length;
      return { delimiter, fit, reach };
    })
    .toSorted((a, b) => b.fit - a.fit || b.reach - a.reach);
  const pasted = readPasted(name, text, sample, Boolean(best?.fit));
  if (pasted && score(pasted) > 0) return pasted;
  const delimiter = best?.delimiter ?? ',';
  return { ...gridOf(splitStrayLines(split(text, delimiter))), isSpaced: delimiter === SPACES };
}

/** Lines that were pasted, or opened with the wrong separator, all land in one column. */
export function splitIfOneColumn(grid: Grid, score: Score): Grid {
  const isOneColumn = grid.rows.every(({ cells }) => cells.filter(Boolean).length === 1);
  if (grid.isDelimited || !isOneColumn) return grid;
  const lines: string[] = [];
  for (const { number, cells } of grid.rows)
    lines[number - 1] = cells.join('').replace(/[\r\n]/g, ' ');
  try {
    const columns = readDelimited(grid.name, lines.join('\n'), score);
    if (score(columns) <= score(grid)) return grid;
    const marked = new Map(grid.rows.map((row) => [row.number, row]));
    const rows = columns.rows.map(({ number, cells }) => {
      const { isHidden, struck } = marked.get(number) ?? {};
      return { number, cells, isHidden, struck: struck && Object.fromEntries(cells.entries()) };
    });
    return { ...columns, rows, isHidden: grid.isHidden };
  } catch (error) {
    // A sheet of notes beside the list need not split at all.
    if (error instanceof SheetError) return grid;
    throw error;
  }
}
