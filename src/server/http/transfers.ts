// Files that come as multipart, and answers that are files.
import { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Endpoint } from '@shared/contract/endpoint';
import { FILE_SECURITY_POLICY, INLINE_TYPE } from '@shared/product';
import type { Arrival } from '../files/disk';
import { Refusal } from '../refusal';

const FORM_LIMITS = { files: 1, fields: 20, fieldSize: 64 * 1024 };
const ROOM_FOR_FIELDS = 1024 * 1024;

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

/** `end` is exclusive. Undefined for anything but one well-formed range, which means the whole file. */
function rangeOf(header: string, size: number): { start: number; end: number } | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/.exec(header) ?? [];
  if (!first) return last ? { start: Math.max(size - Number(last), 0), end: size } : undefined;
  if (last && Number(last) < Number(first)) return undefined;
  return { start: Number(first), end: last ? Math.min(Number(last) + 1, size) : size };
}

export function sendFile(
  reply: FastifyReply,
  file: File,
  wanted: NonNullable<Endpoint['download']>,
): FastifyReply {
  const range = rangeOf(reply.request.headers.range ?? '', file.size);
  if (range && range.start >= range.end)
    return reply.code(416).header('content-range', `bytes */${file.size}`).send();
  if (range)
    reply.code(206).header('content-range', `bytes ${range.start}-${range.end - 1}/${file.size}`);

  const bytes = range ? file.slice(range.start, range.end) : file;
  const disposition = INLINE_TYPE.test(file.type) ? wanted : 'attachment';
  const name = encodeURIComponent(file.name.toWellFormed()).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return reply
    .type(file.type || 'application/octet-stream')
    .headers({
      'accept-ranges': 'bytes',
      'content-length': bytes.size,
      'content-disposition': `${disposition}; filename*=UTF-8''${name}`,
      'cache-control': 'no-store',
      'content-security-policy': `${FILE_SECURITY_POLICY}; frame-ancestors 'self'`,
      'cross-origin-resource-policy': 'same-origin',
    })
    .send(Readable.from(bytes.stream(), { objectMode: false }));
}
