// Telling the data's own disk from the others. Two drive letters are often one disk.
import { access, constants, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Drive } from '@shared/admin';

const FOLDER_NAME = '校区前台备份';
// Linux and macOS mount these for themselves.
const SYSTEM_MOUNT = /^\/(boot|dev|etc|proc|snap|sys|System|private)(\/|$)/;

// Large, and needed at most once a day.
const system = (): Promise<typeof import('systeminformation')> => import('systeminformation');

/** `E:` alone would mean that drive's current folder. */
const rootOf = (mount: string): string => (mount.endsWith(sep) ? mount : mount + sep);

/** Gives a test of whether a folder would survive the loss of the data's disk. */
export async function offDiskTestFor(dataDir: string): Promise<(at: string) => Promise<boolean>> {
  const partitions = (await (await system()).blockDevices())
    .filter(({ mount }) => mount)
    .toSorted((one, other) => other.mount.length - one.mount.length);
  async function locate(folder: string): Promise<{ volume: number; disk: string | undefined }> {
    const path = rootOf(await realpath(folder));
    const { dev: volume } = await stat(path);
    const partition = partitions.find(({ mount }) => path.startsWith(rootOf(mount)));
    const isOnIt = partition && (await stat(rootOf(partition.mount))).dev === volume;
    return { volume, disk: isOnIt ? partition.device : undefined };
  }
  const own = await locate(dataDir);
  return async (folder) => {
    const { volume, disk } = await locate(folder);
    return volume !== own.volume && !(disk && disk === own.disk);
  };
}

/** Those on another disk that can be written to, the roomiest first. */
export async function drivesBeside(dataDir: string): Promise<Drive[]> {
  const mounted = await (await system()).fsSize();
  const isOffDisk = await offDiskTestFor(dataDir);
  const drives: Drive[] = [];
  for (const { mount, available } of mounted) {
    const root = rootOf(mount);
    const isUsable = await access(root, constants.W_OK).then(
      () => !SYSTEM_MOUNT.test(mount) && isOffDisk(root),
      () => false,
    );
    if (isUsable) drives.push({ mount, folder: join(root, FOLDER_NAME), free: available });
  }
  return drives.toSorted((one, other) => other.free - one.free);
}
