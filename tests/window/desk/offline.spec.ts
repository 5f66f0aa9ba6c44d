import { contract } from '@shared/boot';
import { startProxy } from '../../support/outside/proxy';
import { lessonNow } from '../../support/scenes/lesson-now';
import { ApiUser, DEMO_PASSWORD } from '../../support/servers/api-user';
import { expect, runServer, test } from '../../support/window/fixtures';

test('with the server stopped the desk goes on, is killed, and later hands each thing in once', async ({
  launch,
  server,
  demoDir,
}) => {
  const manager = await ApiUser.signedIn(server.url, 'manager1');
  const { ids } = await lessonNow(manager);
  let desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('desk1');
  await desk.open('签到与接送');
  await expect
    .poll(() => desk.page.evaluate('desktopBridge.getOfflineStatus()'))
    .toMatchObject({ copyTime: expect.any(String) });
  await server.stop();

  const scan = async (keyword: string, outcome: string) => {
    await desk.field('签到').fill(keyword);
    await desk.page.keyboard.press('Enter');
    await expect(desk.screen.locator('.door-outcome')).toContainText(outcome);
  };
  await scan('闻人远', '闻人远 已签到');
  await expect(desk.page.getByText(/现在用的是本机.*的副本/)).toBeVisible();
  await desk.page.keyboard.press('Control+K');
  await desk.fill({ 查找学员: 'oys' });
  await desk.button('收款', desk.dialog.getByRole('region', { name: '欧阳朔' })).click();
  await expect(desk.field('实收金额')).not.toHaveValue('');
  await desk.fill({ 实收金额: '260' });
  await expect(desk.dialog).toContainText('记为欠费');
  await desk.button('收款并开临时收据').click();
  await expect(desk.dialog).toContainText('打印临时收据');
  expect((await desk.savePdf('临时收据.pdf')).text).toMatch(
    /临时收据编号:LS\w+-001.*欧阳朔.*260\.00/,
  );
  await desk.kill();

  desk = await launch();
  await expect(desk.page.getByText('2 条离线记录还没上传，其中收款 260.00 元')).toBeVisible();
  await desk.accountMenu('锁屏或换人');
  await desk.fill({ 密码: DEMO_PASSWORD });
  await desk.button('解锁').click();
  await desk.open('签到与接送');
  await scan('欧阳望', '还没有签到');
  await desk.button('1 签到').click();
  await expect(desk.screen.locator('.board-lesson', { hasText: '签到班' })).toContainText('已到 2');

  const again = await runServer(demoDir, ['--demo'], new URL(server.url).port);
  process.once('exit', () => void again.stop());
  await expect(desk.toast('3 条离线记录已上传入账')).toBeVisible();
  await desk.open('离线记录');
  await expect(desk.rows.filter({ hasText: '已入账' })).toHaveCount(3);
  const charges = [];
  for (const studentId of ids)
    charges.push(...(await manager.call(contract.charges.list, { studentId })).records);
  expect(charges.map((one) => [one.pastLessonNumber, one.practicalAmount])).toEqual([
    [0, 360],
    [1, 100],
    [1, 100],
  ]);
  await again.stop();
});

test('without a keyring there is no copy, and a lost answer does not stop the next child', async ({
  launch,
  server,
}) => {
  await lessonNow(await ApiUser.signedIn(server.url, 'manager1'));
  const [desk, proxy] = [await launch({ hasKeyring: false }), await startProxy(server.url)];
  const outcome = desk.screen.locator('.door-outcome');
  await desk.connectTo(proxy.url);
  await desk.signInAs('desk1');
  await desk.open('签到与接送');
  await desk.field('签到').fill('闻人远');
  proxy.interfere = ({ url }) => (url.pathname === contract.checkIn.add.path ? 'drop' : undefined);
  await desk.page.keyboard.press('Enter');
  await expect(outcome).toContainText('闻人远没有签到');

  proxy.interfere = () => undefined;
  await desk.field('签到').fill('欧阳望');
  await desk.page.keyboard.press('Enter');
  await expect(desk.screen.locator('.visitor')).toHaveCount(2);
  await desk.button('1 签到').click();
  await expect(outcome).toContainText('欧阳望 已签到');

  proxy.isDown = true;
  await desk.open('班级管理');
  await expect(desk.page.getByText('不能保存离线副本')).toBeVisible();
});
