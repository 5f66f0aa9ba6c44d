import { contextBridge, ipcRenderer } from 'electron';
import { channelInputs, type Bridge } from '@shared/bridge';

const calls = Object.keys(channelInputs).map((channel): [string, unknown] => [
  channel,
  (input: unknown): Promise<unknown> => ipcRenderer.invoke(channel, input),
]);

const subscribe: Bridge['subscribe'] = (event, listener) => {
  // The listener must not receive Electron's event object, which leads back to ipcRenderer.
  const forward = (_event: unknown, detail: Parameters<typeof listener>[0]): void =>
    listener(detail);
  ipcRenderer.on(event, forward);
  return () => void ipcRenderer.off(event, forward);
};

contextBridge.exposeInMainWorld('desktopBridge', { ...Object.fromEntries(calls), subscribe });
