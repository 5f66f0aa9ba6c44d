import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests',
  projects: [
    { name: 'checks', testMatch: 'window/**/*.spec.ts', fullyParallel: true },
    { name: 'screenshots', testMatch: 'screenshots.spec.ts' },
    { name: 'bench', testDir: 'bench', testMatch: '*.spec.ts', workers: 1 },
  ],
  // Only on Linux has each worker a screen of its own, and with it the keyboard focus. Each
  // waits for a part of its time, so it takes three to keep two cores busy.
  workers: process.platform === 'linux' ? 3 : 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env['CI']),
  reporter: 'list',
});
