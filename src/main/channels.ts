import { app, shell } from 'electron';
import { endpointAt } from '@shared/contract';
import type { ServerConnection } from './connection';
import type { ChannelHandlers } from './ipc';
import { log } from './log';
import type { MainWindow } from './main-window';
import { listPrinters, print, savePdf } from './printing';
import { signOn } from './sign-on';
import { store } from './store';
import type { TokenVault } from './vault';

export function channelHandlers(
  window: MainWindow,
  connection: ServerConnection,
  vault: TokenVault,
): ChannelHandlers {
  return {
    getConnection: () => connection.current,
    connect: (wanted) => connection.connect(wanted),
    getSignedInUser: () => vault.user(),
    request: ({ path, input }) => connection.request(endpointAt(path), input),
    signOn: (addresses) => signOn(window.native, addresses),

    listPrinters: () => listPrinters(window.native),
    getPrintPreference: (kind) => store.get('printing')[kind] ?? null,
    setPrintPreference: ({ kind, preference }) =>
      store.set('printing', { ...store.get('printing'), [kind]: preference }),
    print: ({ job, preference }) => print(window.native, job, preference),
    savePdf: (job) => savePdf(window.native, job),

    openExternal: (url) => shell.openExternal(url),
    setUnsaved(hasUnsavedInput) {
      window.hasUnsavedInput = hasUnsavedInput;
    },
    quit() {
      window.hasUnsavedInput = false;
      app.quit();
    },
    takeIncidents: () => window.takeIncidents(),
    logError: (text) => log.error('In the page:', text),
  };
}
