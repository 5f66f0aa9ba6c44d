import { join } from 'node:path';
import { SheetError, type Endpoint, type SheetDefinition } from '@shared/platform';
import type { Channels } from '@shared/host/bridge';
import { runSheetTask } from '@shared/node/sheet-tasks';

const WORKER = join(import.meta.dirname, 'sheet-worker.js');

function sheetOf({ sheet, path }: Endpoint): SheetDefinition {
  if (!sheet) throw new Error(`${path} has no sheet`);
  return sheet;
}

export async function outlineWorkbook(
  endpoint: Endpoint,
  file: File,
): ReturnType<Channels['outlineWorkbook']> {
  try {
    return {
      status: 'read',
      sheets: await runSheetTask(WORKER, 'outline', { file, definition: sheetOf(endpoint) }),
    };
  } catch (error) {
    if (error instanceof SheetError) return { status: 'failed', reason: error.message };
    throw error;
  }
}

export function buildExport(endpoint: Endpoint, rows: Uint8Array): Promise<Uint8Array> {
  return runSheetTask(WORKER, 'export', { rows, definition: sheetOf(endpoint) });
}
