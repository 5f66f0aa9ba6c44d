// Files that come as multipart, and answers that are files.
import { randomUUID } from 'node:crypto';
import { createWriteStream, openAsBlob } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Endpoint } from '@shared/contract/endpoint';
import { Refusal } from '../refusal';

const FORM_LIMITS = { files: 1, fields: 20, fieldSize: 64 * 1024 };
const ROOM_FOR_FIELDS = 1024 * 1024;

/** Holds a request's file on disk while its call runs. */
export class Reception {
  readonly #folder: string;
  readonly #name = randomUUID();

  constructor(dataDir: string) {
    this.#folder = incomingFolder(dataDir);
  }

  /** The form's fields, with its file, whatever that part was called, as `file`. */
  async read(
    request: FastifyRequest,
    { maxBytes, whenTooBig }: NonNullable<Endpoint['upload']>,
  ): Promise<Record<string, unknown>> {
    if (!request.isMultipart()) return {};
    if (Number(request.headers['content-length']) > maxBytes + ROOM_FOR_FIELDS)
      throw Refusal.at('file', whenTooBig);
    const path = join(this.#folder, this.#name);
    const fields: Record<string, unknown> = {};
    await mkdir(this.#folder, { recursive: true, mode: 0o700 });

    try {
      for await (const part of request.parts({ limits: { ...FORM_LIMITS, fileSize: maxBytes } })) {
        if (part.type === 'field') {
          fields[part.fieldname] = part.value;
          continue;
        }
        part.file.once('limit', () => part.file.destroy(Refusal.at('file', whenTooBig)));
        await pipeline(part.file, createWriteStream(path));
        if (part.file.truncated) throw Refusal.at('file', whenTooBig);
        fields['file'] = new File([await openAsBlob(path)], part.filename);
      }
    } catch (error) {
      // The disk's errors name a system call. Any other is about what was sent.
      if (error instanceof Refusal || (error instanceof Error && 'syscall' in error)) throw error;
      throw Refusal.at('file', '文件没有传完，或者一次传了不止一个文件，请重试');
    }
    return fields;
  }

  discard(): Promise<void> {
    return rm(join(this.#folder, this.#name), { force: true });
  }
}

export const incomingFolder = (dataDir: string): string => join(dataDir, 'incoming');

export function sendFile(
  reply: FastifyReply,
  file: File,
  disposition: NonNullable<Endpoint['download']>,
): FastifyReply {
  const name = encodeURIComponent(file.name.toWellFormed()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return reply
    .type(file.type || 'application/octet-stream')
    .header('content-length', file.size)
    .header('content-disposition', `${disposition}; filename*=UTF-8''${name}`)
    .header('cache-control', 'no-store')
    .send(Readable.from(file.stream()));
}
