import { generate } from 'selfsigned';

const keys = { keyType: 'ec', algorithm: 'sha256' } as const;

/** A school's own certificate authority, and what it issued for 127.0.0.1. */
export async function newAuthority() {
  const root = await generate([{ name: 'commonName', value: 'Invented School CA' }], {
    ...keys,
    extensions: [
      { name: 'basicConstraints', cA: true, critical: true },
      { name: 'keyUsage', keyCertSign: true, critical: true },
    ],
  });
  const issued = await generate([{ name: 'commonName', value: 'Invented server' }], {
    ...keys,
    ca: { key: root.private, cert: root.cert },
    extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
  });
  return { root: root.cert, key: issued.private, cert: issued.cert };
}
