// Which of a file's tables are read, as one, and an account of the others.
import { looksLikeName } from './cells/read-names';
import {
  columnLetter,
  importedColumns,
  SheetError,
  sheetLimits,
  TOO_MANY_ROWS,
  type SheetDefinition,
} from './definition';
import { hasPhone } from './layout/layout';
import { textOfCells, type LeftOut } from './left-out';
import type { Matching } from './matching';
import type { Candidate } from './outline';
import { tableOf, type Table } from './table';

type Candidates = [Candidate, ...Candidate[]];

const NOTES = /说明|填写|须知/;

function untied({ matching, ties: [tie] }: Candidate): Matching {
  if (!tie) return matching;
  const letters = tie.columns.map(columnLetter).join('、');
  throw new SheetError(
    `第 ${matching.headerRow} 行的 ${letters} 列都像是“${tie.title}”，请改名或删去多余的列`,
  );
}

/** With nobody to ask, whatever would need a guess is refused. */
function unambiguous([best, ...others]: Candidates, definition: SheetDefinition): Matching[] {
  const { name, isHidden } = best.grid;
  if (isHidden)
    throw new SheetError(`工作表“${name}”是隐藏的。要导入它，请取消隐藏，或在预览里选择`);
  const rivals = others.filter(({ isFit }) => isFit);
  if (rivals.some(({ isProposed }) => !isProposed)) {
    const names = [best, ...rivals].map(({ grid }) => `“${grid.name}”`).join('和');
    throw new SheetError(`工作表${names}里都有${definition.label}，请一次导入一张，或在预览里选择`);
  }
  return [untied(best), ...rivals.flatMap(({ matching, ties }) => (ties[0] ? [] : matching))];
}

function unreadSheet({ grid, score }: Candidate, failure: string | undefined): LeftOut {
  const isList = score > 0 || grid.rows.some(({ cells }) => cells.some(hasPhone));
  const isData = (cell: string): boolean => looksLikeName(cell) || /^-?[\d.]+$/.test(cell);
  const hasData = !grid.isHidden && grid.rows.some(({ cells }) => cells.some(isData));
  const otherwise = NOTES.test(grid.name) ? 'aside' : hasData ? 'record' : 'value';
  return {
    sheet: grid.name,
    row: null,
    column: null,
    text: textOfCells(grid.rows.slice(0, 3).flatMap(({ cells }) => cells)),
    reason: failure ?? `${grid.isHidden ? '是隐藏的，' : ''}有 ${grid.rows.length} 行`,
    weight: grid.rows.length === 1 && score > 0 ? 'aside' : isList ? 'record' : otherwise,
    canBeTaken: false,
  };
}

function joined(first: Table, further: Table[], definition: SheetDefinition): Table {
  if (further.length === 0) return first;
  const tables = [first, ...further];
  const inputs = importedColumns(definition)
    .map(({ input }) => input)
    .filter((input) => tables.some((table) => table.inputs.includes(input)));
  const widened = (table: Table, cells: string[]): string[] =>
    inputs.map((input) => cells[table.inputs.indexOf(input)] ?? '');
  const rows = tables.flatMap((table) =>
    table.rows.map((row) => ({
      ...row,
      origin: table.matching,
      cells: widened(table, row.cells),
      typed: row.typed && widened(table, row.typed),
    })),
  );
  if (rows.length > sheetLimits.rows) throw new SheetError(TOO_MANY_ROWS);
  return {
    matching: first.matching,
    inputs,
    rows,
    ignored: [...new Set(tables.flatMap(({ ignored }) => ignored))],
    leftOut: tables.flatMap(({ leftOut }) => leftOut),
    totals: tables.flatMap((table) =>
      table.totals.map((total) => ({ ...total, cells: widened(table, total.cells) })),
    ),
  };
}

/** A further sheet that cannot be read is left out, with the reason. */
export function tableOfFile(
  candidates: Candidates,
  definition: SheetDefinition,
  chosen: Matching[] = unambiguous(candidates, definition),
): Table {
  const unread = new Map(candidates.map((candidate) => [candidate.grid.name, candidate]));
  const failures = new Map<string, string>();
  const [first, ...further] = chosen.flatMap((matching, at) => {
    const grid = unread.get(matching.sheet)?.grid;
    if (!grid) throw new SheetError(`文件里没有“${matching.sheet}”这张工作表`);
    try {
      const table = tableOf(grid, matching, definition);
      unread.delete(grid.name);
      return table;
    } catch (error) {
      if (at === 0 || !(error instanceof SheetError)) throw error;
      failures.set(grid.name, `读不了（${error.message}）`);
      return [];
    }
  });
  if (!first) throw new SheetError('请选择工作表');
  const table = joined(first, further, definition);
  const sheets = [...unread].map(([name, other]) => unreadSheet(other, failures.get(name)));
  return { ...table, leftOut: [...sheets, ...table.leftOut] };
}
