import { once } from 'node:events';
import { dialog, type BrowserWindow } from 'electron';
import type { RescueAnswer, RescueRequest } from '@shared/host/embedded';
import type { ChannelHandlers } from '../ipc';
import type { ServerConnection } from './connection';
import { forkServer } from './embedded-server';

async function pickFolder(parent: BrowserWindow): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(parent, {
    properties: ['openDirectory', 'createDirectory'],
  });
  return filePaths[0] ?? null;
}

/** Backups, for when there is no server to ask. The page never names the folder that they are read from. */
export function rescueChannels(
  window: { native: BrowserWindow },
  connection: ServerConnection,
): Pick<ChannelHandlers, 'pickFolder' | 'findBackups' | 'restoreBackup'> {
  let folder: string | undefined;

  async function ask(restore?: RescueRequest['restore']): Promise<RescueAnswer> {
    const child = forkServer(connection.current.mode === 'demo' ? 'demo' : 'local', ['rescue']);
    child.postMessage({ folder, restore } satisfies RescueRequest);
    const died = { folder: folder ?? '', backups: [], failure: '读写出错，详情见日志' };
    const [answer] = await Promise.race([
      once(child, 'message'),
      once(child, 'exit').then(() => [died]),
    ]);
    child.kill();
    return answer as RescueAnswer;
  }

  return {
    pickFolder: () => pickFolder(window.native),
    async findBackups({ elsewhere }) {
      if (elsewhere) folder = (await pickFolder(window.native)) ?? folder;
      return ask();
    },
    async restoreBackup(wanted) {
      const { failure } = await ask(wanted);
      if (failure) return { status: 'failed', reason: failure };
      // The server of an installation that was never set up is still running.
      await connection.close();
      return { status: 'restored' };
    },
  };
}
