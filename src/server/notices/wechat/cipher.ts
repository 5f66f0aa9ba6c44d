import { randomUUID, timingSafeEqual } from 'node:crypto';
import { decrypt as decipher, encrypt, getSignature } from '@wecom/crypto';
import type { Wechat } from '@server/admin';

/** `token` is the secret that we share with WeChat. */
export function isSigned(
  signature: string,
  token: string,
  timestamp: string,
  nonce: string,
  body = '',
): boolean {
  const expected = Buffer.from(getSignature(token, timestamp, nonce, body), 'hex');
  const given = Buffer.from(signature, 'hex');
  return given.length === expected.length && timingSafeEqual(given, expected);
}

/** Undefined unless it was encrypted with this key, for this app. */
export function decrypt(encrypted: string, aesKey: string, appId: string): string | undefined {
  try {
    const { id, message } = decipher(aesKey, encrypted);
    return id === appId ? message : undefined;
  } catch {
    return undefined;
  }
}

/** The fields of an answer in safe mode. */
export function seal(
  message: string,
  wechat: Wechat,
  timestamp: number,
): Record<string, string | number> {
  const [sealed, nonce] = [encrypt(wechat.aesKey, message, wechat.appId), randomUUID()];
  const signature = getSignature(wechat.callbackToken, String(timestamp), nonce, sealed);
  return { Encrypt: sealed, MsgSignature: signature, TimeStamp: timestamp, Nonce: nonce };
}
