import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@shared': resolve('src/shared') } },
  test: {
    include: [`tests/{api,${process.env['TEST_POSTGRES_URL'] ? 'chain' : 'unit'}}/**/*.test.ts`],
    // A zone far from Shanghai, so that any use of the computer's own shows up.
    env: { TZ: 'America/Los_Angeles' },
    // Each file starts its own server and database, and shares no module state with the others.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
