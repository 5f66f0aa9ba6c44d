// How an import went, for the preview, the answer and the error workbook.
import {
  columnLetter,
  ORIGINAL_ROW,
  placeInFile,
  PREVIEWED_ROWS,
  REASON,
  type ImportResult,
  type LeftOut,
  type RowVerdict,
  type Tally,
  type WrittenSheet,
} from '@shared/platform';
import { rowName, type CheckedRow } from './checked-row';
import { columnOptions } from './read-rows';
import type { Outcome } from './run-import';

const ROWS_LISTED = 100;
const PLACES_NAMED = 5;
const VERDICTS = ['refused', 'duplicate', 'new'] as const;
const WEIGHTS: LeftOut['weight'][] = ['record', 'value', 'aside'];

const judged = ({ rows }: Outcome, wanted: RowVerdict['verdict']): CheckedRow[] =>
  rows.filter(({ verdict }) => verdict === wanted);

const remarked = (outcome: Outcome): CheckedRow[] =>
  judged(outcome, 'new').filter(({ remarks }) => remarks.length > 0);

export function tallyOf(outcome: Outcome): Tally {
  const { leftOut } = outcome.table;
  const byWeight = WEIGHTS.map((wanted) => leftOut.filter(({ weight }) => weight === wanted));
  return {
    totalCount: outcome.table.rows.length,
    successCount: judged(outcome, 'new').length,
    duplicateCount: judged(outcome, 'duplicate').length,
    errorCount: judged(outcome, 'refused').length,
    warningCount: remarked(outcome).length,
    leftOutCount: byWeight[0]?.length ?? 0,
    ignoredColumns: outcome.table.ignored,
    leftOut: byWeight.flat().slice(0, PREVIEWED_ROWS),
  };
}

export function previewRowsOf(outcome: Outcome, most = PREVIEWED_ROWS): RowVerdict[] {
  const { table, columns, choices } = outcome;
  const textsByValue = columns.map(
    (column) =>
      new Map(columnOptions(column, choices.byInput).map(({ value, text }) => [value, text])),
  );
  const cellsOf = ({ values, source }: CheckedRow): string[] =>
    columns.map(({ input, kind }, at) => {
      const value = values[input]?.toString();
      if (value === undefined) return (source.cells[at] ?? '').slice(0, 200);
      const parts = kind === 'choices' ? value.split(',') : [value.slice(0, 200)];
      return parts.map((part) => textsByValue[at]?.get(part) ?? part).join('、');
    });
  const kinds = [remarked(outcome), ...VERDICTS.map((verdict) => judged(outcome, verdict))];
  const shown = new Set(kinds.flatMap((rows) => rows.slice(0, most)));
  return outcome.rows
    .filter((row) => shown.has(row))
    .map((row) => ({
      sheet: (row.source.origin ?? table.matching).sheet,
      number: row.number,
      verdict: row.verdict,
      remarks: row.remarks,
      cells: cellsOf(row),
      typed: (row.source.typed ?? row.source.cells).map((cell) => cell.slice(0, 2000)),
      canBeTaken: row.canBeTaken ?? false,
    }));
}

/** `isPlaced` adds the column's letter, which is right only for the original file. */
function columnName(
  input: string | null,
  { source }: CheckedRow,
  { columns, table }: Outcome,
  isPlaced: boolean,
): string {
  const title = columns.find((known) => known.input === input)?.title ?? '';
  const at = (source.origin ?? table.matching).columns[input ?? ''];
  return isPlaced && at !== undefined ? `${columnLetter(at)} 列${title}` : title;
}

function reasonOf(row: CheckedRow, outcome: Outcome, isPlaced: boolean): string {
  return row.remarks
    .map(({ input, message }) =>
      [columnName(input, row, outcome, isPlaced), message].filter(Boolean).join('：'),
    )
    .join('；');
}

function messagesOf(rows: CheckedRow[], outcome: Outcome): ImportResult['errors'] {
  return rows.slice(0, ROWS_LISTED).map((row) => ({
    row: row.number,
    message: `${rowName(row)} ${reasonOf(row, outcome, true)}`,
  }));
}

export const errorsOf = (outcome: Outcome): ImportResult['errors'] =>
  messagesOf(judged(outcome, 'refused'), outcome);

export const warningsOf = (outcome: Outcome): ImportResult['warnings'] =>
  messagesOf(remarked(outcome), outcome);

/** Under our own headings, so that it imports again with no matching by hand. */
export function errorSheetOf(outcome: Outcome): WrittenSheet {
  const titles = [...outcome.columns.map(({ title }) => title), ORIGINAL_ROW, REASON];
  return {
    name: '未导入的行',
    columns: titles.map((title) => ({ title, kind: 'text' })),
    rows: judged(outcome, 'refused').map((row) => [
      ...row.source.cells,
      row.source.origin ? rowName(row) : row.number,
      reasonOf(row, outcome, false),
    ]),
  };
}

function listed(lead: string, places: string[]): string {
  const distinct = [...new Set(places)];
  const more = distinct.length > PLACES_NAMED ? `等 ${distinct.length} 处` : '';
  return distinct.length > 0 ? lead + distinct.slice(0, PLACES_NAMED).join('；') + more : '';
}

/** It is stored and logged, so it names places and quotes no cell. */
export function summaryOf(outcome: Outcome, unprocessedCount: number): string {
  const { successCount, duplicateCount, errorCount, ignoredColumns } = tallyOf(outcome);
  const { leftOut, rows } = outcome.table;
  const counts = [
    successCount > 0 ? `已导入 ${successCount} 条` : '没有新增记录',
    duplicateCount > 0 && `${duplicateCount} 条已有，未重复导入`,
    errorCount > 0 && `${errorCount} 行有错，未导入`,
    unprocessedCount > 0 && `其余 ${unprocessedCount} 行未处理`,
  ];
  const hasSheets = rows.some(({ origin }) => origin);
  const unread = ['record', 'value']
    .flatMap((wanted) => leftOut.filter(({ weight }) => weight === wanted))
    .map((entry) => placeInFile(entry, hasSheets) + entry.reason);
  const doubtful = remarked(outcome).map((row) => {
    const names = row.remarks.map(({ input }) => columnName(input, row, outcome, true));
    return `${rowName(row)} ${[...new Set(names)].join('、')}`.trim();
  });
  const sentences = [
    (unprocessedCount > 0 ? '已取消：' : '') + counts.filter(Boolean).join('，'),
    listed('没有导入：', unread),
    ignoredColumns.length > 0 && `这些列没有导入：${ignoredColumns.join('、')}`,
    listed('这些格子没有导入或不是照原样导入的，请核对：', doubtful),
  ];
  return sentences.filter(Boolean).join('。');
}
