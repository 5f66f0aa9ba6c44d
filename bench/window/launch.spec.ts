// From starting the packaged app to the paint of its login form, beside a bare Electron window.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { commandLine, type LaunchOptions } from '../../tests/support/window/desk';
import { expect } from '../../tests/support/window/fixtures';
import { packApp } from '../../tests/support/window/packaged-app';
import { median, report } from '../harness.mjs';
import { bareWindow, IS_QUICK, SIZE, test } from './launching';

const RUNS = IS_QUICK ? 0 : 7;
const UNWATCHED_MS = IS_QUICK ? 0 : 4000;

/** A debugger slows a start, so it attaches afterwards and asks the page when `ready` was painted. */
async function timeLaunch(home: string, options: LaunchOptions, ready: string) {
  const { executablePath, args } = commandLine(home, options);
  const portFile = join(home, 'DevToolsActivePort');
  await rm(portFile, { force: true });
  const start = Date.now();
  const app = spawn(executablePath, [...args, '--remote-debugging-port=0'], { stdio: 'ignore' });
  const exited = once(app, 'exit');
  try {
    await sleep(UNWATCHED_MS);
    const readPort = async () => Number.parseInt(await readFile(portFile, 'utf8').catch(() => ''));
    await expect.poll(readPort).toBeGreaterThan(0);
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${await readPort()}`);
    const context = browser.contexts()[0]!;
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    const paintedAt = await page.locator(ready).evaluate(
      (shown) =>
        new Promise<number>((resolve) => {
          new PerformanceObserver((paints) => {
            for (const paint of paints.getEntries() as LargestContentfulPaint[])
              if (shown.contains(paint.element)) resolve(performance.timeOrigin + paint.startTime);
          }).observe({ type: 'largest-contentful-paint', buffered: true });
        }),
    );
    await browser.close();
    return paintedAt - start;
  } finally {
    app.kill();
    await exited;
  }
}

test('launching', async ({ home, sizedDemo: _filled }) => {
  const executable = IS_QUICK ? undefined : (await packApp(join(home, 'package'), '')).shipped;
  const [bare, ours] = [[] as number[], [] as number[]];
  for (let run = 0; run <= RUNS; run++) {
    bare.push(await timeLaunch(join(home, 'bare'), bareWindow(), 'p'));
    const login = '#root:has(input[type=password]:enabled)';
    ours.push(await timeLaunch(home, { executable, flags: ['--demo'] }, login));
  }
  const [usualBare, usual] = [median(bare.slice(-RUNS)), median(ours.slice(-RUNS))];
  report(`Launch to the login, on the ${SIZE} demo`, {
    'A bare Electron window, ms': usualBare,
    'Campus Desk, ms': usual,
    'Ratio (target 2)': usual / usualBare,
    'First launch ever: bare window, ms': bare[0],
    'First launch ever: Campus Desk, ms': ours[0],
  });
});
