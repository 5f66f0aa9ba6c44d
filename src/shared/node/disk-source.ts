import { open, stat } from 'node:fs/promises';
import type { UploadSource } from '@shared/host/upload/target';

/** The file is held open only while a part is read, so it can be moved or its drive ejected. */
export class DiskSource implements UploadSource {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  async describe(): ReturnType<UploadSource['describe']> {
    const { size, mtimeMs } = await stat(this.path);
    return { size, modifiedMs: mtimeMs };
  }

  async read(start: number, length: number): ReturnType<UploadSource['read']> {
    const file = await open(this.path);
    try {
      const { buffer, bytesRead } = await file.read(new Uint8Array(length), 0, length, start);
      return buffer.subarray(0, bytesRead);
    } finally {
      await file.close();
    }
  }
}
