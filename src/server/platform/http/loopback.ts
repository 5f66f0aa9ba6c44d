import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { FastifyRequest } from 'fastify';

const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|::ffff:127\.\d+\.\d+\.\d+|\[?::1\]?)$/;

export const isLoopback = (address: string): boolean => LOOPBACK.test(address);

/** To listen on any other address is taken as opening the server to a network. */
export const isPrivateHost = (host = '127.0.0.1'): boolean =>
  ['127.0.0.1', '::1', 'localhost'].includes(host);

/** Directly: by no proxy or shared port, and under no other name. */
export function isFromThisComputer({ ip, hostname, headers, raw }: FastifyRequest): boolean {
  const isProxied = 'x-forwarded-for' in headers || 'forwarded' in headers;
  return isLoopback(ip) && isLoopback(hostname) && !cameBySharing(raw) && !isProxied;
}

export const sharedSockets = new WeakSet<Duplex>();

/** Whatever its address and headers say, such a request is not the host's own. */
export const cameBySharing = ({ socket }: IncomingMessage): boolean => sharedSockets.has(socket);
