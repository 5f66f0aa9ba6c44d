import { createSocket } from 'node:dgram';
import { ANSWER, broadcastFor, CALL } from '@shared/node/local-network';

/** Answers desks that have lost the host. Sharing works without it. Gives the function that stops it. */
export function startBeacon(
  { address, port }: { address: string | undefined; port: number },
  onError: (error: unknown) => void,
): () => void {
  const own = createSocket('udp4').bind(port, address);
  // Except on Windows, a socket that is bound to one address hears no broadcast.
  const broadcast = address && process.platform !== 'win32' && broadcastFor(address);
  const wide = broadcast && createSocket({ type: 'udp4', reuseAddr: true }).bind(port, broadcast);
  const sockets = wide ? [own, wide] : [own];
  for (const socket of sockets) {
    socket.on('error', onError);
    socket.on('message', (message, caller) => {
      if (String(message) === CALL && caller.port > 0)
        own.send(ANSWER, caller.port, caller.address);
    });
  }
  return () => sockets.forEach((socket) => socket.close());
}
