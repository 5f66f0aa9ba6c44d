import { app } from 'electron';
import { trustSystemCertificates } from '@shared/node/system-certificates';
import { Alerts } from './alerts/alerts';
import { channelHandlers } from './channels';
import { ServerConnection } from './connection/connection';
import { Uploads } from './files/uploads';
import { serveChannels } from './ipc';
import { log } from './log';
import { TokenVault } from './login/vault';
import { openOfflineDesk } from './offline/open-offline-desk';
import { firstConnection } from './store';
import { Updates } from './updates/updates';
import { MainWindow } from './window/main-window';
import { installMenus } from './window/menus';
import { servePages } from './window/pages';
import { wasStartedAtLogin } from './window/start-at-login';

export async function openDesk(): Promise<void> {
  log.info(`Campus Desk ${app.getVersion()} on Electron ${process.versions.electron}`);
  const vault = new TokenVault();
  await vault.restore();

  // With nobody signed in, a desk hidden in the tray would hear nothing and nobody would know.
  const window = new MainWindow({ isShown: !wasStartedAtLogin() || !vault.user() });
  const connection = new ServerConnection(vault, () => window.report('serverRestarted'));
  // Not awaited: the server starts while the page loads, and the page asks how it went.
  void connection.connect(firstConnection());

  servePages(connection);
  const offline = await openOfflineDesk(window, connection, vault);
  const alerts = new Alerts(window, connection, vault, () => offline.keeper.noteChange());
  const uploads = new Uploads(window, connection, vault);
  serveChannels(channelHandlers({ window, connection, vault, alerts, uploads, offline }));
  const updates = new Updates(window);
  installMenus(window, updates);
  window.load();
  // While the page starts, and before it can ask for anything.
  trustSystemCertificates();
  updates.watch();

  app.on('second-instance', () => window.show());
  app.on('activate', () => window.show());
  app.once('will-quit', (event) => {
    event.preventDefault();
    alerts.stop();
    uploads.stop();
    void connection.close().finally(() => setImmediate(() => updates.finishQuitting()));
  });
}
