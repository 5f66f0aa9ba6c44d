import type { Rectangle } from 'electron';
import Store from 'electron-store';
import type { Connection } from '@shared/bridge';
import type { UserInfo } from '@shared/contract/session';
import type { DocumentKind, PrintPreference } from '@shared/printing';

interface Stored {
  connection: Connection;
  window?: { bounds: Rectangle; isMaximized: boolean };
  printing: Partial<Record<DocumentKind, PrintPreference>>;
  'Access-Token'?: { ciphertext: string; expiresAt: number };
  'User-Info'?: UserInfo;
}

export const store = new Store<Stored>({
  defaults: { connection: { mode: 'unset' }, printing: {} },
  // Nothing in it is irreplaceable, and a damaged file must not keep the desk from opening.
  clearInvalidConfig: true,
  configFileMode: 0o600,
});
