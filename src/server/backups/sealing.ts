// How one file is kept in a backup: as it is, or as a 12-byte nonce, AES-256-GCM text and its tag.
import { createCipheriv, createDecipheriv, createHash, randomBytes, scrypt } from 'node:crypto';
import { z } from '@shared/zod';

const [NONCE_BYTES, TAG_BYTES, KEY_BYTES] = [12, 16, 32];
// Part of the format: backups made with other costs would not open.
const SCRYPT_COST = { N: 2 ** 17, r: 8, p: 1, maxmem: 256 * 1024 * 1024 };

/** Both in hex. The passphrase itself is kept nowhere. */
export const Secret = z.object({ salt: z.string(), key: z.string() });
export type Secret = z.infer<typeof Secret>;

export type Bytes = AsyncIterable<Buffer, void>;

export function secretOf(
  passphrase: string,
  salt = randomBytes(16).toString('hex'),
): Promise<Secret> {
  return new Promise((resolve, reject) =>
    scrypt(passphrase.normalize('NFKC'), salt, KEY_BYTES, SCRYPT_COST, (error, key) =>
      error ? reject(error) : resolve({ salt, key: key.toString('hex') }),
    ),
  );
}

/** Tells a wrong passphrase from a damaged backup. */
export const proofOf = ({ key }: Secret): string => createHash('sha256').update(key).digest('hex');

export async function* seal(plain: Bytes, secret: Secret | undefined): Bytes {
  if (!secret) return yield* plain;
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv('aes-256-gcm', Buffer.from(secret.key, 'hex'), nonce);
  yield nonce;
  for await (const chunk of plain) yield cipher.update(chunk);
  yield Buffer.concat([cipher.final(), cipher.getAuthTag()]);
}

export async function* unseal(sealed: Bytes, secret: Secret | undefined): Bytes {
  if (!secret) return yield* sealed;
  let decipher;
  let held = Buffer.alloc(0);
  for await (const chunk of sealed) {
    held = Buffer.concat([held, chunk]);
    if (!decipher) {
      if (held.length < NONCE_BYTES) continue;
      const nonce = held.subarray(0, NONCE_BYTES);
      const key = Buffer.from(secret.key, 'hex');
      decipher = createDecipheriv('aes-256-gcm', key, nonce, { authTagLength: TAG_BYTES });
      held = held.subarray(NONCE_BYTES);
    }
    yield decipher.update(held.subarray(0, -TAG_BYTES));
    held = held.subarray(-TAG_BYTES);
  }
  if (!decipher) throw new Error('A sealed file is cut short');
  yield decipher.setAuthTag(held).final();
}
