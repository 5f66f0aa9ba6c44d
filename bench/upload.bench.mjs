import { run } from '../scripts/lib/project.mjs';

process.exit(run(process.execPath, ['scripts/test-window.mjs', '--project=bench', 'large-video']));
