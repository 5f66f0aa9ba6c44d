// Runs the API tests on a PostgreSQL cluster that lives only as long as they do.
import { createCluster, postgresProgram } from './lib/postgres-cluster.mjs';
import { ensureBuilt } from './lib/prepare.mjs';
import { fail, outputOf, run, toolPath } from './lib/project.mjs';

ensureBuilt();
if (!outputOf(postgresProgram('initdb'), ['--version']))
  fail('Install PostgreSQL first: initdb was not found.');

const cluster = await createCluster();
const env = { ...process.env, TEST_POSTGRES_URL: cluster.url };
const args = [toolPath('vitest'), 'run', ...process.argv.slice(2)];
process.exitCode = run(process.execPath, args, { env });
cluster.remove();
