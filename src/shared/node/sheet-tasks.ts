import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { FILE_TOO_BIG, SheetError, sheetLimits } from '@shared/platform';
import type { SheetTask, sheetWork } from './sheet-work';

const TIME_LIMIT_MS = 120_000;
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 2048, maxYoungGenerationSizeMb: 128 };
const REST_MS = 5000;
const TOO_HEAVY = '表格太大或太复杂，处理不完。请删去用不到的工作表和格式，或分成几个文件';

type Input<Task extends SheetTask> = Parameters<(typeof sheetWork)[Task]>[0];
type Output<Task extends SheetTask> = Awaited<ReturnType<(typeof sheetWork)[Task]>>;

interface Answer {
  result?: unknown;
  refusal?: string;
}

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

/** By script. Starting a thread takes longer than reading a small file, and a preview follows each correction. */
const resting = new Map<string, { worker: Worker; timer: NodeJS.Timeout }>();

function threadFor(script: string): Worker {
  const { worker, timer } = resting.get(script) ?? {};
  resting.delete(script);
  clearTimeout(timer);
  worker?.ref();
  return worker ?? new Worker(script, { resourceLimits: RESOURCE_LIMITS });
}

function letRest(script: string, worker: Worker): void {
  const timer = setTimeout(() => {
    resting.delete(script);
    void worker.terminate();
  }, REST_MS).unref();
  worker.unref();
  resting.set(script, { worker, timer });
}

async function inThread(script: string, order: object): Promise<Answer> {
  const worker = threadFor(script);
  try {
    worker.postMessage(order);
    const answer = await once(worker, 'message', { signal: AbortSignal.timeout(TIME_LIMIT_MS) });
    letRest(script, worker);
    return answer[0] as Answer;
  } catch (error) {
    void worker.terminate();
    const { code = '' } = error as NodeJS.ErrnoException;
    throw ['ERR_WORKER_OUT_OF_MEMORY', 'ABORT_ERR'].includes(code)
      ? new SheetError(TOO_HEAVY)
      : error;
  }
}

/** One task at a time, in a thread that goes, with its memory, soon after the last. Rejects with a `SheetError`. */
export async function runSheetTask<Task extends SheetTask>(
  script: string,
  task: Task,
  input: Input<Task>,
): Promise<Output<Task>> {
  const { result, refusal } = await inTurn(async () =>
    inThread(script, { task, input: await portable(input) }),
  );
  if (refusal) throw new SheetError(refusal);
  return result as Output<Task>;
}
