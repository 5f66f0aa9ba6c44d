import { app, shell } from 'electron';
import type { DeskSettings } from '@shared/bridge';
import { endpointAt } from '@shared/contract';
import type { Alerts } from './alerts';
import type { ServerConnection } from './connection';
import type { ChannelHandlers } from './ipc';
import { log, logFolder } from './log';
import type { MainWindow } from './main-window';
import { notify } from './notify';
import { listPrinters, print, savePdf } from './printing';
import { signOn } from './sign-on';
import { setStartsAtLogin, startsAtLogin } from './start-at-login';
import { store } from './store';
import type { TokenVault } from './vault';

interface Desk {
  window: MainWindow;
  connection: ServerConnection;
  vault: TokenVault;
  alerts: Alerts;
}

const deskSettings = (): DeskSettings => ({
  startsAtLogin: startsAtLogin(),
  staysInTray: store.get('staysInTray'),
});

export function channelHandlers({ window, connection, vault, alerts }: Desk): ChannelHandlers {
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

    getDeskSettings: deskSettings,
    setDeskSettings(wanted) {
      store.set('staysInTray', wanted.staysInTray);
      if (wanted.startsAtLogin !== startsAtLogin()) setStartsAtLogin(wanted.startsAtLogin);
      return deskSettings();
    },
    describeHost: () => ({
      version: app.getVersion(),
      runtime: `Electron ${process.versions.electron}，${process.platform} ${process.getSystemVersion()}`,
      isPushOpen: alerts.isPushOpen,
      logFolder: logFolder(),
    }),
    testAlert: () =>
      notify({
        title: '测试提醒',
        body: '看到这条通知，说明公告提醒可以正常显示。',
        onClick: () => window.show(),
      }),
    openLogFolder: () => void shell.openPath(logFolder()),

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
