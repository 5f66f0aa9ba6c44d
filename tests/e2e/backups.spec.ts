import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures';

const PASSPHRASE = '一句很长的备份口令';

test('a backup goes to a chosen drive, is restored from the screen, and again over damaged data', async ({
  desk,
  launch,
  home,
  demoDir,
}) => {
  const drive = join(home, '移动硬盘');
  await mkdir(drive);
  await desk.signInAs('admin');
  await desk.open('备份与恢复');
  await desk.button('设置口令').click();
  await desk.fill({ 口令: PASSPHRASE, 确认口令: PASSPHRASE });
  await desk.save();
  await desk.app.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [folder] });
  }, drive);
  await desk.button('更改文件夹').click();
  await desk.button('选择…').click();
  await expect(desk.field('文件夹')).toHaveValue(drive);
  await desk.save();
  await expect(desk.rows).toHaveText([/手动.*是/]);

  await desk.button('恢复').click();
  await desk.fill({ 备份时的口令: PASSPHRASE, '输入“恢复”二字以确认': '恢复' });
  await desk.button('恢复', desk.dialog).click();
  await expect(desk.button('登录')).toBeVisible({ timeout: 60_000 });
  await expect(desk.page.getByText('数据已从备份恢复')).toBeVisible();
  await expect(desk.toast('身份认证失败')).toHaveCount(0);
  await desk.quit();

  const garbage = 'not a database'.repeat(100);
  await writeFile(join(demoDir, 'campus-desk.sqlite'), garbage);
  const stricken = await launch({ flags: ['--demo'] });
  await expect(stricken.page.getByText('已损坏或丢失')).toBeVisible();
  await stricken.button('从备份恢复').click();
  await stricken.button('恢复').click();
  await expect(stricken.dialog).toContainText('请输入备份时的口令');
  await stricken.fill({ 备份时的口令: PASSPHRASE });
  await stricken.button('恢复').click();
  await stricken.signInAs('desk1');

  const aside = (await readdir(demoDir))
    .toSorted()
    .findLast((name) => name.startsWith('replaced-'))!;
  expect(await readFile(join(demoDir, aside, 'campus-desk.sqlite'), 'utf8')).toBe(garbage);
});
