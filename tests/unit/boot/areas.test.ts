import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { endpoints } from '@shared/boot';
import { areas, installAreas } from '@server/platform';
import '@server/boot/areas';

test('the server serves exactly the calls that clients know', () => {
  const served = areas().flatMap(({ routes }) => routes.map(({ endpoint }) => endpoint.path));
  expect(served).toEqual(endpoints.map(({ path }) => path));
});

test('the areas have the same names in every part', () => {
  const names = readdirSync('src/server');
  expect(names).toHaveLength(areas().length + 1);
  expect(readdirSync('src/shared')).toEqual([...names, 'host', 'node'].toSorted());
  for (const part of ['src/renderer/features', 'tests/api', 'tests/unit', 'tests/window'])
    expect(names).toEqual(expect.arrayContaining(readdirSync(part)));
});

test("no folder of an area's screens leads back to itself", () => {
  const root = join('src', 'renderer', 'features');
  const folderOf = (path: string) => path.split(sep).slice(0, 2).join('/');
  const uses = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .flatMap((path) =>
      Array.from(
        readFileSync(join(root, path), 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g),
        ([, target]) => ({
          from: folderOf(path),
          to: folderOf(join(dirname(path), target!)),
        }),
      ),
    )
    .filter(({ from, to }) => from !== to);
  expect(uses).not.toEqual([]);

  // What leads only to folders that use none is peeled off; a cycle never is.
  let left = uses;
  for (let round = 0; round < uses.length; round++)
    left = left.filter(({ to }) => left.some(({ from }) => from === to));
  expect(left).toEqual([]);
});

test('what two areas both declare stops the start', () => {
  const rival = { routes: [], menu: [], tables: {}, words: { name: { label: '名字' } } };
  expect(() => installAreas([...areas(), rival])).toThrow('name is declared twice');
});

const REFUSED = {
  'server/teaching/up.ts': "import '@server/money';",
  'server/teaching/shared-up.ts': "import type { A } from '@shared/money';",
  'server/teaching/relative-up.ts': "export * from '../money';",
  'server/money/inside.ts': "import '@server/teaching/classes/view';",
  'server/money/raw.ts': 'sql`select 1 from charge`;',
  'main/screen.ts': "import '@kit/list/RecordList';",
  'shared/money/host.ts': "import '../host/bridge';",
  'renderer/kit/feature.ts': "import '@features/money';",
  'renderer/features/money/app.ts': "import('../../app/App');",
};
const ALLOWED = {
  'server/money/down.ts': "import '@server/teaching'; import './ledger/postings';",
  'server/money/counted.ts': 'unscoped`select 1 from charge`; sql`a is distinct from b`;',
  'renderer/pages/lazy.ts': "import('@features/money/receipts/ReceiptDialog');",
};

test('the linter holds the order of the areas, and keeps tables out of raw SQL', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'campus-desk-lint-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [name, text] of Object.entries({ ...REFUSED, ...ALLOWED })) {
    mkdirSync(dirname(join(cwd, 'src', name)), { recursive: true });
    writeFileSync(join(cwd, 'src', name), text);
  }
  const settings = {
    jsPlugins: [resolve('scripts/lint-rules.mjs')],
    categories: { correctness: 'off' },
    rules: { 'campus-desk/area-order': 'error', 'campus-desk/no-raw-tables': 'error' },
  };
  writeFileSync(join(cwd, '.oxlintrc.json'), JSON.stringify(settings));

  const oxlint = [resolve('node_modules/oxlint/bin/oxlint'), '--format=json'];
  const { diagnostics } = JSON.parse(
    spawnSync(process.execPath, oxlint, { cwd }).stdout.toString(),
  );
  const refused = diagnostics.map(({ filename }: { filename: string }) => filename.slice(4));
  expect(refused.toSorted()).toEqual(Object.keys(REFUSED).toSorted());
});
