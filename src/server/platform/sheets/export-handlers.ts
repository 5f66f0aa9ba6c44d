import { setImmediate as letOthersRun } from 'node:timers/promises';
import {
  isForStaff,
  labelOf,
  sheetLimits,
  type Endpoint,
  type ExportEndpoints,
  type ListRequest,
  type Page,
  type SheetColumn,
  type SheetDefinition,
  type StoredExportEndpoint,
  type Value,
} from '@shared/platform';
import { authorise } from '../access/caller';
import { EXPORT_TABLE } from '../areas/words';
import type { Context, Handler, Handlers, Job, Parsed } from '../calls/handler';
import { present } from '../calls/present';
import { storeFile } from '../files/store';
import { Refusal } from '../http/refusal';
import type { ExtendSheet } from './importer';
import { inSheetThread, workbookFile } from './workbooks';

const ROWS_A_READ = 500;

type Row = Partial<Record<string, Value>>;
type ListHandler = (input: ListRequest, context: Context) => Promise<Page<Row>>;

interface Line {
  sortKey: Value | undefined;
  json: string;
}

export function exportedValue(row: Row, { field = '', member, kind, codes }: SheetColumn): Value {
  if (member) {
    const held = (row[field] as unknown as Row)[member] ?? null;
    return held && kind === 'count' ? Number(held) : held;
  }
  const value = row[field] ?? null;
  if (value === null) return null;
  if (Array.isArray(value)) return value.join('、');
  if (!codes) return row[`${field}_dictText`] || value;
  return String(value)
    .split(',')
    .map((code) => labelOf(codes, code))
    .join('、');
}

/** Nulls first, as in the list. */
function compare({ sortKey: one = null }: Line, { sortKey: other = null }: Line): number {
  if (one === other) return 0;
  return one === null || (other !== null && one < other) ? -1 : 1;
}

/** Reads by id, so that rows added meanwhile shift nothing, and puts them in the list's order afterwards. */
async function readLines(
  list: Endpoint,
  read: ListHandler,
  input: ListRequest,
  { columns }: SheetDefinition,
  context: Context,
): Promise<string[]> {
  const { total } = await read({ ...input, pageNo: 1, pageSize: 1 }, context);
  if (total > sheetLimits.rows)
    throw new Refusal(`一次最多导出 ${sheetLimits.rows} 条，现在有 ${total} 条，请缩小范围`);

  const exported = columns.filter(({ field }) => field);
  const lines: Line[] = [];
  async function keep(page: Page<Row>): Promise<void> {
    await letOthersRun();
    const { records } = (await present(list, context, page)) as Page<Row>;
    for (const [at, row] of records.entries()) {
      const json = `${JSON.stringify(exported.map((column) => exportedValue(row, column)))}\n`;
      lines.push({ sortKey: page.records[at]?.['sortKey'], json });
    }
  }

  const readAfter = (afterId: string): Promise<Page<Row>> =>
    read({ ...input, pageSize: ROWS_A_READ, afterId }, context);
  for (let page: Page<Row> | undefined = await readAfter(''); page;) {
    const lastId: string | undefined = page.records[ROWS_A_READ - 1]?.['id']?.toString();
    // The database reads the next rows while these are being written out.
    [page] = await Promise.all([lastId ? readAfter(lastId) : undefined, keep(page)]);
  }
  const ascending = lines.toSorted(compare).map(({ json }) => json);
  return input.sort?.order === 'asc' ? ascending : ascending.toReversed();
}

/** An export is the list's own answer, so it has the same campuses, data rules and masks. */
async function exportedRows<List extends Endpoint>(
  { list, handler, sheet }: { list: List; handler: Handler<List>; sheet: SheetDefinition },
  input: unknown,
  { aside, commit }: Job,
): Promise<File> {
  if (isForStaff(list.access)) authorise(aside.caller, list.access);
  // Every list's input comes from `listInput`, and its handler is a plain function that pages.
  const request = input as ListRequest;
  const lines = await readLines(list, handler as unknown as ListHandler, request, sheet, aside);
  const isSelection = request.conditions.some(({ field }) => field === 'id');
  const after = {
    list: sheet.label,
    exported: lines.length,
    exportFilter: isSelection ? '选中的记录' : '当前筛选的全部记录',
  };
  await commit(({ changes, caller }) =>
    Promise.resolve(
      changes.push({
        table: EXPORT_TABLE,
        id: '',
        campusId: caller.campusId ?? undefined,
        before: null,
        after,
      }),
    ),
  );
  return new File([lines.join('')], `${sheet.label}.ndjson`, { type: 'application/x-ndjson' });
}

async function workbookOf(lines: File, sheet: SheetDefinition, outside: Context): Promise<File> {
  const rows = new Uint8Array(await lines.arrayBuffer());
  const bytes = await inSheetThread(outside, 'export', { rows, definition: sheet });
  return workbookFile(bytes, `${sheet.label}${outside.today}`);
}

export function exportHandlers<List extends Endpoint>(
  { exportXls }: ExportEndpoints,
  list: List,
  handler: Handler<List>,
  extendSheet?: ExtendSheet,
): Handlers<ExportEndpoints> {
  async function read(input: unknown, job: Job): Promise<[File, SheetDefinition]> {
    const sheet = (await extendSheet?.(exportXls.sheet, job.outside)) ?? exportXls.sheet;
    return [await exportedRows({ list, handler, sheet }, input, job), sheet];
  }
  return {
    exportRows: { job: async (input, job) => (await read(input, job))[0] },
    exportXls: { job: async (input, job) => workbookOf(...(await read(input, job)), job.outside) },
  };
}

/** `sheetFor` is for a list whose columns depend on what it lists. */
export function storedExportHandler<List extends Endpoint>(
  endpoint: StoredExportEndpoint,
  list: List,
  handler: Handler<List>,
  sheetFor?: (input: Parsed<List>, context: Context) => Promise<SheetDefinition>,
): Handler<StoredExportEndpoint> {
  return {
    async job(input, job) {
      // The endpoint was made with the list's own input.
      const sheet = (await sheetFor?.(input as Parsed<List>, job.outside)) ?? endpoint.sheet;
      const lines = await exportedRows({ list, handler, sheet }, input, job);
      const workbook = await workbookOf(lines, sheet, job.outside);
      return storeFile(job.outside, workbook, { isPrivate: true });
    },
  };
}
