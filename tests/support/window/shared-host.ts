import { rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openSqlite, sqliteFileIn } from '@server/platform';
import type { Desk } from './desk';
import { expect } from './fixtures';

/** Makes the demo's records the app's own data, since the demo itself cannot be shared. */
export async function adoptDemo(home: string, demoDir: string, settings = {}) {
  const dataDir = join(home, 'data');
  await rename(demoDir, dataDir);
  const { db } = openSqlite(sqliteFileIn(dataDir));
  await db.deleteFrom('setting').where('name', '=', 'demo').execute();
  await db.destroy();
  const config = { connection: { mode: 'local' }, ...settings };
  await writeFile(join(home, 'config.json'), JSON.stringify(config));
}

/** Real data asks this of its owner first. */
async function keepRecoveryCode(desk: Desk) {
  await desk.button('打印或保存').click();
  await desk.savePdf('恢复码.pdf');
  await desk.button('下一步').click();
  await desk.button('以后再选').click();
}

/** Without the demo's buttons. */
export async function typeLogin(desk: Desk, username: string) {
  await desk.fill({ 账号: username, 密码: 'demo123456' });
  await desk.button('登录').click();
  if (username === 'admin') await keepRecoveryCode(desk);
  await expect(desk.page.getByText('欢迎使用校区前台')).toBeVisible();
}

/** Switches sharing on, and gives the join code. */
export async function share(host: Desk, port: number) {
  await typeLogin(host, 'admin');
  await host.open('局域网共享');
  await host.screen.getByRole('spinbutton').fill(String(port));
  await host.screen.getByRole('switch').click();
  return host.screen.getByText(/^(\w{4}-){3}\w{4}$/).innerText();
}
