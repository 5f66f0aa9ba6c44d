// Where the bytes are. No name that a user gave ever reaches the disk.
import { randomUUID } from 'node:crypto';
import { createWriteStream, openAsBlob } from 'node:fs';
import { access, mkdir, readdir, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { DAY_MS } from '@shared/platform';

export const OWNER_ONLY = { recursive: true, mode: 0o700 };

export const incomingFolder = (dataDir: string): string => join(dataDir, 'incoming');

export const placeOf = (dataDir: string, storedAs: string): string =>
  join(dataDir, 'files', storedAs.slice(0, 2), storedAs);

export function ifAbsent<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code !== 'ENOENT') throw error;
    return value;
  };
}

/** Bytes that wait in `incoming/` until they are kept or discarded. */
export class Arrival {
  static readonly #ofFile = new WeakMap<File, Arrival>();
  readonly storedAs = randomUUID();
  readonly #dataDir: string;
  readonly place: string;

  constructor(dataDir: string) {
    this.#dataDir = dataDir;
    this.place = join(incomingFolder(dataDir), this.storedAs);
  }

  /** An uploaded file is on the disk already, and is not copied. */
  static async of(dataDir: string, file: File): Promise<Arrival> {
    const received = Arrival.#ofFile.get(file);
    if (received) return received;
    const arrival = new Arrival(dataDir);
    await arrival.write(file.stream(), file.name);
    return arrival;
  }

  async write(bytes: AsyncIterable<Uint8Array>, name: string): Promise<File> {
    await mkdir(dirname(this.place), OWNER_ONLY);
    await pipeline(bytes, createWriteStream(this.place, { flush: true, mode: 0o600 }));
    const file = new File([await openAsBlob(this.place)], name);
    Arrival.#ofFile.set(file, this);
    return file;
  }

  async keep(): Promise<void> {
    const place = placeOf(this.#dataDir, this.storedAs);
    await mkdir(dirname(place), OWNER_ONLY);
    await rename(this.place, place);
  }

  discard(): Promise<void> {
    return rm(this.place, { force: true });
  }
}

/** Read as it is used. It is sent from its `place`, since Node gets a blob's size wrong past 2 GiB. */
export class StoredFile extends File {
  readonly place: string;

  constructor(place: string, bytes: Blob, name: string, type: string) {
    super([bytes], name, { type });
    this.place = place;
  }
}

/** Undefined if the bytes are gone, as after restoring the database alone. */
export function openStored(
  dataDir: string,
  { storedAs, name, contentType }: Record<'storedAs' | 'name' | 'contentType', string>,
): Promise<File | undefined> {
  const place = placeOf(dataDir, storedAs);
  return access(place).then(
    async () => new StoredFile(place, await openAsBlob(place), name, contentType),
    ifAbsent(undefined),
  );
}

export function removeBytes(dataDir: string, storedAs: string): Promise<void> {
  return rm(placeOf(dataDir, storedAs), { force: true });
}

/** What a crash left half-way. The disk stamps files by the computer's clock, so that one is asked. */
export async function sweepIncoming(dataDir: string): Promise<void> {
  const folder = incomingFolder(dataDir);
  for (const name of await readdir(folder).catch(ifAbsent([]))) {
    const place = join(folder, name);
    const found = await stat(place).catch(ifAbsent(undefined));
    if (found && found.mtimeMs < Date.now() - DAY_MS)
      await rm(place, { force: true, recursive: true });
  }
}

export const isOfUnfinishedVideo = (path: string): boolean => /\.(partial|tally)$/.test(path);
