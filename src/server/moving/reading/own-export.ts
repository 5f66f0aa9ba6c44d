// What is particular to the sheets that this product exports.
import { chunk } from 'es-toolkit';
import { importedColumns, type Grid } from '@shared/platform';
import {
  customOwnerOf,
  ORIGIN,
  SHEET_KINDS,
  sheetDefinitions,
  SheetSettings,
  type SheetKind,
} from '@shared/moving';
import { findRows, rowsWith, type Db, type RecordTable } from '@server/platform';
import type { Draft } from './draft';

/** Its headings are known exactly, and those after 记录号 are custom fields, whatever they are called. */
export function asOwnExport({ name, rows: [first] }: Grid): SheetSettings | undefined {
  const kind = SHEET_KINDS.find((one) => sheetDefinitions[one].label === name);
  const last = first?.cells.indexOf(ORIGIN.title) ?? -1;
  if (!kind || !first || last < 0) return undefined;
  const columns = importedColumns(sheetDefinitions[kind])
    .map(({ input, title }) => [input, first.cells.indexOf(title)] as const)
    .filter(([, at]) => at >= 0 && at <= last);
  return {
    kind,
    matching: { sheet: name, headerRow: first.number, columns: Object.fromEntries(columns) },
    customColumns: customOwnerOf[kind] ? [...first.cells.keys()].slice(last + 1) : [],
  };
}

/** Any other kind's rows carry their child's id. */
const ORIGINS: Partial<Record<SheetKind, RecordTable>> = {
  campus: 'department',
  staff: 'account',
  course: 'course',
  product: 'product',
  room: 'classroom',
  class: 'class',
  lead: 'lead',
};

async function existingAmong(db: Db, kind: SheetKind, ids: string[]): Promise<Set<string>> {
  const found = [];
  for (const id of chunk([...new Set(ids)], 1000))
    for (const table of [ORIGINS[kind] ?? 'student', 'mergedStudent'] as const)
      found.push(...(await findRows(db, table, { id }, ['id'])));
  return new Set(found.map(({ id }) => id));
}

/** Rows that were exported from this very installation are its records, however those have changed since. */
export async function dropOwnRows(db: Db, draft: Draft): Promise<void> {
  const { table } = draft;
  if (!(ORIGIN.input in table.matching.columns)) return;
  const origins = draft.lines.map((line) => line.text(ORIGIN.input));
  const own = await existingAmong(db, draft.kind, origins);
  if (own.size === 0) return;
  table.rows = table.rows.filter((_row, at) => !own.has(origins[at] ?? ''));
  table.leftOut.push({
    sheet: table.matching.sheet,
    row: null,
    column: null,
    text: `${origins.length - table.rows.length} 行`,
    reason: '是从本系统导出的，记录都还在，不再迁入',
    weight: 'value',
    canBeTaken: false,
  });
}

export const MAY_HAVE_LEFT_FROM_HERE =
  '这位学员在本系统里已经收过费或欠着课，这一笔可能就是从这里迁出去的。确实是另一笔，请清空“记录号”';

/** An export says all that a child has, so it must not be added to what they have bought or owe here. */
export async function tradingAmong(
  db: Db,
  children: readonly { id: string }[],
): Promise<Set<string>> {
  const found = [];
  for (const studentId of chunk(
    children.map(({ id }) => id),
    1000,
  )) {
    const traces = [
      rowsWith(db, 'charge', { studentId }).select('studentId').where('origin', '<>', 'opening'),
      rowsWith(db, 'posting', { studentId }).select('studentId').where('kind', '<>', 'opening'),
      rowsWith(db, 'unpaidLesson', { studentId }).select('studentId'),
    ];
    for (const trace of traces) found.push(...(await trace.distinct().execute()));
  }
  return new Set(found.map(({ studentId }) => studentId));
}
