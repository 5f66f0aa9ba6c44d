// The entry point of the thread in which main and the server both read and write workbooks.
import { parentPort, workerData } from 'node:worker_threads';
import { SheetError } from '@shared/platform';
import { sheetWork, type SheetTask } from './sheet-work';

const { task, input } = workerData as { task: SheetTask; input: never };
try {
  parentPort?.postMessage({ result: await sheetWork[task](input) });
} catch (error) {
  if (!(error instanceof SheetError)) throw error;
  parentPort?.postMessage({ refusal: error.message });
}
