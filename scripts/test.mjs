import { ensureBuilt } from './lib/prepare.mjs';
import { run, toolPath } from './lib/project.mjs';

// Built, because some tests start the server from its command line.
ensureBuilt();
process.exit(run(process.execPath, [toolPath('vitest'), 'run', ...process.argv.slice(2)]));
