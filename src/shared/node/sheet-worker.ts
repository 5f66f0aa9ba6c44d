// The entry point of the thread in which main and the server both read and write workbooks.
import { parentPort } from 'node:worker_threads';
import { SheetError } from '@shared/platform';
import { sheetWork, type SheetTask } from './sheet-work';

async function perform({ task, input }: { task: SheetTask; input: never }): Promise<void> {
  try {
    parentPort?.postMessage({ result: await sheetWork[task](input) });
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    parentPort?.postMessage({ refusal: error.message });
  }
}

parentPort?.on('message', (order: Parameters<typeof perform>[0]) => void perform(order));
