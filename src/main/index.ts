import { app, dialog } from 'electron';
import { channelHandlers } from './channels';
import { ServerConnection } from './connection';
import { serveChannels } from './ipc';
import { log, logFolder } from './log';
import { MainWindow } from './main-window';
import { installMenus } from './menus';
import { registerAppScheme, servePages } from './pages';
import { lockDownWebContents } from './security';
import { isDemoLaunch } from './store';
import { TokenVault } from './vault';

async function openDesk(): Promise<void> {
  log.info(`Campus Desk ${app.getVersion()} on Electron ${process.versions.electron}`);
  servePages();
  const vault = new TokenVault();
  await vault.restore();

  const window = new MainWindow();
  const connection = new ServerConnection(vault, () => window.report('serverRestarted'));
  // Not awaited: the server starts while the page loads, and the page asks how it went.
  void connection.connect(isDemoLaunch ? { mode: 'demo' } : connection.current);

  serveChannels(channelHandlers(window, connection, vault));
  installMenus(window);
  window.load();

  app.on('second-instance', () => window.show());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void connection.close().finally(() => setImmediate(() => app.quit()));
  });
}

if (app.requestSingleInstanceLock()) {
  log.errorHandler.startCatching({ showDialog: false });
  app.commandLine.appendSwitch('lang', 'zh-CN');
  registerAppScheme();
  lockDownWebContents();
  app
    .whenReady()
    .then(openDesk)
    .catch((error: unknown) => {
      log.error('The app could not start', error);
      dialog.showErrorBox('校区前台无法启动', `请把这个文件夹里的日志交给管理员：${logFolder()}`);
      app.exit(1);
    });
} else {
  app.quit();
}
