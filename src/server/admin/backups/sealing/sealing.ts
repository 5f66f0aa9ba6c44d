// How bytes are encrypted: a 12-byte nonce, AES-256-GCM text and its tag. Keys are in hex.
import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer, text } from 'node:stream/consumers';

const [NONCE_BYTES, TAG_BYTES, KEY_BYTES] = [12, 16, 32];

export type Bytes = AsyncIterable<Buffer, void>;

export const newKey = (): string => randomBytes(KEY_BYTES).toString('hex');

/** Names a key without giving it away. */
export const proofOf = (key: string): string => createHash('sha256').update(key).digest('hex');

export async function* seal(plain: Bytes, key: string): Bytes {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', Buffer.from(key, 'hex'), nonce);
  yield nonce;
  for await (const chunk of plain) yield cipher.update(chunk);
  yield Buffer.concat([cipher.final(), cipher.getAuthTag()]);
}

export async function* unseal(sealed: Bytes, key: string | undefined): Bytes {
  if (!key) return yield* sealed;
  let decipher;
  let held = Buffer.alloc(0);
  for await (const chunk of sealed) {
    held = Buffer.concat([held, chunk]);
    if (!decipher) {
      if (held.length < NONCE_BYTES) continue;
      const nonce = held.subarray(0, NONCE_BYTES);
      decipher = createDecipheriv('aes-256-gcm', Buffer.from(key, 'hex'), nonce, {
        authTagLength: TAG_BYTES,
      });
      held = held.subarray(NONCE_BYTES);
    }
    yield decipher.update(held.subarray(0, -TAG_BYTES));
    held = held.subarray(-TAG_BYTES);
  }
  if (!decipher) throw new Error('A sealed file is cut short');
  yield decipher.setAuthTag(held).final();
}

export async function sealText(plain: string, key: string): Promise<string> {
  return (await buffer(seal(Readable.from(Buffer.from(plain)), key))).toString('base64');
}

/** Undefined if none of the keys opens it. */
export function unsealText(sealed: string, keys: readonly string[]): Promise<string | undefined> {
  const tries = keys.map((key) => text(unseal(Readable.from(Buffer.from(sealed, 'base64')), key)));
  return Promise.any(tries).catch(() => undefined);
}
