// Runs each benchmark in bench/, or those whose names are given.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt } from './lib/prepare.mjs';
import { root, run } from './lib/project.mjs';

const wanted = process.argv.slice(2);
const names = readdirSync(join(root, 'bench')).filter(
  (name) =>
    name.endsWith('.bench.mjs') &&
    (wanted.length === 0 || wanted.some((word) => name.includes(word))),
);

ensureBuilt();
const statuses = names.map((name) => run(process.execPath, [join(root, 'bench', name)]));
process.exit(statuses.some((status) => status !== 0) ? 1 : 0);
