import { X509Certificate } from 'node:crypto';
import { DAY_MS, z } from '@shared/platform';

// iPhones refuse a certificate that lasts more than 825 days.
const LIFE_MS = 800 * DAY_MS;
const RENEW_BEFORE_MS = 200 * DAY_MS;

/** In PEM. */
export const Identity = z.object({ key: z.string(), cert: z.string() });
export type Identity = z.infer<typeof Identity>;

/** The old one while it is good. A renewal keeps the key, and with it the join code. */
export async function currentIdentity(old: Identity | undefined, nowMs: number): Promise<Identity> {
  const certificate = old && new X509Certificate(old.cert);
  if (certificate && Date.parse(certificate.validTo) - nowMs > RENEW_BEFORE_MS) return old;

  // Loaded late: most starts never need it.
  const { generate } = await import('selfsigned');
  const made = await generate([{ name: 'commonName', value: 'Campus Desk' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    keyPair: certificate && {
      privateKey: old.key,
      publicKey: String(certificate.publicKey.export({ type: 'spki', format: 'pem' })),
    },
    notBeforeDate: new Date(nowMs - DAY_MS),
    notAfterDate: new Date(nowMs + LIFE_MS),
    extensions: [
      { name: 'keyUsage', digitalSignature: true, critical: true },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames: [{ type: 2, value: 'campus-desk.invalid' }] },
    ],
  });
  return { key: made.private, cert: made.cert };
}
