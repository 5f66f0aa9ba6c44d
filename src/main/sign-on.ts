import type { BrowserWindow } from 'electron';
import type { Channels } from '@shared/bridge';

export function signOn(
  _parent: BrowserWindow,
  _addresses: Parameters<Channels['signOn']>[0],
): ReturnType<Channels['signOn']> {
  return Promise.resolve({ status: 'cancelled' });
}
