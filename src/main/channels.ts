import { app, shell } from 'electron';
import { bytesOrRefusal, type Reply } from '@shared/platform';
import { endpointAt } from '@shared/boot';
import type { DeskSettings } from '@shared/host/bridge';
import type { Alerts } from './alerts/alerts';
import { notify } from './alerts/notify';
import type { ServerConnection } from './connection/connection';
import { rescueChannels } from './connection/rescue';
import { listPrinters, print, savePdf } from './files/printing';
import { openSavedFile, saveFile } from './files/save-file';
import type { Uploads } from './files/uploads';
import { buildExport, outlineWorkbook } from './files/workbooks';
import { pathOfPicked, type ChannelHandlers } from './ipc';
import { log, logFolder } from './log';
import { signOn } from './login/sign-on';
import type { TokenVault } from './login/vault';
import type { Offline } from './offline/open-offline-desk';
import { store } from './store';
import type { MainWindow } from './window/main-window';
import { setStartsAtLogin, startsAtLogin } from './window/start-at-login';

interface Desk {
  window: MainWindow;
  connection: ServerConnection;
  vault: TokenVault;
  alerts: Alerts;
  uploads: Uploads;
  offline: Offline;
}

const deskSettings = (): DeskSettings => ({
  startsAtLogin: startsAtLogin(),
  staysInTray: store.get('staysInTray'),
});

export function channelHandlers({
  window,
  connection,
  vault,
  alerts,
  uploads,
  offline,
}: Desk): ChannelHandlers {
  const fetchFile = async ({
    path,
    input,
  }: {
    path: string;
    input: Record<string, unknown>;
  }): Promise<Uint8Array | Reply> =>
    bytesOrRefusal(await connection.request(endpointAt(path), input));

  return {
    getConnection: () => connection.current,
    connect: (wanted) => connection.connect(wanted),
    getSignedInUser: () => vault.user(),
    request: ({ path, input, file }) => offline.desk.request(endpointAt(path), { ...input, file }),
    getOfflineStatus: () => offline.keeper.status,
    signOn: (addresses) => signOn(window.native, addresses),

    outlineWorkbook: ({ path, file }) => outlineWorkbook(endpointAt(path), file),
    exportWorkbook: (call) =>
      saveFile(window.native, call.name, async () => {
        const rows = await fetchFile(call);
        return rows instanceof Uint8Array ? buildExport(endpointAt(call.path), rows) : rows;
      }),
    download: (call) => saveFile(window.native, call.name, () => fetchFile(call)),
    openSavedFile: ({ fileId, inFolder }) => openSavedFile(fileId, inFolder),

    listUploads: () => uploads.statuses,
    startUpload: ({ file }) => uploads.add(pathOfPicked(file)),
    controlUpload: ({ id, action }) => uploads.control(id, action),
    ...rescueChannels(window, connection),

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
