// A thread with a connection that only reads. It answers one query at a time.
import type { SQLInputValue } from 'node:sqlite';
import { parentPort, workerData } from 'node:worker_threads';
import { loadDriver } from './driver';

export interface Question {
  sql: string;
  parameters: readonly unknown[];
}
export type Reply = { rows: unknown[] } | { failure: string };

const connection = new (loadDriver().DatabaseSync)(workerData as string, { readOnly: true });
connection.exec(`
  pragma busy_timeout = 5000;
  pragma cache_size = -4000;
  pragma temp_store = memory;
`);

function replyTo({ sql, parameters }: Question): Reply {
  try {
    return { rows: connection.prepare(sql).all(...(parameters as SQLInputValue[])) };
  } catch (error) {
    return { failure: String(error) };
  }
}

parentPort?.on('message', (question: Question | 'close') => {
  if (question !== 'close') return parentPort?.postMessage(replyTo(question));
  connection.close();
  parentPort?.close();
});
