// Runs the Playwright tests in real Electron. On Linux they get a display, a session bus and a
// keyring of their own, and touch none of the desktop's.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ensureBuilt } from './lib/prepare.mjs';
import { fail, run, toolPath } from './lib/project.mjs';
import { checkWindowSupport } from './lib/window-support.mjs';

const args = process.argv.slice(2);

function runInPrivateSession() {
  const home = mkdtempSync(join(tmpdir(), 'campus-desk-session-'));
  const env = {
    ...process.env,
    XDG_DATA_HOME: home,
    XDG_RUNTIME_DIR: home,
    CAMPUS_DESK_TEST_SESSION: home,
  };
  const session = [
    'dbus-run-session',
    '--',
    process.execPath,
    fileURLToPath(import.meta.url),
    ...args,
  ];
  const status = run(
    'xvfb-run',
    ['--auto-servernum', '--server-args=-screen 0 1920x1080x24', ...session],
    { env },
  );
  rmSync(home, { recursive: true, force: true });
  return status;
}

function startDesktopServices() {
  const keyring = spawn(
    'gnome-keyring-daemon',
    ['--foreground', '--unlock', '--components=secrets'],
    {
      stdio: ['pipe', 'ignore', 'ignore'],
    },
  );
  return new Promise((resolve) => {
    keyring.stdin.end('test', () => resolve([keyring, spawn('openbox', { stdio: 'ignore' })]));
  });
}

async function runTests() {
  const { runtime, obstacle } = checkWindowSupport();
  if (!runtime) fail(`No window can open here. ${obstacle}`);
  const services = process.platform === 'linux' ? await startDesktopServices() : [];
  const env = { ...process.env, TEST_ELECTRON_PATH: runtime.executable };
  const status = run(
    process.execPath,
    [toolPath('@playwright/test', 'playwright'), 'test', ...args],
    { env },
  );
  for (const service of services) service.kill();
  return status;
}

ensureBuilt();
const needsSession = process.platform === 'linux' && !process.env.CAMPUS_DESK_TEST_SESSION;
process.exit(needsSession ? runInPrivateSession() : await runTests());
