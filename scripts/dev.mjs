// The page hot-reloads; a change to main, the preload or the server restarts the app.
import { ensureInstalled, forgetBuild } from './lib/prepare.mjs';
import { fail, run, toolPath } from './lib/project.mjs';
import { checkWindowSupport, sandboxFlags } from './lib/window-support.mjs';

ensureInstalled();
const { runtime, obstacle } = checkWindowSupport();
if (!runtime) fail(`No window can open here. ${obstacle}`);

forgetBuild();
const args = [
  toolPath('electron-vite'),
  'dev',
  '--watch',
  '--',
  ...sandboxFlags,
  ...process.argv.slice(2),
];
process.exit(
  run(process.execPath, args, { env: { ...process.env, ELECTRON_EXEC_PATH: runtime.executable } }),
);
