import { BAD_SERVER_URL, readServerUrl } from '@shared/platform';
import { setup, SetupStatus } from '@shared/admin';
import { endpointAt } from '@shared/boot';
import type { Bridge, Connection, Outcome, SendEvent } from '@shared/host/bridge';
import { PrintPreference, type PrintJob } from '@shared/host/printing';
import { version } from '../../../../package.json';
import { browserFileChannels } from './browser-files';
import { BrowserLogin } from './browser-login';
import { browserUploadChannels } from './browser-uploads';
import { readStored, writeStored } from './local-storage';

const NO_DEMO = '这台服务器没有提供演示。可以另行运行 npm start -- --demo，或使用桌面版';
const ONLY_DEMO = '这台服务器只提供演示。去掉 --demo 重新启动，即可建立自己的机构';

const warnOfUnsaved = (event: Event): void => event.preventDefault();

function goTo(url: string | null | undefined, whyNot: string): Outcome<'connected'> {
  if (!url) return { status: 'failed', reason: whyNot };
  location.assign(url);
  return { status: 'connected' };
}

/** The browser's own dialog both prints and saves PDFs, and never says which, or whether it did. */
function openPrintDialog({ html }: PrintJob): Promise<void> {
  return new Promise((resolve) => {
    const frame = Object.assign(document.createElement('iframe'), { srcdoc: html });
    frame.sandbox.add('allow-same-origin', 'allow-modals');
    frame.style.cssText = 'position: fixed; visibility: hidden';
    frame.addEventListener('load', () => {
      frame.contentWindow?.addEventListener('afterprint', () => setTimeout(() => frame.remove()));
      frame.contentWindow?.print();
      resolve();
    });
    document.body.append(frame);
  });
}

/** In a browser the page belongs to one server, so changing server means going to its address. */
export function createBrowserBridge(): Bridge {
  const events = new EventTarget();
  const send: SendEvent = (event, detail) =>
    void events.dispatchEvent(new CustomEvent(event, { detail }));
  const login = new BrowserLogin(send);
  const client = login.request;
  const statusOfServer = async (): Promise<SetupStatus | undefined> =>
    SetupStatus.safeParse((await client(setup.status, {})).body?.result).data;
  const done = Promise.resolve();
  let chosen: Connection | undefined;

  return {
    async getConnection() {
      if (chosen) return chosen;
      const status = await statusOfServer();
      if (status?.demoAccounts.length) return { mode: 'demo' };
      return { mode: status?.organisationName === null ? 'unset' : 'local' };
    },
    async connect(wanted) {
      if (wanted.mode === 'remote') return goTo(readServerUrl(wanted.url), BAD_SERVER_URL);
      const status = await statusOfServer();
      const isDemo = Boolean(status?.demoAccounts.length);
      if (status && wanted.mode === (isDemo ? 'local' : 'demo')) {
        return goTo(status.companionUrl, isDemo ? ONLY_DEMO : NO_DEMO);
      }
      chosen = wanted;
      return { status: 'connected' };
    },
    getSignedInUser: () => Promise.resolve(login.user()),
    request: ({ path, input, file }) => client(endpointAt(path), { ...input, file }),
    getOfflineStatus: () => Promise.resolve(null),
    ...browserFileChannels(client),
    ...browserUploadChannels(login, send),
    signOn({ loginUrl }) {
      location.assign(loginUrl);
      return Promise.resolve({ status: 'cancelled' });
    },

    pickFolder: () => Promise.resolve(null),
    findBackups: () => Promise.resolve(null),
    restoreBackup: () => Promise.resolve({ status: 'failed', reason: '只有桌面版可以这样恢复' }),

    listPrinters: () => Promise.resolve([]),
    getPrintPreference: (kind) =>
      Promise.resolve(readStored(`print:${kind}`, PrintPreference) ?? null),
    setPrintPreference: ({ kind, preference }) =>
      Promise.resolve(writeStored(`print:${kind}`, preference)),
    print: ({ job }) => openPrintDialog(job).then(() => ({ status: 'printed' })),
    savePdf: (job) => openPrintDialog(job).then(() => ({ status: 'cancelled' })),

    openExternal: (url) => Promise.resolve(void window.open(url, '_blank', 'noopener')),
    getDeskSettings: () => Promise.resolve(null),
    setDeskSettings: () => Promise.resolve(null),
    describeHost: () =>
      Promise.resolve({
        version,
        runtime: navigator.userAgent,
        isPushOpen: login.isPushOpen,
        logFolder: null,
      }),
    testAlert: () => Promise.resolve({ status: 'failed', reason: '只有桌面版会弹出系统通知' }),
    openLogFolder: () => done,
    setUnsaved(hasUnsavedInput) {
      if (hasUnsavedInput) window.addEventListener('beforeunload', warnOfUnsaved);
      else window.removeEventListener('beforeunload', warnOfUnsaved);
      return done;
    },
    quit: () => Promise.resolve(window.close()),
    takeIncidents: () => Promise.resolve([]),
    logError: (text) => Promise.resolve(console.error(text)),
    subscribe(event, listener) {
      const forward = (sent: Event): void => listener((sent as CustomEvent<never>).detail);
      events.addEventListener(event, forward);
      return () => events.removeEventListener(event, forward);
    },
  };
}
