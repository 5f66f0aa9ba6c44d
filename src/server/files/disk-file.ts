import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { ReadableStream } from 'node:stream/web';
import { ifAbsent } from './disk';

interface Extent {
  place: string;
  start: number;
  size: number;
}

/**
 * A file to hand to `sendFile`, which asks for its size, a slice and a stream. Node's own
 * `openAsBlob` gets both sizes and slices wrong past 2 GiB, which a video may well be.
 */
class DiskFile extends File {
  readonly #extent: Extent;

  constructor(extent: Extent, name: string, type: string) {
    super([], name, { type });
    this.#extent = extent;
    Object.defineProperty(this, 'size', { value: extent.size });
  }

  override slice(from = 0, to = this.size): File {
    const { place, start } = this.#extent;
    const size = Math.min(to, this.size) - from;
    return new DiskFile({ place, start: start + from, size }, this.name, this.type);
  }

  override stream(): ReturnType<File['stream']> {
    const { place, start, size } = this.#extent;
    // Opened at the first read, since a player that seeks drops many answers unread.
    async function* chunks(): AsyncIterable<Uint8Array> {
      yield* createReadStream(place, { start, end: start + size - 1 });
    }
    // The same class at run time, but only Node's declaration of it has `from`.
    return ReadableStream.from(chunks()) as ReturnType<File['stream']>;
  }
}

/** Undefined if the bytes are gone. */
export async function openLargeFile(
  place: string,
  name: string,
  type: string,
): Promise<File | undefined> {
  const found = await stat(place).catch(ifAbsent(undefined));
  return found?.size ? new DiskFile({ place, start: 0, size: found.size }, name, type) : undefined;
}
