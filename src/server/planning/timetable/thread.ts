import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import pLimit from 'p-limit';
import { timetableLimits } from '@shared/planning';
import { Refusal, reporterOf, type Context } from '@server/platform';
import type { Problem, Solution } from './solver/problem';
import type { News, Order } from './solver/solver-worker';

const PULSE_MS = 250;
/** The search stops itself in time. This is for whatever it does before and after. */
const GRACE_SECONDS = 20;
const RESOURCE_LIMITS = { maxOldGenerationSizeMb: 1024 };
const TOO_HEAVY = '这些班级一次算不完。请少选一些班级，或缩短可排课的时段';

/** Each takes a core, and the desks need one too. */
const inTurn = pLimit(1);

/** Waits its turn, and ends the thread as soon as the job is cancelled. */
export async function solveInThread(
  context: Context,
  problem: Problem,
  jobId?: string | null,
): Promise<Solution> {
  if (inTurn.activeCount + inTurn.pendingCount >= timetableLimits.atOnce)
    throw new Refusal('服务器正在为其他同事排课，请过一会儿再试');
  const order: Order = { problem, seconds: timetableLimits.seconds };
  const script = join(context.installation.builtDir, 'solver-worker.js');
  const report = jobId ? reporterOf(context, jobId) : undefined;
  const progress = { total: 0, done: 0 };
  const timers: NodeJS.Timeout[] = [];
  let worker: Worker | undefined;
  let isOver = false;

  const solution = new Promise<Solution>((resolve, reject) => {
    const pulse = async (): Promise<void> => {
      if (report && !(await report(progress))) reject(new Refusal('已取消排课'));
    };
    const giveUp = (): void => reject(new Refusal(TOO_HEAVY));
    timers.push(setInterval(() => void pulse().catch(reject), PULSE_MS));
    inTurn(async () => {
      await pulse();
      if (isOver) return;
      progress.total = problem.tasks.length;
      timers.push(setTimeout(giveUp, (order.seconds + GRACE_SECONDS) * 1000));
      worker = new Worker(script, { workerData: order, resourceLimits: RESOURCE_LIMITS });
      worker.on('message', (news: News) => {
        if ('solution' in news) resolve(news.solution);
        else progress.done = news.placedCount;
      });
      worker.on('error', (error: NodeJS.ErrnoException) =>
        error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? giveUp() : reject(error),
      );
      await solution;
    }).catch(reject);
  });
  try {
    return await solution;
  } finally {
    isOver = true;
    for (const timer of timers) clearTimeout(timer);
    await worker?.terminate();
  }
}
