import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test as base } from '@playwright/test';
import { Desk, type LaunchOptions } from './desk';
import { startDesktopSession } from './desktop-session';
import { watchNotifications } from './notifications';

/** The built server in a process of its own. */
export async function runServer(dataDir: string, flags = ['--demo'], port = '0') {
  const args = ['out/main/server-cli.js', '--data', dataDir, '--port', port, ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const closed = once(child, 'close');
  const complaints = text(child.stderr);
  const [line] = await Promise.race([once(child.stdout, 'data'), closed.then(() => [])]);
  if (!line) throw new Error(`The server did not start: ${await complaints}`);
  return { url: /http:\S+/.exec(String(line))![0], stop: () => (child.kill(), closed) };
}

interface Fixtures {
  /** An empty folder for the app's data, with a name such as Windows users have. */
  home: string;
  /** Starts the app, by default on `home`. Whatever is still running is closed when the test ends. */
  launch: (options?: LaunchOptions & { home?: string }) => Promise<Desk>;
  /** Puts a fresh copy of the demo's database in `home`, and gives its folder. */
  demoDir: string;
  /** The demo, at its login page. */
  desk: Desk;
  /** A server apart from the app, on the demo's data. */
  server: Awaited<ReturnType<typeof runServer>>;
  notifications: Awaited<ReturnType<typeof watchNotifications>>;
}

async function inScratchFolder(work: (folder: string) => Promise<void>) {
  const folder = await mkdtemp(join(tmpdir(), '前台小李 '));
  await work(folder);
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** A window that lives for seconds gains nothing by saving memory or by optimising its code. */
const BRIEF_LIFE =
  '--js-flags=--min-semi-space-size=64 --max-semi-space-size=64 --initial-old-space-size=256 --no-turbofan';

// oxlint-disable no-empty-pattern, react/rules-of-hooks -- Playwright's own way of writing fixtures
export const test = base.extend<Fixtures, { desktop: void }>({
  desktop: [
    async ({}, use) => {
      // Sockets are made in it, and their addresses take only plain characters.
      const home = await mkdtemp(join(tmpdir(), 'campus-desk-session-'));
      // The packaged app keeps one too, but each test has a new home.
      process.env['NODE_COMPILE_CACHE'] = join(home, 'compiled');
      const session = await startDesktopSession(home);
      await use();
      session.stop();
      await rm(home, { recursive: true, force: true, maxRetries: 5 });
    },
    { scope: 'worker', auto: true },
  ],
  home: ({}, use) => inScratchFolder(use),

  async launch({ home }, use, testInfo) {
    const desks: Desk[] = [];
    await use(async (options) => {
      // Benchmarks and screenshots take the window as a user has it.
      const isCheck = testInfo.project.name === 'checks';
      const flags = [
        ...(options?.flags ?? []),
        ...(isCheck && !options?.executable ? [BRIEF_LIFE] : []),
      ];
      const desk = await Desk.launch(options?.home ?? home, { ...options, flags });
      desks.push(desk);
      if (isCheck) await desk.stopAnimations();
      return desk;
    });
    for (const desk of desks.filter(({ isRunning }) => isRunning)) {
      if (testInfo.status !== 'passed') {
        await desk.page
          .screenshot({ path: testInfo.outputPath('last.png'), timeout: 5000 })
          .catch(() => undefined);
      }
      await desk.quit();
    }
    expect(desks.flatMap(({ problems }) => problems)).toEqual([]);
  },

  async demoDir({ home }, use) {
    const folder = join(home, 'demo');
    await cp(process.env['TEST_DEMO']!, folder, { recursive: true });
    await use(folder);
  },
  async desk({ launch, demoDir: _filled }, use) {
    await use(await launch({ flags: ['--demo'] }));
  },
  async server({ demoDir }, use) {
    const server = await runServer(demoDir);
    await use(server);
    await server.stop();
  },
  async notifications({}, use) {
    needsLinux('notifications are watched on D-Bus');
    const notifications = await watchNotifications();
    await use(notifications);
    notifications.stop();
  },
});

export { expect };

/** Skips the test, or the group that it is called in, on Windows and macOS. */
export function needsLinux(reason: string) {
  test.skip(process.platform !== 'linux', `Linux only: ${reason}`);
}
