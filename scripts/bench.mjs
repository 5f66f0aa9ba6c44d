// Runs each benchmark in bench/, or those whose names are given.
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ensureBuilt } from './lib/prepare.mjs';
import { root, run } from './lib/project.mjs';

const wanted = process.argv.slice(2);
const names = readdirSync(join(root, 'bench')).filter(
  (name) =>
    name.endsWith('.bench.mjs') &&
    (wanted.length === 0 || wanted.some((word) => name.startsWith(word))),
);

ensureBuilt();
const { BENCH_KEEP } = process.env;
const demos = BENCH_KEEP ?? mkdtempSync(join(tmpdir(), 'campus-desk-demos-'));
mkdirSync(demos, { recursive: true });
const env = { ...process.env, BENCH_KEEP: demos };
const statuses = names.map((name) => run(process.execPath, [join(root, 'bench', name)], { env }));
if (!BENCH_KEEP) rmSync(demos, { recursive: true });
process.exit(statuses.some((status) => status !== 0) ? 1 : 0);
