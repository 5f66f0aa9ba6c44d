// The entry point. It imports little, so that the server can start while the rest is loading.
import { app, dialog, protocol } from 'electron';
import { keepCompiledCode } from './compiled-code';
import { EmbeddedServer } from './connection/embedded-server';
import { log, logFolder } from './log';
import { firstConnection } from './store';
import { lockDownWebContents } from './window/security';
import { guardQuitting } from './window/stop-guard';

async function start(): Promise<void> {
  const forgetful = app.commandLine.getSwitchValue('reset-password');
  if (forgetful) await (await import('./connection/reset-password')).resetPassword(forgetful);
  const { mode } = firstConnection();
  if (mode === 'local' || mode === 'demo') EmbeddedServer.startEarly(mode);
  const { openDesk } = await import('./open-desk');
  await openDesk();
}

if (app.requestSingleInstanceLock()) {
  log.errorHandler.startCatching({ showDialog: false });
  app.commandLine.appendSwitch('lang', 'zh-CN');
  // The page and the server would each keep tens of megabytes ready for short-lived objects.
  if (!app.commandLine.hasSwitch('js-flags'))
    app.commandLine.appendSwitch('js-flags', '--max-semi-space-size=4');
  // Windows shows notifications only under the id of the installer's shortcut.
  if (process.platform === 'win32') app.setAppUserModelId('org.campusdesk.app');
  protocol.registerSchemesAsPrivileged([
    { scheme: 'app', privileges: { standard: true, secure: true, codeCache: true, stream: true } },
  ]);
  if (app.isPackaged) keepCompiledCode();
  lockDownWebContents();
  guardQuitting();
  app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      log.error('The app could not start', error);
      dialog.showErrorBox('校区前台无法启动', `请把这个文件夹里的日志交给管理员：${logFolder()}`);
      app.exit(1);
    });
} else {
  app.quit();
}
