import type { Permission, SheetNoun } from '../access/areas';
import { command, NoInput, query, type Endpoint } from '../contract/endpoint';
import { Code } from '../contract/envelope';
import { z } from '../contract/zod';
import type { SheetDefinition } from './definition';
import { ImportOrder, ImportPreview, ImportResult, SentWorkbook, WORKBOOK_UPLOAD } from './imports';
import { SheetOutline } from './outline';

type Guarded<Input extends z.ZodType, Output extends z.ZodType> = Endpoint<
  Input,
  Output,
  Permission
> & { sheet: SheetDefinition };

export interface ExportEndpoints {
  /** A line of JSON for each record, from which the desktop app builds the workbook. */
  exportRows: Guarded<z.ZodType, z.ZodFile>;
  exportXls: Guarded<z.ZodType, z.ZodFile>;
}

type Within<Scope, Input extends z.ZodType> = z.ZodType<
  z.output<Input> & Scope,
  z.input<Input> & Scope
>;

/** `Scope` is what the whole file belongs to, such as a course, and is sent beside it. */
export interface ImportEndpoints<Scope extends object = object> {
  template: Guarded<z.ZodType<Scope, Scope>, z.ZodFile>;
  /** For a browser. The desktop app reads the file itself. */
  outline: Guarded<typeof SentWorkbook, z.ZodArray<typeof SheetOutline>>;
  preview: Guarded<Within<Scope, typeof SentWorkbook>, typeof ImportPreview>;
  import: Guarded<Within<Scope, typeof ImportOrder>, typeof ImportResult>;
}

export type SheetEndpoints<Scope extends object = object> = ExportEndpoints &
  ImportEndpoints<Scope>;

const besideOf = (list: Endpoint, name: string): string => list.path.replace(/\w+$/, name);

/** Both take the list's own filters and order, or `selections`. */
export function exportEndpoints(
  list: Endpoint,
  access: Permission,
  sheet: SheetDefinition,
): ExportEndpoints {
  const { input, spellings } = list;
  const summary = `导出${sheet.label}`;
  const exporting = {
    summary,
    access,
    input,
    spellings,
    output: z.file(),
    download: 'attachment',
    reads: [],
  } as const;
  return {
    exportRows: { ...query(besideOf(list, 'exportRows'), exporting), sheet },
    exportXls: { ...query(besideOf(list, 'exportXls'), exporting), sheet },
  };
}

export type StoredExportEndpoint = Guarded<z.ZodType, z.ZodString>;

/** An export that answers with the path of its workbook, for `/sys/common/download/`. */
export function storedExportEndpoint(
  list: Endpoint,
  name: string,
  access: Permission,
  sheet: SheetDefinition,
): StoredExportEndpoint {
  const { input, spellings, headOfficeOnly } = list;
  const exporting = query(besideOf(list, name), {
    summary: `导出${sheet.label}`,
    access,
    headOfficeOnly,
    input,
    spellings,
    output: z.string().describe('path'),
    reads: [],
    done: '导出成功',
  });
  return { ...exporting, sheet };
}

interface ImportOptions<Scope> {
  scope?: { [Field in keyof Scope]: z.ZodType<Scope[Field], Scope[Field]> };
  headOfficeOnly?: boolean;
}

export function importEndpoints<Scope extends object = object>(
  list: Endpoint,
  access: Permission,
  sheet: SheetDefinition,
  { scope, headOfficeOnly }: ImportOptions<Scope> = {},
): ImportEndpoints<Scope> {
  const { label } = sheet;
  // zod cannot follow `extend` through a generic shape; ImportEndpoints states the types.
  const scoped = (input: z.ZodObject): never => input.extend({ ...scope }) as never;
  const trying = {
    access,
    methods: ['POST'],
    upload: WORKBOOK_UPLOAD,
    input: SentWorkbook,
    reads: [],
  } as const;
  const template = query(besideOf(list, 'exportXlsTemplate'), {
    summary: `${label}导入模板`,
    access,
    input: scoped(NoInput),
    output: z.file(),
    download: 'attachment',
    reads: [],
  });
  const outline = query(besideOf(list, 'outlineImport'), {
    ...trying,
    summary: `识别${label}表格`,
    output: z.array(SheetOutline),
  });
  const preview = query(besideOf(list, 'previewImport'), {
    ...trying,
    summary: `预览${label}导入`,
    headOfficeOnly,
    input: scoped(SentWorkbook),
    output: ImportPreview,
  });
  const run = command(besideOf(list, 'importExcel'), {
    summary: `导入${label}`,
    access,
    upload: WORKBOOK_UPLOAD,
    headOfficeOnly,
    input: scoped(ImportOrder),
    output: ImportResult,
    writes: list.topics,
    headline: ({ msg, errorCount, unprocessedCount, leftOutCount }: ImportResult) => ({
      message: msg,
      code: errorCount + unprocessedCount + leftOutCount > 0 ? Code.partlyDone : Code.ok,
    }),
  });
  return {
    template: { ...template, sheet },
    outline: { ...outline, sheet },
    preview: { ...preview, sheet },
    import: { ...run, sheet },
  };
}

/** Gives a list its import and export, from one declaration of its columns. */
export function sheetEndpoints(
  list: Endpoint,
  noun: SheetNoun,
  sheet: SheetDefinition,
): SheetEndpoints {
  return {
    ...exportEndpoints(list, `${noun}:export`, sheet),
    ...importEndpoints(list, `${noun}:import`, sheet),
  };
}
