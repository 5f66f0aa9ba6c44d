const LOOPBACK = new Set(['localhost', '127.0.0.1', '[::1]']);

/** An update is a program, so nobody on the way may be able to change it. */
export function isSafeForUpdates(address: string): boolean {
  if (/\s/.test(address) || !URL.canParse(address)) return false;
  const { protocol, hostname } = new URL(address);
  return protocol === 'https:' || (protocol === 'http:' && LOOPBACK.has(hostname));
}
