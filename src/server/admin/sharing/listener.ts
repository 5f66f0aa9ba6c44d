import { once } from 'node:events';
import { createServer } from 'node:https';
import type { Duplex } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { limits } from '@shared/platform';
import { sharedSockets } from '@server/platform';
import { startBeacon } from './beacon';
import type { Identity } from './identity';

// For calls that are under way. The app waits three seconds for its server to stop.
const CLOSING_MS = 1000;

interface Options {
  identity: Identity;
  /** Undefined for all of them. */
  address: string | undefined;
  port: number;
  onError: (error: unknown) => void;
}

/** A second door to the same routes, over TLS. Gives the function that closes it. */
export async function openListener(
  app: FastifyInstance,
  { identity, address, port, onError }: Options,
): Promise<() => Promise<void>> {
  const server = createServer({ ...identity, maxHeaderSize: limits.headerBytes });
  server.keepAliveTimeout = app.server.keepAliveTimeout;
  server.requestTimeout = app.server.requestTimeout;
  server.prependListener('secureConnection', (socket) => sharedSockets.add(socket));
  server.on('request', (request, response) => app.routing(request, response));
  server.on('upgrade', (...upgrade) => app.server.emit('upgrade', ...upgrade));
  server.on('clientError', (error: NodeJS.ErrnoException, socket) => {
    // After a failed handshake there is nobody to explain anything to.
    if (error.code?.startsWith('HPE_')) app.server.emit('clientError', error, socket);
    else socket.destroy();
  });
  // Node's own list lacks those that are in a handshake or carry a push socket.
  const sockets = new Set<Duplex>();
  server.on('connection', (socket: Duplex) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });

  await once(server.listen(port, address ?? '0.0.0.0'), 'listening');
  server.on('error', onError);
  const stopBeacon = startBeacon({ address, port }, onError);

  return async () => {
    stopBeacon();
    const deadline = setTimeout(() => sockets.forEach((socket) => socket.destroy()), CLOSING_MS);
    await new Promise((resolve) => server.close(resolve));
    clearTimeout(deadline);
  };
}
