import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import { PRODUCT_NAME } from '@shared/platform';

const HIDDEN = 'hidden';
const isLinux = process.platform === 'linux';

// From a checkout, the executable is bare Electron and has to be told where the app is.
const launchArgs = (): string[] => [...(app.isPackaged ? [] : [app.getAppPath()]), `--${HIDDEN}`];

/** Electron has no call for Linux, whose desktops read this file. */
const autostartFile = (): string =>
  join(app.getPath('appData'), 'autostart', 'campus-desk.desktop');

const quoted = (word: string): string =>
  `"${word
    .replace(/["`$\\]/g, '\\$&')
    .replaceAll('\\', '\\\\')
    .replaceAll('%', '%%')}"`;

export function wasStartedAtLogin(): boolean {
  const byMac = process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin;
  return byMac || app.commandLine.hasSwitch(HIDDEN);
}

export function startsAtLogin(): boolean {
  return isLinux
    ? existsSync(autostartFile())
    : app.getLoginItemSettings({ args: launchArgs() }).openAtLogin;
}

export function setStartsAtLogin(openAtLogin: boolean): void {
  if (!isLinux) return app.setLoginItemSettings({ openAtLogin, args: launchArgs() });
  const file = autostartFile();
  if (!openAtLogin) return rmSync(file, { force: true });
  // An AppImage's executable is on a mount that ends when the app does.
  const program = process.env['APPIMAGE'] ?? process.execPath;
  const exec = [program, ...launchArgs()].map(quoted).join(' ');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `[Desktop Entry]\nType=Application\nName=${PRODUCT_NAME}\nExec=${exec}\n`);
}
