import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { newStorage } from './server-process';

export const RELEASES = 'tests/fixtures/releases';

/** A data folder as a released program left it. */
export async function unpackRelease(name: string) {
  const storage = await newStorage();
  await cp(join(RELEASES, name), storage.dataDir, { recursive: true });
  for (const path of await readdir(storage.dataDir, { recursive: true })) {
    const packed = join(storage.dataDir, path);
    if (!packed.endsWith('.br')) continue;
    await writeFile(packed.slice(0, -'.br'.length), brotliDecompressSync(await readFile(packed)));
    await rm(packed);
  }
  return storage;
}
