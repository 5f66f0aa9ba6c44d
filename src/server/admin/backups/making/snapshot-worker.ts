// A thread's entry point. Copying and checking a large database takes seconds that desks must not wait.
import { parentPort, workerData } from 'node:worker_threads';
import { faultOf, readSqlite, schemaVersionOf } from '@server/platform';

const { source, target } = workerData as { source: string; target: string };

// Unlike a copy of the file, this is one consistent moment and leaves deleted rows behind.
readSqlite(source, (connection) => {
  // Or split pages would keep stray copies of rows, out of reach of a later erasure.
  connection.exec('pragma secure_delete = on');
  connection.prepare('vacuum into ?').run(target);
});
const fault = faultOf(target, 'integrity_check');
if (fault) throw new Error(`The database is malformed: ${fault}`);
parentPort?.postMessage(schemaVersionOf(target));
