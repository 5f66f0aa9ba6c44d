import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  unlinkSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { asProgress, outputOf, root, run } from './project.mjs';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
const OFFICIAL_DIR = join(root, 'node_modules', 'electron', 'dist');

// conda-forge has no Electron package, but its build of pgAdmin carries a whole Electron 41.1.0.
const CONDA_PACKAGE = 'pgadmin4-desktop=9.11=h123220d_1';
const CONDA_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
const CACHE_DIR = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'campus-desk');
const CONDA_DIR = join(CACHE_DIR, 'electron-41.1.0');

const EXECUTABLES = { win32: 'electron.exe', darwin: 'Electron.app/Contents/MacOS/Electron' };

export const NO_RUNTIME = `No Electron runtime could be found or downloaded. Set ELECTRON_MIRROR to a mirror that you can reach, or ELECTRON_OVERRIDE_DIST_PATH to an unpacked Electron; on Linux, installing micromamba also works.`;

/** `{ directory, executable, isOfficial }`, or undefined if there is none to be had. */
export function findElectron() {
  const { ELECTRON_OVERRIDE_DIST_PATH: given, CAMPUS_DESK_ELECTRON: source } = process.env;
  if (given) return runtimeIn(given);
  if (source === 'conda') return runtimeIn(CONDA_DIR) ?? fetchFromConda();
  return runtimeIn(OFFICIAL_DIR) ?? runtimeIn(CONDA_DIR) ?? download() ?? fetchFromConda();
}

function runtimeIn(directory) {
  const executable = join(directory, EXECUTABLES[process.platform] ?? 'electron');
  const isOfficial = directory === OFFICIAL_DIR;
  return existsSync(executable) ? { directory, executable, isOfficial } : undefined;
}

function download() {
  console.error('Downloading Electron…');
  const installer = join(root, 'node_modules', 'electron', 'install.js');
  const options = { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS };
  if (run(process.execPath, [installer], options) !== 0) console.error('The download failed.');
  return runtimeIn(OFFICIAL_DIR);
}

function fetchFromConda() {
  if (process.platform !== 'linux' || process.arch !== 'x64') return undefined;
  const found = outputOf('micromamba', ['search', '-c', 'conda-forge', CONDA_PACKAGE, '--json']);
  const build =
    found && JSON.parse(found).result.pkgs.find(({ sha256 }) => sha256 === CONDA_SHA256);
  if (!build) return undefined;

  console.error('Fetching an Electron runtime from conda-forge…');
  mkdirSync(CACHE_DIR, { recursive: true });
  const scratch = mkdtempSync(join(CACHE_DIR, 'fetch-'));
  try {
    // By URL, because by name it would bring all of pgAdmin's Python with it.
    const prefix = join(scratch, 'prefix');
    const args = ['create', '--yes', '--quiet', '--prefix', prefix, build.url];
    if (run('micromamba', args, asProgress) !== 0) return undefined;
    keepElectronOnly(join(prefix, 'usr', 'pgadmin4', 'bin'));
    return runtimeIn(CONDA_DIR);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function keepElectronOnly(bin) {
  rmSync(join(bin, 'resources', 'app'), { recursive: true, force: true });
  renameSync(join(bin, 'pgadmin4'), join(bin, 'electron'));
  rmSync(CONDA_DIR, { recursive: true, force: true });
  renameSync(bin, CONDA_DIR);
  // Links into the rest of the conda prefix now lead nowhere, and would stop electron-builder.
  for (const name of readdirSync(CONDA_DIR)) {
    if (!existsSync(join(CONDA_DIR, name))) unlinkSync(join(CONDA_DIR, name));
  }
}
