import { join } from 'node:path';
import { SheetError } from '@shared/platform';
import { runSheetTask } from '@shared/node/sheet-tasks';
import type { SheetTask } from '@shared/node/sheet-work';
import type { Context } from '../calls/handler';
import { Refusal } from '../http/refusal';

const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export function inSheetThread<Task extends SheetTask>(
  { installation }: Context,
  task: Task,
  input: Parameters<typeof runSheetTask<Task>>[2],
): ReturnType<typeof runSheetTask<Task>> {
  return runSheetTask(join(installation.builtDir, 'sheet-worker.js'), task, input).catch(
    (error: unknown) => {
      throw error instanceof SheetError ? Refusal.at('file', error.message) : error;
    },
  );
}

export function workbookFile(bytes: Uint8Array, name: string): File {
  return new File([bytes as Uint8Array<ArrayBuffer>], `${name}.xlsx`, { type: XLSX_TYPE });
}
