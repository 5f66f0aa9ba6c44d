import { hostname } from 'node:os';
import { join } from 'node:path';
import { app } from 'electron';
import type { ServerConnection } from '../connection/connection';
import { log } from '../log';
import { decrypt, encrypt, hasRealKeyring } from '../login/keyring';
import type { TokenVault } from '../login/vault';
import { isDemoLaunch } from '../store';
import type { MainWindow } from '../window/main-window';
import { Keeper } from './keeper';
import { OfflineDesk } from './offline-desk';
import { Shelf } from './shelf';

const ROUND_MS = { usual: 10_000, away: 2000 };

export interface Offline {
  keeper: Keeper;
  desk: OfflineDesk;
}

export async function openOfflineDesk(
  window: MainWindow,
  connection: ServerConnection,
  vault: TokenVault,
): Promise<Offline> {
  const folder = join(app.getPath('userData'), isDemoLaunch ? 'demo-offline' : 'offline');
  const onError = (error: unknown): void => log.error('Offline work:', error);
  let timer: NodeJS.Timeout | undefined;
  const line = { request: connection.request, user: () => vault.user(), onError };
  const keeper = new Keeper({
    ...line,
    shelf: new Shelf(folder, { hasRealKeyring, encrypt, decrypt }),
    clock: Date.now,
    deskName: hostname().slice(0, 64),
    isRemote: () => connection.current.mode === 'remote',
    onStatus(status) {
      window.send('offlineChanged', status);
      planRound();
    },
    onDelivered: (delivered) => window.send('offlineDelivered', delivered),
  });

  function planRound(): void {
    clearTimeout(timer);
    const waitMs = ROUND_MS[keeper.status.isAway ? 'away' : 'usual'];
    timer = setTimeout(() => void keeper.catchUp().then(planRound), waitMs);
  }

  await keeper.restore().catch(onError);
  vault.onChange(() => void keeper.followLogin().catch(onError));
  void keeper.catchUp().then(planRound);
  return { keeper, desk: new OfflineDesk(keeper, line) };
}
