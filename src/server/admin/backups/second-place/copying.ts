import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { OWNER_ONLY, Refusal } from '@server/platform';
import { seal, unseal, type Bytes } from '../sealing/sealing';
import type { Entry } from '../shelf';

/** A backup's folder, and how it is read. */
export interface Vault {
  place: string;
  /** Only a backup of format 1 may have none. */
  key: string | undefined;
  signal?: AbortSignal;
}

const read = (file: string): Bytes => createReadStream(file, { highWaterMark: 1024 * 1024 });

async function writerOf(file: string): Promise<Writable> {
  await mkdir(dirname(file), OWNER_ONLY);
  // Never through a name that exists: it may be a link shared with older backups.
  return createWriteStream(file, { flags: 'wx', flush: true, mode: 0o600 });
}

async function* measured(bytes: Bytes, entry: Entry): Bytes {
  const hash = createHash('sha256');
  for await (const chunk of bytes) {
    hash.update(chunk);
    entry.size += chunk.length;
    yield chunk;
  }
  entry.sha256 = hash.digest('hex');
}

export async function putIn(
  { place, key, signal }: Vault & { key: string },
  path: string,
  source: string,
): Promise<Entry> {
  const entry = { path, size: 0, sha256: '' };
  const writer = await writerOf(join(place, path));
  await pipeline(seal(measured(read(source), entry), key), writer, { signal });
  return entry;
}

/** Refuses unless the bytes are those that went in. Without a `target` it only checks. */
export async function takeOut(
  vault: Vault,
  { path, sha256 }: Entry,
  target?: string,
): Promise<void> {
  const damaged = new Refusal(`这份备份已损坏：${path} 与写入时不一致`);
  async function* plain(): Bytes {
    try {
      yield* unseal(read(join(vault.place, path)), vault.key);
    } catch {
      throw damaged;
    }
  }
  const found = { path, size: 0, sha256: '' };
  const writer = target
    ? await writerOf(target)
    : new Writable({ write: (_chunk, _encoding, done) => done() });
  await pipeline(measured(plain(), found), writer, { signal: vault.signal });
  if (found.sha256 !== sha256) throw damaged;
}
