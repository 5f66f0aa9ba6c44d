// The entry point of the thread that solves one timetable.
import { parentPort, workerData } from 'node:worker_threads';
import loadHighs from 'highs';
import wasmPath from 'highs/runtime?asset';
import type { Problem, Solution } from './problem';
import { solve } from './search';

export interface Order {
  problem: Problem;
  seconds: number;
}

export type News = { placedCount: number } | { solution: Solution };

const tell = (news: News): void => parentPort?.postMessage(news);

const { problem, seconds } = workerData as Order;
const highs = await loadHighs({ locateFile: () => wasmPath });
const onProgress = (placedCount: number): void => tell({ placedCount });
tell({ solution: solve(highs, problem, { seconds, onProgress }) });
