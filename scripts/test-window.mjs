// Runs the Playwright tests in real Electron.
import { ensureDemo } from './lib/demo-template.mjs';
import { ensureBuilt } from './lib/prepare.mjs';
import { fail, run, toolPath } from './lib/project.mjs';
import { checkRuntime } from './lib/window-support.mjs';

ensureBuilt();
const { runtime, obstacle } = checkRuntime();
if (!runtime) fail(`No window can open here. ${obstacle}`);

const env = {
  ...process.env,
  TEST_ELECTRON_PATH: runtime.executable,
  TEST_DEMO: await ensureDemo(),
};
const playwright = toolPath('@playwright/test', 'playwright');
process.exit(run(process.execPath, [playwright, 'test', ...process.argv.slice(2)], { env }));
