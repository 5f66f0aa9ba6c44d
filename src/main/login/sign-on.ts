import { BrowserWindow, session } from 'electron';
import type { Channels } from '@shared/host/bridge';
import { allowBrowsing } from '../window/security';

type Addresses = Parameters<Channels['signOn']>[0];
type Outcome = Awaited<ReturnType<Channels['signOn']>>;

// Without `persist:` it lives in memory, and it knows nothing of the app's own pages or login.
const PARTITION = 'sign-on';
const TITLE = '统一身份认证';
const ABORTED = -3;

let current: BrowserWindow | undefined;

function ticketIn(address: string, service: string): string | null {
  const [url, expected] = [new URL(address), new URL(service)];
  const isService = url.origin === expected.origin && url.pathname === expected.pathname;
  return isService ? url.searchParams.get('ticket') : null;
}

function openWindow(parent: BrowserWindow): BrowserWindow {
  const window = new BrowserWindow({
    parent,
    width: 900,
    height: 640,
    title: TITLE,
    webPreferences: { partition: PARTITION, sandbox: true, contextIsolation: true },
  });
  window.removeMenu();
  allowBrowsing(window.webContents);
  // There is no address bar, so the title says whose page is asking for the password.
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('did-navigate', (_event, url) =>
    window.setTitle(`${TITLE} · ${new URL(url).host}`),
  );
  return window;
}

/** Shows the CAS login page until it sends its visitor back to `service` with a ticket. */
export async function signOn(
  parent: BrowserWindow,
  { loginUrl, service }: Addresses,
): Promise<Outcome> {
  const ownSession = session.fromPartition(PARTITION);
  // On a shared desk, the last person's cookie would sign the next one in as them.
  await Promise.all([ownSession.clearStorageData(), ownSession.clearAuthCache()]);
  current?.destroy();
  const window = (current = openWindow(parent));

  const outcome = await new Promise<Outcome>((resolve) => {
    ownSession.webRequest.onBeforeRequest(({ url }, proceed) => {
      const ticket = ticketIn(url, service);
      proceed({ cancel: Boolean(ticket) });
      if (ticket) resolve({ status: 'ticket', ticket });
    });
    window.on('closed', () => resolve({ status: 'cancelled' }));
    window.webContents.on('did-fail-load', (_event, code, _text, _url, isMainFrame) => {
      if (isMainFrame && code !== ABORTED)
        resolve({ status: 'failed', reason: '打不开统一身份认证的页面，请检查网络或联系管理员' });
    });
    // A failure to load is reported by the event above.
    window.loadURL(loginUrl).catch(() => undefined);
  });
  if (!window.isDestroyed()) window.destroy();
  if (current === window) current = undefined;
  return outcome;
}
