import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';

const closeWindow = (desk: Desk) =>
  desk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());
const isShown = (desk: Desk) =>
  desk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.isVisible());
const bell = (desk: Desk) => desk.page.getByRole('button', { name: /^消息：/ });

async function release(admin: ApiUser, titile: string) {
  const { id } = await admin.call(contract.announcements.add, {
    titile,
    msgContent: '<p>请提前通知家长</p>',
    msgType: 'ALL',
  });
  await admin.call(contract.announcements.release, { id });
}

test('a release reaches a desk in the tray, and its notification opens it; so does the end of the login', async ({
  launch,
  server,
  notifications,
}) => {
  const admin = await ApiUser.signedIn(server.url, 'admin');
  const desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('desk2');
  await closeWindow(desk);
  await expect.poll(notifications.titles).toContain('校区前台仍在运行');
  expect(await isShown(desk)).toBe(false);
  await expect.poll(() => (notifications.dismissAll(), notifications.shownCount())).toBe(0);

  await release(admin, '明天<停课>一天');
  await expect.poll(notifications.titles).toContain('明天<停课>一天');
  await expect.poll(notifications.shownCount).toBe(1);
  expect(await isShown(desk)).toBe(false);
  notifications.clickFirst();
  await expect(desk.dialog).toContainText('请提前通知家长');
  expect(await isShown(desk)).toBe(true);
  await expect(bell(desk)).toHaveAccessibleName('消息：2 条未读');

  await desk.button('关闭', desk.dialog).click();
  await closeWindow(desk);
  const [clerk] = (await admin.call(contract.users.list, { username: 'desk2' })).records;
  await admin.call(contract.users.freeze, { ids: clerk!.id, status: 2 });
  await expect.poll(notifications.titles).toContain('登录已失效');
  await desk.app.evaluate(({ app }) => app.emit('activate'));
  await desk.button('重新登录').click();
  await expect(desk.button('登录')).toBeVisible();
});

test('what was released while the app was off alerts once, even when it starts hidden', async ({
  launch,
  server,
  notifications,
  home,
}) => {
  const admin = await ApiUser.signedIn(server.url, 'admin');
  const first = await launch({ env: { XDG_CONFIG_HOME: home } });
  await first.connectTo(server.url);
  await first.signInAs('desk2');
  await first.button('界面设置').click();
  await first.page.getByRole('switch', { name: '开机自动启动' }).click();
  await expect.poll(() => existsSync(join(home, 'autostart', 'campus-desk.desktop'))).toBe(true);
  await first.quit();

  await release(admin, '昨晚的通知');
  const second = await launch({ flags: ['--hidden'] });
  await expect.poll(notifications.titles).toContain('昨晚的通知');
  await release(admin, '今早的通知');
  await expect.poll(notifications.titles).toContain('今早的通知');
  expect(notifications.titles()).toEqual([
    '建档时请确认监护人同意',
    '离开座位请锁屏',
    '昨晚的通知',
    '今早的通知',
  ]);
  expect(await isShown(second)).toBe(false);
});

test('the diagnostics page finds the server and the push, and raises a test alert', async ({
  desk,
  notifications,
}) => {
  await desk.signInAs('teacher1');
  await desk.accountMenu('诊断');
  await expect(desk.screen).toContainText(/响应 \d+ 毫秒/);
  await expect(desk.screen).toContainText('已连接');
  await desk.button('发一条测试提醒').click();
  await expect.poll(notifications.titles).toContain('测试提醒');
  await desk.button('打印测试页').click();
  expect((await desk.savePdf('test.pdf')).text).toContain('正好5厘米');
});
