import { app, type Rectangle } from 'electron';
import Store from 'electron-store';
import type { UserInfo } from '@shared/platform';
import type { AlertMark } from '@shared/admin';
import type { Connection } from '@shared/host/bridge';
import type { DocumentKind, PrintPreference } from '@shared/host/printing';

interface Stored {
  connection: Connection;
  window?: { bounds: Rectangle; isMaximized: boolean };
  printing: Partial<Record<DocumentKind, PrintPreference>>;
  staysInTray: boolean;
  hasExplainedTray?: boolean;
  /** By user: how far their alerts have come, so that none is raised twice. */
  alerted: Record<string, AlertMark>;
  /** Likewise for families' requests: the latest one's id. */
  alertedRequests: Record<string, string>;
  /** By user and server: their unfinished video uploads. */
  uploads: Record<string, unknown>;
  'Access-Token'?: { ciphertext: string; expiresAt: number };
  'User-Info'?: UserInfo;
}

export const isDemoLaunch = app.commandLine.hasSwitch('demo');

export const store = new Store<Stored>({
  // A look at the demo must not cost a desk its own server and login.
  name: isDemoLaunch ? 'demo-config' : 'config',
  defaults: {
    connection: { mode: 'unset' },
    printing: {},
    staysInTray: true,
    alerted: {},
    alertedRequests: {},
    uploads: {},
  },
  // Nothing in it is irreplaceable, and a damaged file must not keep the desk from opening.
  clearInvalidConfig: true,
  configFileMode: 0o600,
});

export const firstConnection = (): Connection =>
  isDemoLaunch ? { mode: 'demo' } : store.get('connection');
