import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const LONGEST =
  /(durability|sweep|odd-fields|backups|backup-mishaps|command-line|chain-size|demo|odd-values)\.test/;

const isOnPostgres = Boolean(process.env['TEST_POSTGRES_URL']);

/** Slow, and about what happens before or after the database. Other tests run their queries there. */
const ALIKE_ON_BOTH = [
  'api/platform/access/access',
  'api/platform/access/privacy-sweep',
  'api/moving/real-sheets',
];

/** Or one worker would still be at a long file when the other had run out. */
class LongestFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (LONGEST.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).toSorted((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: [`tests/{api,exhaustive,${isOnPostgres ? 'chain' : 'unit'}}/**/*.test.ts`],
    exclude: isOnPostgres ? ALIKE_ON_BOTH.map((name) => `tests/${name}.test.ts`) : [],
    env: {
      // A zone far from Shanghai, so that any use of the computer's own shows up.
      TZ: 'America/Los_Angeles',
      // For the servers that tests start, from Node 22 on.
      NODE_COMPILE_CACHE: resolve('node_modules/.cache/compiled'),
    },
    // Each file starts its own server and database, and shares no module state with the others.
    isolate: false,
    setupFiles: ['tests/support/servers/cheap-hashing.ts'],
    maxWorkers: 2,
    // Transforming the sources takes several seconds, and `.ci/run` starts Vitest four times.
    experimental: { fsModuleCache: true, fsModuleCachePath: 'node_modules/.cache/transformed' },
    sequence: { sequencer: LongestFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
