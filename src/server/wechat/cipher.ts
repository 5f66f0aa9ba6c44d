import { createDecipheriv, createHash, timingSafeEqual } from 'node:crypto';

const RANDOM_BYTES = 16;
const TEXT_STARTS_AT = RANDOM_BYTES + 4;

/** WeChat signs the sorted, joined parts with SHA-1; one of them is the token that we share. */
export function isSigned(signature: string, ...parts: string[]): boolean {
  const expected = createHash('sha1').update(parts.toSorted().join('')).digest();
  const given = Buffer.from(signature, 'hex');
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/** Undefined unless it was encrypted with this key, for this app. */
export function decrypt(encrypted: string, aesKey: string, appId: string): string | undefined {
  try {
    const key = Buffer.from(`${aesKey}=`, 'base64');
    // WeChat pads to 32 bytes, which Node would reject.
    const cipher = createDecipheriv('aes-256-cbc', key, key.subarray(0, 16)).setAutoPadding(false);
    const padded = Buffer.concat([cipher.update(encrypted, 'base64'), cipher.final()]);
    const plain = padded.subarray(0, -(padded.at(-1) ?? 0));
    const end = TEXT_STARTS_AT + plain.readUInt32BE(RANDOM_BYTES);
    return plain.subarray(end).toString() === appId
      ? plain.subarray(TEXT_STARTS_AT, end).toString()
      : undefined;
  } catch {
    return undefined;
  }
}
