import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge } from '@shared/host/bridge';

/** Only a real `File` has a path, so the page can name no file that the user did not pick or drop. */
async function withFilePath(input: unknown): Promise<unknown> {
  if (typeof input !== 'object' || input === null || !('file' in input)) return input;
  const file = input.file as File | undefined;
  // One dragged out of another program may be on no disk.
  const sent = file && (webUtils.getPathForFile(file) || [file.name, await file.arrayBuffer()]);
  return { ...input, file: sent };
}

// Named by main, since the channels' schemas would bring all of zod into each load of the page.
const named = process.argv.find((arg) => arg.startsWith('--channels='));
const channels = named?.slice('--channels='.length).split(',') ?? [];

const calls = channels.map((channel): [string, unknown] => [
  channel,
  async (input: unknown): Promise<unknown> =>
    ipcRenderer.invoke(channel, await withFilePath(input)),
]);

const subscribe: Bridge['subscribe'] = (event, listener) => {
  // The listener must not receive Electron's event object, which leads back to ipcRenderer.
  const forward = (_event: unknown, detail: Parameters<typeof listener>[0]): void =>
    listener(detail);
  ipcRenderer.on(event, forward);
  return () => void ipcRenderer.off(event, forward);
};

contextBridge.exposeInMainWorld('desktopBridge', { ...Object.fromEntries(calls), subscribe });
