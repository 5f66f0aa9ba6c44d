import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests',
  projects: [
    { name: 'checks', testMatch: ['ui/*.spec.ts', 'e2e/*.spec.ts'] },
    { name: 'screenshots', testMatch: 'screenshots.spec.ts' },
    { name: 'bench', testDir: 'bench', testMatch: '*.spec.ts' },
  ],
  // One at a time: the windows share a screen, and with it the keyboard focus.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env['CI']),
  reporter: 'list',
});
