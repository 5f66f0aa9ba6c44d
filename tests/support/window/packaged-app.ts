import { execFileSync } from 'node:child_process';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { flipFuses, FuseV1Options, FuseVersion } from '@electron/fuses';

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'linux-unpacked/campus-desk',
  win32: 'win-unpacked/Campus Desk.exe',
  darwin: `mac${process.arch === 'arm64' ? '-arm64' : ''}/Campus Desk.app/Contents/MacOS/Campus Desk`,
};

/** Packs the app as it ships, and a copy that differs only in allowing the `--inspect` that Playwright needs. */
export async function packApp(folder: string, updateFeed: string) {
  const [original, copy] = [join(folder, 'shipped'), join(folder, 'drivable')];
  const args = ['--dir', '--publish=never', `-c.directories.output=${original}`];
  execFileSync(process.execPath, ['node_modules/electron-builder/cli.js', ...args], {
    env: {
      ...process.env,
      CAMPUS_DESK_UPDATE_FEED: updateFeed,
      CSC_IDENTITY_AUTO_DISCOVERY: 'false',
    },
  });
  await cp(original, copy, { recursive: true, verbatimSymlinks: true });

  const executable = EXECUTABLES[process.platform]!;
  await flipFuses(join(copy, executable), {
    version: FuseVersion.V1,
    resetAdHocDarwinSignature: process.platform === 'darwin',
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  });
  return { shipped: join(original, executable), drivable: join(copy, executable) };
}
