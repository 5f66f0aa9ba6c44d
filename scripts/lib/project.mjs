// These scripts run before anything is installed, so they use Node alone.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = dirname(dirname(dirname(fileURLToPath(import.meta.url))));
export const isRoot = process.getuid?.() === 0;

/** For a set-up step, whose output belongs on stderr: stdout is kept for the server's address. */
export const asProgress = { stdio: ['ignore', 2, 2] };

export function readJson(...path) {
  return JSON.parse(readFileSync(join(root, ...path), 'utf8'));
}

/** Runs a program from the project's folder and gives its exit code. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { cwd: root, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  return status ?? 1;
}

/** What a program prints, or undefined if it is missing or fails. */
export function outputOf(command, args) {
  const { status, stdout } = spawnSync(command, args, { encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}

/** The script behind a package's command. Run with Node, it needs no shell on Windows. */
export function toolPath(packageName, command = packageName) {
  const { bin } = readJson('node_modules', packageName, 'package.json');
  return join(root, 'node_modules', packageName, typeof bin === 'string' ? bin : bin[command]);
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
