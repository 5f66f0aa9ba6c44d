import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { FILE_TOO_BIG, SheetError, sheetLimits } from '@shared/platform';
import type { SheetTask, sheetWork } from './sheet-work';

const TIME_LIMIT_MS = 120_000;
const MEMORY_LIMIT_MB = 2048;
const TOO_HEAVY = '表格太大或太复杂，处理不完。请删去用不到的工作表和格式，或分成几个文件';

type Input<Task extends SheetTask> = Parameters<(typeof sheetWork)[Task]>[0];
type Output<Task extends SheetTask> = Awaited<ReturnType<(typeof sheetWork)[Task]>>;

const inTurn = pLimit(1);

/** Neither a function nor a file that is still on disk can cross to a thread. */
async function portable(input: object): Promise<object> {
  if (Array.isArray(input)) return input as object;
  const { file, rows, ...rest } = input as { file?: Blob; rows?: Uint8Array };
  if (file && file.size > sheetLimits.fileBytes) throw new SheetError(FILE_TOO_BIG);
  if (file?.size === 0) throw new SheetError('文件是空的，或者已被移走');
  const bytes = await file?.arrayBuffer().catch(() => {
    throw new SheetError('读不了这个文件，请关闭正在使用它的程序后重试');
  });
  return {
    ...(JSON.parse(JSON.stringify(rest)) as object),
    rows,
    file: bytes && new Blob([bytes]),
  };
}

function inThread(script: string, workerData: object): Promise<unknown> {
  const worker = new Worker(script, {
    workerData,
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_LIMIT_MB, maxYoungGenerationSizeMb: 128 },
  });
  const timer = setTimeout(() => void worker.terminate(), TIME_LIMIT_MS);
  return new Promise((resolve, reject) => {
    worker.once('message', ({ result, refusal }: { result?: unknown; refusal?: string }) =>
      refusal ? reject(new SheetError(refusal)) : resolve(result),
    );
    worker.once('error', (error: NodeJS.ErrnoException) =>
      reject(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new SheetError(TOO_HEAVY) : error),
    );
    worker.once('exit', () => reject(new SheetError(TOO_HEAVY)));
  }).finally(() => clearTimeout(timer));
}

/** One task at a time, each in a thread of its own, whose memory goes with it. Rejects with a `SheetError`. */
export function runSheetTask<Task extends SheetTask>(
  script: string,
  task: Task,
  input: Input<Task>,
): Promise<Output<Task>> {
  const result = inTurn(async () => inThread(script, { task, input: await portable(input) }));
  return result as Promise<Output<Task>>;
}
