// Files that come as multipart, and answers that are files.
import { basename, dirname } from 'node:path';
import { create as dispositionOf } from 'content-disposition';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { send } from '@fastify/send';
import { FILE_SECURITY_POLICY, INLINE_TYPE, type Endpoint } from '@shared/platform';
import { StoredFile, type Arrival } from '../files/disk';
import { Refusal } from './refusal';

const FORM_LIMITS = { files: 1, fields: 20, fieldSize: 64 * 1024 };
const ROOM_FOR_FIELDS = 1024 * 1024;
const UNCACHED = { cacheControl: false, etag: false, lastModified: false };

/** The form's fields, with its file, whatever that part was called, as `file`. */
export async function readForm(
  request: FastifyRequest,
  { maxBytes, whenTooBig }: NonNullable<Endpoint['upload']>,
  arrival: Arrival,
): Promise<Record<string, unknown>> {
  if (!request.isMultipart()) return {};
  const tooBig = Refusal.at('file', whenTooBig);
  if (Number(request.headers['content-length']) > maxBytes + ROOM_FOR_FIELDS) throw tooBig;
  const fields: Record<string, unknown> = {};

  try {
    for await (const part of request.parts({ limits: { ...FORM_LIMITS, fileSize: maxBytes } })) {
      if (part.type === 'field') {
        fields[part.fieldname] = part.value;
        continue;
      }
      part.file.once('limit', () => part.file.destroy(tooBig));
      fields['file'] = await arrival.write(part.file, part.filename);
      if (part.file.truncated) throw tooBig;
    }
  } catch (error) {
    // A sender may not listen for the answer until it has got rid of the rest.
    request.raw.unpipe().resume();
    // The disk's errors name a system call. Any other is about what was sent.
    if (error instanceof Refusal || (error instanceof Error && 'syscall' in error)) throw error;
    throw Refusal.at('file', '文件没有传完，或者一次传了不止一个文件，请重试');
  }
  return fields;
}

export async function sendFile(
  reply: FastifyReply,
  file: File,
  wanted: NonNullable<Endpoint['download']>,
): Promise<FastifyReply> {
  const { statusCode, headers, stream } =
    file instanceof StoredFile
      ? await send(reply.request.raw, basename(file.place), {
          ...UNCACHED,
          root: dirname(file.place),
        })
      : { statusCode: 200, headers: { 'content-length': file.size }, stream: file.stream() };
  const type = INLINE_TYPE.test(file.type) ? wanted : 'attachment';
  return reply
    .code(statusCode)
    .headers({
      ...headers,
      'content-type': file.type || 'application/octet-stream',
      'content-disposition': dispositionOf(file.name.toWellFormed(), { type, fallback: false }),
      'cache-control': 'no-store',
      'content-security-policy': `${FILE_SECURITY_POLICY}; frame-ancestors 'self'`,
      'cross-origin-resource-policy': 'same-origin',
    })
    .send(stream);
}
