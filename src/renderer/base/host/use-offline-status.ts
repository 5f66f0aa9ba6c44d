import { useSyncExternalStore } from 'react';
import type { OfflineStatus } from '@shared/host/offline';
import { bridge } from './bridge';

let status: OfflineStatus | null = null;

function subscribe(listener: () => void): () => void {
  function take(latest: OfflineStatus | null): void {
    status = latest;
    listener();
  }
  void bridge.getOfflineStatus().then(take);
  return bridge.subscribe('offlineChanged', take);
}

/** Null in a browser, and until the host has said. */
export const useOfflineStatus = (): OfflineStatus | null =>
  useSyncExternalStore(subscribe, () => status);

export const isWorkingOffline = (
  latest: OfflineStatus | null,
): latest is OfflineStatus & { copyTime: string } => Boolean(latest?.isAway && latest.copyTime);
