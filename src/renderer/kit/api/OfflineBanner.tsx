import { Alert } from 'antd';
import { useEffect, type ReactNode } from 'react';
import { setup } from '@shared/admin';
import { describeFailure, OFFLINE } from '@base/failure';
import { bridge } from '@base/host/bridge';
import { isWorkingOffline, useOfflineStatus } from '@base/host/use-offline-status';
import { api, connectivity, EVERYTHING } from '@base/store/api';
import { useAppDispatch, useAppSelector } from '@base/store/store';

const RETRY_MS = 2000;

/** Shown from the first call that finds no server until the server answers again. */
export function OfflineBanner(): ReactNode {
  const isOffline = useAppSelector((state) => state.connectivity.isOffline);
  const hasCopy = isWorkingOffline(useOfflineStatus());
  const dispatch = useAppDispatch();

  useEffect(() => {
    if (!isOffline) return undefined;
    let isWatching = true;
    async function waitForServer(): Promise<void> {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      const reply = await bridge.request({ path: setup.health.path, input: {} });
      if (!isWatching) return;
      if (describeFailure(reply)?.kind === 'offline') return void waitForServer();
      dispatch(connectivity.actions.changed(false));
      dispatch(api.util.invalidateTags([EVERYTHING]));
    }
    void waitForServer();
    return () => void (isWatching = false);
  }, [dispatch, isOffline]);

  const title = `${OFFLINE}，正在自动重连。已填写的内容不会丢失。`;
  // A desk that works from its copy says so itself.
  return (
    isOffline &&
    !hasCopy && <Alert className="offline-banner" type="error" showIcon title={title} />
  );
}
