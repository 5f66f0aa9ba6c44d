import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { whyUnfit } from '../../src/shared/node/node-version.mjs';
import { asProgress, fail, readJson, root, run, toolPath } from './project.mjs';

export const BUILD_STAMP = join(root, 'out', '.built-from');

export function ensureInstalled() {
  const obstacle = whyUnfit(process.versions.node, readJson('package.json').engines.node);
  if (obstacle) fail(obstacle);
  if (isInstalled()) return;
  console.error('Installing dependencies…');
  const args = [
    'ci',
    '--include=dev',
    '--include=optional',
    '--no-audit',
    '--no-fund',
    '--loglevel=error',
  ];
  if (run('npm', args, { ...asProgress, shell: process.platform === 'win32' }) !== 0) {
    fail('The dependencies could not be installed; see the messages above.');
  }
}

function isInstalled() {
  if (!existsSync(join(root, 'node_modules', '.package-lock.json'))) return false;
  const installed = readJson('node_modules', '.package-lock.json').packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => !path || optional || installed[path]?.version === version,
  );
}

export function ensureBuilt() {
  ensureInstalled();
  const sources = hashSources();
  if (existsSync(BUILD_STAMP) && readFileSync(BUILD_STAMP, 'utf8') === sources) return;
  console.error('Building…');
  forgetBuild();
  const args = [toolPath('electron-vite'), 'build', '--logLevel', 'warn'];
  if (run(process.execPath, args, asProgress) !== 0) fail('The build failed.');
  writeFileSync(BUILD_STAMP, sources);
}

export function forgetBuild() {
  rmSync(BUILD_STAMP, { force: true });
}

function hashSources() {
  const files = ['src', 'resources']
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const settings = [
    'package.json',
    'package-lock.json',
    'electron.vite.config.ts',
    'tsconfig.json',
  ];
  const hash = createHash('sha256');
  for (const file of [...files, ...settings.map((name) => join(root, name))].toSorted()) {
    hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}
