// Other desks may depend on this one's server, so nothing stops it or lets it sleep behind their backs.
import { app, BrowserWindow, dialog, powerSaveBlocker } from 'electron';
import { NOT_SHARING, type SharingState } from '@shared/host/embedded';

const CONSEQUENCES = {
  quit: { verb: '退出', detail: '退出后他们无法继续工作，直到这台电脑重新打开程序。' },
  update: { verb: '更新', detail: '更新期间他们无法工作，完成后会自动重新连接。' },
  leave: { verb: '更换', detail: '更换数据来源后他们无法继续工作，直到这台电脑换回来。' },
};
// An update goes on to quit, and a quit may pause over unsaved input; neither asks twice.
const CONSENT_MS = 60_000;

let sharing = NOT_SHARING;
let blockerId: number | undefined;
let consentEndsAt = 0;
let asking: Promise<boolean> | undefined;

export const isSharing = (): boolean => sharing.isOn;

export function followSharing(state: SharingState): void {
  sharing = state;
  if (state.deskCount > 0) {
    blockerId ??= powerSaveBlocker.start('prevent-app-suspension');
  } else if (blockerId !== undefined) {
    powerSaveBlocker.stop(blockerId);
    blockerId = undefined;
  }
}

const mustAsk = (): boolean => sharing.deskCount > 0 && Date.now() > consentEndsAt;

async function ask(action: keyof typeof CONSEQUENCES): Promise<boolean> {
  const { verb, detail } = CONSEQUENCES[action];
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: `还有 ${sharing.deskCount} 台设备正在使用这台电脑上的数据`,
    detail,
    buttons: ['取消', `仍然${verb}`],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  if (response === 1) consentEndsAt = Date.now() + CONSENT_MS;
  return response === 1;
}

/** True at once if no other desk is connected; otherwise the user decides. */
export function mayStopServer(action: 'quit' | 'update' | 'leave'): Promise<boolean> {
  if (!mustAsk()) return Promise.resolve(true);
  return (asking ??= ask(action).finally(() => (asking = undefined)));
}

/** Call before anything else listens for `before-quit`, so that it can see the quit was held. */
export function guardQuitting(): void {
  app.on('before-quit', (event) => {
    // With the window gone, there is no app left to go back to.
    if (!mustAsk() || BrowserWindow.getAllWindows().length === 0) return;
    event.preventDefault();
    void mayStopServer('quit').then((isAgreed) => isAgreed && app.quit());
  });
}
