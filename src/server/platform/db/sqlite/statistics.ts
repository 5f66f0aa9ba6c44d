import type { DatabaseSync } from 'node:sqlite';

const ROWS_BETWEEN_OPTIMISING = 5000;

/**
 * Without statistics, SQLite would look for one student's charges among all their campus's. It measures
 * a table again once that has grown tenfold, which an import can bring about between two batches.
 */
export function optimiser(connection: DatabaseSync): () => void {
  const counter = connection.prepare('select total_changes() as written');
  let dueAt = 0;
  return () => {
    const written = Number(counter.all()[0]?.['written']);
    if (written < dueAt) return;
    connection.exec('pragma optimize = 0x10002'); // Of every table, not only those just read.
    dueAt = written + ROWS_BETWEEN_OPTIMISING;
  };
}
