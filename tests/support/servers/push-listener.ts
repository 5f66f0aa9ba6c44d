import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { HEARTBEAT, pushUrl, type Push } from '@shared/platform';

/** Opens a push socket, and rejects if the server declines it. */
export async function listen(
  url: string,
  userId: string,
  headers: Record<string, string>,
  { wantsChanges = false } = {},
) {
  const address = pushUrl(url, userId);
  const socket = new WebSocket(wantsChanges ? address : address.split('?')[0]!, { headers });
  const frames: Push[] = [];
  socket.on('message', (data: Buffer) => frames.push(JSON.parse(data.toString())));
  await once(socket, 'open');
  const closed = once(socket, 'close');
  onTestFinished(() => socket.terminate());

  /** All that has come so far: the answer to a heartbeat follows anything sent before it. */
  async function heard() {
    const isAnswered = () =>
      frames.at(-1)?.cmd === 'heartcheck' || socket.readyState !== socket.OPEN;
    socket.send(HEARTBEAT);
    while (!isAnswered()) await Promise.race([once(socket, 'message'), closed]);
    return frames.splice(0).filter(({ cmd }) => cmd !== 'heartcheck');
  }
  return { frames, closed, heard };
}
