import { run } from '../scripts/lib/project.mjs';
import { demoOf, SIZE } from './harness.mjs';

// Made once here, or each test would make its own.
await demoOf(SIZE);
const specs = ['launch', 'memory', 'screens', 'big-tables', 'check-in'].map(
  (name) => `bench/window/${name}.spec`,
);
process.exit(run(process.execPath, ['scripts/test-window.mjs', '--project=bench', ...specs]));
