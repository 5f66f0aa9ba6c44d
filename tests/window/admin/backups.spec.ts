import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Desk } from '../../support/window/desk';
import { foundOrganisation } from '../../support/window/first-day';
import { expect, test } from '../../support/window/fixtures';

const NEW_PASSWORD = 'remembered-1';

const answerFolderDialog = (desk: Desk, folder: string) =>
  desk.app.evaluate(({ dialog }, picked) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [picked] });
  }, folder);

test('set-up backs up to a drive; the screen restores; the recovery code gets a new computer going', async ({
  launch,
  home,
}) => {
  const [drive, newComputer] = [join(home, '移动硬盘'), join(home, '新电脑')];
  await Promise.all([mkdir(drive), mkdir(newComputer)]);
  const desk = await launch();
  const code = await foundOrganisation(desk);
  await answerFolderDialog(desk, drive);
  await desk.button('选择…').click();
  await expect(desk.field('文件夹')).toHaveValue(drive);
  await desk.button('备份并进入').click();
  await desk.open('备份与恢复');
  await expect(desk.rows.first()).toHaveText(/手动.*第一个位置、第二个位置是/);

  await desk.button('恢复').first().click();
  await expect(desk.dialog).toContainText('此后录入的都会撤销：收款 0.00 元');
  await desk.fill({ '输入“恢复”二字以确认': '恢复' });
  await desk.button('恢复', desk.dialog).click();
  await expect(desk.page.getByText('数据已从备份恢复')).toBeVisible({ timeout: 60_000 });
  await expect(desk.toast('身份认证失败')).toHaveCount(0);
  await desk.quit();

  const next = await launch({ home: newComputer });
  await next.page.getByRole('button', { name: '建立新机构' }).click();
  await next.button('从备份恢复').click();
  await answerFolderDialog(next, drive);
  await next.button('选择其他文件夹').click();
  await next.button('恢复').click();
  await expect(next.dialog).toContainText('请输入备份时的恢复码');
  await next.fill({ 恢复码: code });
  await next.button('恢复').click();

  // The login page comes only once the restore is done.
  await next.page.getByRole('link', { name: '忘记密码' }).click({ timeout: 60_000 });
  await next.page.getByRole('link', { name: '用恢复码重置' }).click();
  await next.fill({ 恢复码: code, 管理员账号: 'zhou', 新密码: NEW_PASSWORD });
  await next.page.getByLabel(/^确认/).fill(NEW_PASSWORD);
  await next.button('重置密码').click();
  await expect(next.page.getByText('新密码已生效')).toBeVisible();
});
