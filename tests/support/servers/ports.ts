import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** Holds a loopback port, as another program would. */
export async function occupyPort(wanted = 0) {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(wanted, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return { port, release: () => once(server.close(), 'close') };
}

export async function freePort() {
  const { port, release } = await occupyPort();
  await release();
  return port;
}
