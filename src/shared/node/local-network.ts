// How a desk finds its host again: it calls out on the host's port over UDP, and every host answers.
// bonjour-service would need another port opened in the firewall, and calls on one network only.
import { createSocket } from 'node:dgram';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import { setTimeout } from 'node:timers/promises';

// The answer is no longer than the call, so a forged call gains nothing by it.
export const CALL = 'campus-desk?';
export const ANSWER = 'campus-desk!';

const LOOPBACK_BROADCAST = '127.255.255.255';
const CALLS = 3;
const CALL_EVERY_MS = 400;
const MOST_ANSWERS = 16;

const isLoopback = (address: string): boolean => /^(127\.|localhost$|::1$)/.test(address);

export function ownNetworks(): NetworkInterfaceInfo[] {
  return Object.values(networkInterfaces())
    .flatMap((networks) => networks ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
}

function broadcastOf({ address, netmask }: NetworkInterfaceInfo): string {
  const mask = netmask.split('.').map(Number);
  return address
    .split('.')
    .map((part, index) => Number(part) | (255 - (mask[index] ?? 0)))
    .join('.');
}

/** Where calls for a host at one of this computer's own addresses arrive. */
export function broadcastFor(ownAddress: string): string | undefined {
  if (isLoopback(ownAddress)) return LOOPBACK_BROADCAST;
  const network = ownNetworks().find(({ address }) => address === ownAddress);
  return network && broadcastOf(network);
}

/** The addresses that answer, none of them trusted yet. A host on this computer is sought only here. */
export async function callForHosts(lastAddress: string, port: number): Promise<string[]> {
  const targets = isLoopback(lastAddress) ? [LOOPBACK_BROADCAST] : ownNetworks().map(broadcastOf);
  const socket = createSocket('udp4');
  const found = new Set<string>();
  socket.on('message', (message, { address }) => {
    if (String(message) === ANSWER && found.size < MOST_ANSWERS) found.add(address);
  });
  // A network that refuses the call is one with no host on it.
  socket.on('error', () => undefined);
  socket.bind(() => socket.setBroadcast(true));

  for (let call = 0; call < CALLS; call++) {
    for (const target of targets) socket.send(CALL, port, target);
    await setTimeout(CALL_EVERY_MS);
  }
  return new Promise((resolve) => socket.close(() => resolve([...found])));
}
