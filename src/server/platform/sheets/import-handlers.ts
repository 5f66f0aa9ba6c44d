import { createHash } from 'node:crypto';
import {
  files,
  type ImportEndpoints,
  type ImportOrder,
  type ImportResult,
  type SheetDefinition,
  type Table,
  type z,
} from '@shared/platform';
import type { Chosen } from '@shared/node/sheet-work';
import { authorise } from '../access/caller';
import type { Context, Handlers, Job } from '../calls/handler';
import { storeFile } from '../files/store';
import { openFile } from '../files/visible';
import { Refusal } from '../http/refusal';
import { followed, type ReportProgress } from './import-jobs';
import type { Importer } from './importer';
import { errorSheetOf, errorsOf, previewRowsOf, summaryOf, tallyOf, warningsOf } from './report';
import { runImport, type Outcome } from './run-import';
import { templateOf } from './template';
import { inSheetThread, workbookFile } from './workbooks';

const ERRORS_QUOTED = 3;

async function hashOf(file: File): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of file.stream()) hash.update(chunk as Uint8Array);
  return hash.digest('hex');
}

async function storeErrors(
  outcome: Outcome,
  name: string,
  outside: Context,
): Promise<{ fileUrl: string; fileName: string }> {
  const file = workbookFile(await inSheetThread(outside, 'write', [errorSheetOf(outcome)]), name);
  const path = await storeFile(outside, file, { isPrivate: true });
  return { fileUrl: files.download.path.replace(/\{.*/, path), fileName: file.name };
}

/** Where the calls have a scope, the importer is made from it. */
export function importHandlers<Input, Scope extends object>(
  { import: { sheet } }: ImportEndpoints<Scope>,
  source: Importer<Input> | ((scope: Scope) => Importer<Input>),
): Handlers<ImportEndpoints<Scope>> {
  const importerFor = typeof source === 'function' ? source : () => source;

  const sheetFor = async (context: Context): Promise<SheetDefinition> =>
    (typeof source === 'function' ? undefined : await source.extendSheet?.(sheet, context)) ??
    sheet;

  function tableIn(
    context: Context,
    definition: SheetDefinition,
    input: Scope & Chosen & { file: File },
  ): Promise<Table> {
    const { file, matching, further } = input;
    authorise(context.caller, importerFor(input).permission);
    return inSheetThread(context, 'table', { file, definition, matching, further });
  }

  async function importFile(
    input: Scope & z.output<typeof ImportOrder>,
    { outside, commit }: Job,
    report: ReportProgress | undefined,
  ): Promise<ImportResult> {
    const { fileHash, filePath } = input;
    const file = input.file ?? (filePath && (await openFile({ path: filePath }, outside)));
    if (!file) throw Refusal.at('file', '请选择文件');
    if (fileHash && fileHash !== (await hashOf(file)))
      throw Refusal.at('file', '文件在预览之后被改动过，请重新选择');
    const definition = await sheetFor(outside);
    const table = await tableIn(outside, definition, { ...input, file });
    const total = table.rows.length;
    const outcome = await runImport(table, definition, importerFor(input), {
      outside,
      transact: commit,
      mayGoOn: report && ((done) => report({ total, done })),
    });

    const [tally, errors] = [tallyOf(outcome), errorsOf(outcome)];
    const unprocessedCount = total - outcome.rows.length;
    const workbook =
      errors.length > 0 && tally.errorCount < total
        ? await storeErrors(outcome, `未导入的${definition.label}`, outside)
        : { fileUrl: null, fileName: null };
    const msg = summaryOf(outcome, unprocessedCount);
    return { ...tally, ...workbook, errors, warnings: warningsOf(outcome), unprocessedCount, msg };
  }

  return {
    async template(scope, context) {
      const definition = await sheetFor(context);
      const sheets = templateOf(definition, await importerFor(scope).choices(context));
      return workbookFile(
        await inSheetThread(context, 'write', sheets),
        `${definition.label}导入模板`,
      );
    },

    outline: async ({ file }, context) =>
      inSheetThread(context, 'outline', { file, definition: await sheetFor(context) }),

    preview: {
      async job(input, { outside, rehearse }) {
        const definition = await sheetFor(outside);
        const table = await tableIn(outside, definition, input);
        const outcome = await runImport(table, definition, importerFor(input), {
          outside,
          transact: rehearse,
        });
        return {
          ...tallyOf(outcome),
          fileHash: await hashOf(input.file),
          inputs: table.inputs,
          rows: previewRowsOf(outcome),
        };
      },
    },

    import: {
      async job(input, job) {
        const result = await followed(job.outside, input.jobId, (report) =>
          importFile(input, job, report),
        );
        if (result.errorCount < result.totalCount) return result;
        if (result.totalCount === 0) throw Refusal.at('file', result.msg);
        const quoted = result.errors.slice(0, ERRORS_QUOTED).map(({ message }) => message);
        // What follows the counts in `msg`.
        const unread = result.leftOutCount > 0 ? result.msg.slice(result.msg.indexOf('。')) : '';
        throw Refusal.at(
          'file',
          `导入失败，${result.errorCount} 行都有错。${quoted.join('；')}${unread}`,
        );
      },
    },
  };
}
