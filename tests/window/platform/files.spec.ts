import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { samplePdf, samplePng } from '../../support/files/sample-files';
import { expect, test } from '../../support/window/fixtures';

test('files are attached to a student, previewed, downloaded and deleted', async ({
  desk,
  home,
}) => {
  const { page } = desk;
  const picked = { '照片.png': samplePng(), '合同.pdf': samplePdf(), '甲,乙.pdf': samplePdf() };
  for (const [name, bytes] of Object.entries(picked)) await writeFile(join(home, name), bytes);
  await desk.signInAs('desk1');
  await desk.open('学员管理');
  await desk.rows.first().getByRole('link').first().click();
  await page.getByRole('tab', { name: '附件' }).click();
  await desk.button('添加附件').click();
  await desk.dialog
    .locator('input[type=file]')
    .setInputFiles(Object.keys(picked).map((name) => join(home, name)));
  await expect(desk.dialog).toContainText('甲,乙.pdf：文件名称不能存在逗号');
  await expect(desk.button('移除')).toHaveCount(2);
  await desk.save();

  const thumbnail = desk.rows.getByRole('img', { name: '照片.png' });
  await expect(thumbnail).toHaveJSProperty('naturalWidth', 200);
  expect(await thumbnail.boundingBox()).toMatchObject({ width: 80, height: 25 });

  expect(desk.problems).toEqual([]);
  await desk.button('合同.pdf').click();
  const magentaPixels = () =>
    desk.app.evaluate(async ({ BrowserWindow }) => {
      const bitmap = (await BrowserWindow.getAllWindows()[0]!.capturePage()).toBitmap();
      return bitmap.toString('hex').split('ff00ffff').length;
    });
  await expect.poll(magentaPixels).toBeGreaterThan(50_000);
  // Electron's own start-up script complains inside the PDF viewer's frame, to no effect.
  const ours = desk.problems.splice(0).filter((line) => !/sandbox(ed_renderer)?.bundle/.test(line));
  expect(ours).toEqual([]);

  const saved = join(home, '副本.pdf');
  await desk.answerSaveDialog(saved);
  await desk.button('下载', desk.dialog).click();
  await expect(page.getByText('文件已保存')).toBeVisible();
  expect(await readFile(saved)).toEqual(samplePdf());
  await desk.button('关闭', desk.dialog).click();

  await desk.button('删除', desk.rows.first()).click();
  await desk.button('确定').click();
  await expect(desk.rows).toHaveCount(1);

  await desk.button('添加附件').click();
  const onNoDisk = { name: '截图.png', mimeType: 'image/png', buffer: Buffer.from(samplePng()) };
  await desk.dialog.locator('input[type=file]').setInputFiles(onNoDisk);
  await expect(desk.button('移除')).toBeVisible();
  await desk.save();
  await expect(desk.rows.getByRole('img', { name: '截图.png' })).toHaveJSProperty(
    'naturalWidth',
    200,
  );
});
