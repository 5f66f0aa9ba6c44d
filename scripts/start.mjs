// Opens the app; where no window can open, says why and serves it to a browser instead.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBuilt } from './lib/prepare.mjs';
import { readJson, root } from './lib/project.mjs';
import { serve } from './lib/serve.mjs';
import { checkWindowSupport, sandboxFlags } from './lib/window-support.mjs';

const USUAL_PORT = 8720;
const START_UP_MS = 15_000;

const { values: flags } = parseArgs({
  strict: false,
  options: {
    demo: { type: 'boolean' },
    browser: { type: 'boolean' },
    port: { type: 'string' },
    'user-data-dir': { type: 'string' },
  },
});

/** Runs the app to its end. Gives the obstacle if it never got as far as a window. */
async function openWindow() {
  const { runtime, obstacle } = checkWindowSupport();
  if (!runtime) return obstacle;

  // Editors that are built on Electron leave this set in their terminals.
  const { ELECTRON_RUN_AS_NODE: _unset, ...env } = process.env;
  const startedAt = Date.now();
  const app = spawn(runtime.executable, [root, ...sandboxFlags, ...process.argv.slice(2)], {
    stdio: 'inherit',
    env,
  });
  const stop = () => app.kill();
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const [code] = await once(app, 'exit').catch(() => [1]);
  if (code === 0 || app.killed || Date.now() - startedAt > START_UP_MS) process.exit(code ?? 1);

  process.off('SIGINT', stop).off('SIGTERM', stop);
  return 'Electron stopped as it started; its reason is above. The usual ones are a display that cannot be reached and a system that forbids its sandbox (see docs/operating/running.md).';
}

/** The desktop app's own folder, so the data is the same with a window or without. */
function appFolder() {
  const byPlatform = {
    win32: process.env.APPDATA,
    darwin: join(homedir(), 'Library', 'Application Support'),
  };
  const settings =
    byPlatform[process.platform] ?? (process.env.XDG_CONFIG_HOME || join(homedir(), '.config'));
  return flags['user-data-dir'] ?? join(settings, readJson('package.json').productName);
}

async function usualPortIfFree() {
  const probe = createServer().listen(USUAL_PORT, '127.0.0.1');
  const port = await once(probe, 'listening').then(
    () => USUAL_PORT,
    () => 0,
  );
  await new Promise((resolve) => probe.close(resolve));
  return String(port);
}

ensureBuilt();
if (!flags.browser) console.error(`No window can open here. ${await openWindow()}`);
console.error('Serving Campus Desk to a browser; open the address below. Ctrl+C stops it.');

const [data, demo] = [join(appFolder(), 'data'), join(appFolder(), 'demo')];
const source = flags.demo ? ['--data', demo, '--demo'] : ['--data', data, '--demo-data', demo];
await serve([...source, '--port', flags.port ?? (await usualPortIfFree())]);
