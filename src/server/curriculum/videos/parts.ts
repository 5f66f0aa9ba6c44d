// An unfinished video on the disk. Each part is written at its own place in one file, so completing
// is a rename: it copies nothing and needs no second helping of disk space.
import { mkdir, open, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { extentOfPart, partNumbersOf } from '@shared/curriculum';
import { ifAbsent, OWNER_ONLY, placeOf } from '@server/platform';

const RECEIVED = Uint8Array.of(1);

async function writeAt(place: string, bytes: Uint8Array, position: number): Promise<void> {
  const file = await open(place, 'r+');
  try {
    // A disk that is filling up takes some of the bytes, and complains only of the next ones.
    for (let done = 0; done < bytes.length;)
      done += (await file.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
    await file.datasync();
  } finally {
    await file.close();
  }
}

export class PartStore {
  readonly #size: number;
  readonly #whole: string;
  readonly #partial: string;
  /** A byte for each part, set once that part is safely on the disk. */
  readonly #tally: string;

  constructor(dataDir: string, storedAs: string, size: number) {
    this.#size = size;
    this.#whole = placeOf(dataDir, storedAs);
    this.#partial = `${this.#whole}.partial`;
    this.#tally = `${this.#whole}.tally`;
  }

  async create(): Promise<void> {
    await mkdir(dirname(this.#whole), OWNER_ONLY);
    for (const place of [this.#partial, this.#tally]) await writeFile(place, '', { mode: 0o600 });
  }

  /** False if the upload is no longer there to take it. */
  put(number: number, bytes: Uint8Array): Promise<boolean> {
    return writeAt(this.#partial, bytes, extentOfPart(number, this.#size).start)
      .then(() => writeAt(this.#tally, RECEIVED, number - 1))
      .then(() => true, ifAbsent(false));
  }

  /** Undefined if the bytes are gone. */
  async received(): Promise<number[] | undefined> {
    const numbers = partNumbersOf(this.#size);
    const tally = await readFile(this.#tally).catch(ifAbsent(undefined));
    const partial = await stat(this.#partial).catch(ifAbsent(undefined));
    if (tally && partial) return numbers.filter((number) => tally[number - 1]);
    return stat(this.#whole).then(() => numbers, ifAbsent(undefined));
  }

  /** Safe to repeat. */
  async complete(): Promise<void> {
    await rename(this.#partial, this.#whole).catch(ifAbsent(undefined));
    await this.discard();
  }

  /** Never the whole video, which an old backup of the database may take for an unfinished one. */
  async discard(): Promise<void> {
    for (const place of [this.#partial, this.#tally]) await rm(place, { force: true });
  }
}
