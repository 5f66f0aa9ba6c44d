// How an import went, for the preview, the answer and the error workbook.
import {
  columnLetter,
  ORIGINAL_ROW,
  PREVIEWED_ROWS,
  REASON,
  type ImportResult,
  type RowVerdict,
  type Tally,
  type WrittenSheet,
} from '@shared/platform';
import { optionsOf, type CheckedRow } from './read-rows';
import type { Outcome } from './run-import';

const ERRORS_LISTED = 100;

const judged = ({ rows }: Outcome, wanted: RowVerdict['verdict']): CheckedRow[] =>
  rows.filter(({ verdict }) => verdict === wanted);

export function tallyOf(outcome: Outcome): Tally {
  return {
    totalCount: outcome.table.rows.length,
    successCount: judged(outcome, 'new').length,
    duplicateCount: judged(outcome, 'duplicate').length,
    errorCount: judged(outcome, 'refused').length,
    ignoredColumns: outcome.table.ignored,
  };
}

export function previewRowsOf(outcome: Outcome): RowVerdict[] {
  const { columns, choices } = outcome;
  const textsByValue = columns.map(
    (column) => new Map(optionsOf(column, choices.byInput).map(({ value, text }) => [value, text])),
  );
  const cellsOf = ({ values, source }: CheckedRow): string[] =>
    columns.map(({ input, kind }, at) => {
      const value = values[input]?.toString();
      if (value === undefined) return (source.cells[at] ?? '').slice(0, 200);
      const parts = kind === 'choices' ? value.split(',') : [value.slice(0, 200)];
      return parts.map((part) => textsByValue[at]?.get(part) ?? part).join('、');
    });
  return (['refused', 'duplicate', 'new'] as const)
    .flatMap((verdict) => judged(outcome, verdict).slice(0, PREVIEWED_ROWS))
    .toSorted((a, b) => a.number - b.number)
    .map((row) => ({
      number: row.number,
      verdict: row.verdict,
      remarks: row.remarks,
      cells: cellsOf(row),
    }));
}

/** `isPlaced` adds each column's letter, which is right only for the original file. */
function reasonOf({ remarks }: CheckedRow, { columns, table }: Outcome, isPlaced: boolean): string {
  return remarks
    .map(({ input, message }) => {
      const column = columns.find((known) => known.input === input);
      if (!column) return message;
      const place = isPlaced ? `${columnLetter(table.matching.columns[column.input] ?? 0)} 列` : '';
      return `${place}${column.title}：${message}`;
    })
    .join('；');
}

export function errorsOf(outcome: Outcome): ImportResult['errors'] {
  return judged(outcome, 'refused')
    .slice(0, ERRORS_LISTED)
    .map((row) => ({
      row: row.number,
      message: `第 ${row.number} 行 ${reasonOf(row, outcome, true)}`,
    }));
}

/** Under our own headings, so that it imports again with no matching by hand. */
export function errorSheetOf(outcome: Outcome): WrittenSheet {
  const titles = [...outcome.columns.map(({ title }) => title), ORIGINAL_ROW, REASON];
  return {
    name: '未导入的行',
    columns: titles.map((title) => ({ title, kind: 'text' })),
    rows: judged(outcome, 'refused').map((row) => [
      ...row.source.cells,
      row.number,
      reasonOf(row, outcome, false),
    ]),
  };
}

export function summaryOf(tally: Tally, unprocessedCount: number): string {
  const { successCount, duplicateCount, errorCount, ignoredColumns } = tally;
  const parts = [
    successCount > 0 ? `已导入 ${successCount} 条` : '没有新增记录',
    duplicateCount > 0 && `${duplicateCount} 条已有，未重复导入`,
    errorCount > 0 && `${errorCount} 行有错，未导入`,
    unprocessedCount > 0 && `其余 ${unprocessedCount} 行未处理`,
  ];
  const ignored = ignoredColumns.length > 0 ? `。这些列没有导入：${ignoredColumns.join('、')}` : '';
  return (unprocessedCount > 0 ? '已取消：' : '') + parts.filter(Boolean).join('，') + ignored;
}
