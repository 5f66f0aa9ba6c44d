import { run } from '../scripts/lib/project.mjs';

const specs = ['launch', 'memory', 'screens', 'big-tables'].map((name) => `bench/${name}.spec`);
process.exit(run(process.execPath, ['scripts/test-window.mjs', '--project=bench', ...specs]));
