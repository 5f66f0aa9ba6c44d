import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { samplePng } from '../../support/files/sample-files';
import { freePort } from '../../support/servers/ports';
import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';
import { adoptDemo, share, typeLogin } from '../../support/window/shared-host';

// Only Linux has a whole loopback network to move in.
const NEW_ADDRESS = process.platform === 'linux' ? '127.0.0.2' : '127.0.0.1';
const hostAt = (address: string) => ({
  env: { CAMPUS_DESK_SHARE_ADDRESS: address },
});

/** Asks to quit, presses a button of the native warning, and gives what the warning said. */
const quitAndPress = ({ app }: Desk, button: string) =>
  app.evaluate(
    ({ app: electron, dialog }, label) =>
      new Promise<string>((resolve) => {
        const press = async ({ message, buttons }: { message: string; buttons: string[] }) => {
          resolve(message);
          await new Promise((answered) => setImmediate(answered));
          return { response: buttons.indexOf(label) };
        };
        Object.assign(dialog, { showMessageBox: press });
        electron.quit();
      }),
    button,
  );

const isKeptAwake = ({ app }: Desk) =>
  app.evaluate(({ powerSaveBlocker }) => [0, 1, 2].some((id) => powerSaveBlocker.isStarted(id)));

test('a second desk joins a host, sees its changes, and follows it to a new address', async ({
  launch,
  home,
  demoDir,
}) => {
  const [port, deskHome] = [await freePort(), join(home, '二号台')];
  await mkdir(deskHome);
  // Closing its window would then quit it, were it not sharing.
  await adoptDemo(home, demoDir, { staysInTray: false });
  const [host, desk] = [await launch(hostAt('127.0.0.1')), await launch({ home: deskHome })];
  const joinCode = await share(host, port);
  expect(await isKeptAwake(host)).toBe(false);

  await desk.page.getByRole('button', { name: '加入主机' }).click();
  await desk.fill({ 主机地址: `127.0.0.1:${port}`, 加入码: '0000 0000 0000 0000' });
  await desk.button('加入').click();
  await expect(desk.page.getByRole('alert')).toContainText('加入码与这个地址上的电脑不符');
  await desk.fill({ 加入码: joinCode.toLowerCase() });
  await desk.button('加入').click();
  await typeLogin(desk, 'desk1');
  await expect(host.rows).toHaveText([/前台程序/]);
  expect(await isKeptAwake(host)).toBe(true);

  await host.open('学员管理');
  await host.search('沈迁迁');
  await expect(host.rows).toHaveCount(0);
  await desk.open('学员管理');
  await desk.button('新增学员').click();
  await desk.fill({ 学员姓名: '沈迁迁', 联系电话: '13700000001' });
  await desk.save();
  await expect(host.rows).toHaveText([/沈迁迁/]);

  expect(await quitAndPress(host, '取消')).toBe('还有 1 台设备正在使用这台电脑上的数据');
  await host.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close());
  await desk.rows.getByRole('link', { name: '沈迁迁' }).click();
  await desk.page.getByRole('tab', { name: '附件' }).click();
  await desk.button('添加附件').click();
  await writeFile(join(home, '照片.png'), samplePng());
  await desk.dialog.locator('input[type=file]').setInputFiles(join(home, '照片.png'));
  await expect(desk.button('移除')).toBeVisible();
  await desk.save();
  await expect(desk.rows.getByRole('img', { name: '照片.png' })).toHaveJSProperty(
    'naturalWidth',
    200,
  );

  await Promise.all([host.app.waitForEvent('close'), quitAndPress(host, '仍然退出')]);
  await launch(hostAt(NEW_ADDRESS));
  await desk.open('班级管理');
  await expect(desk.rows.first()).toBeVisible();
  await desk.signOut();
  await expect(desk.page.getByText(`https://${NEW_ADDRESS}:${port}`)).toBeVisible();
});
