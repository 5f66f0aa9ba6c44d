import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { recordsIn } from '../../support/files/sheet-files';
import { workbook } from '../../support/files/workbooks';
import { startProxy } from '../../support/outside/proxy';
import { expect, test } from '../../support/window/fixtures';

const ROSTER = [
  '2026年秋季班名单',
  '序号,学生姓名,找谁,出生日期,年级',
  '1,测甲禾,138 0000 0123,2016.3.5,3年级',
  '2,测乙·买提,１３９０００００４５６,2015年11月20日,四年级',
  '3,测丙,1.5E+10,03/05/2016,二年级',
  '4,测甲禾,13800000123,,',
].join('\r\n');

test('a roster is matched, previewed, imported and exported', async ({ desk, home }) => {
  const { page } = desk;
  const [roster, errors, exported] = ['名单.xls', '错误.xlsx', '导出.xlsx'].map((name) =>
    join(home, name),
  ) as [string, string, string];
  await writeFile(roster, ROSTER);
  await desk.signInAs('desk1');
  await desk.open('学员管理');
  await desk.button('导入').click();
  await desk.dialog.locator('input[type=file]').setInputFiles(roster);

  await expect(desk.dialog).toContainText('找不到“联系电话”');
  await desk.choose('联系电话', '找谁');
  await expect(desk.dialog.locator('td.bad-cell')).toHaveText(['1.5E+10', '03/05/2016']);
  await expect(desk.dialog).toContainText('与第 3 行重复');
  await desk.button('导入 2 条').click();
  await expect(desk.dialog).toContainText('部分导入成功');
  await desk.answerSaveDialog(errors);
  await desk.button('下载有错的行').click();
  await expect(page.getByText('文件已保存')).toBeVisible();
  expect(recordsIn(await readFile(errors))).toMatchObject([{ 姓名: '测丙', 原行号: '5' }]);
  await desk.button('完成').click();

  await desk.search('测');
  await expect(desk.rows).toHaveCount(2);
  await desk.answerSaveDialog(join(home, '没有这个文件夹', '导出.xlsx'));
  await desk.button('导出').click();
  await expect(desk.toast('保存失败：所选文件夹不存在')).toBeVisible();
  await desk.answerSaveDialog(exported);
  await desk.button('导出').click();
  await expect(page.getByText('导出成功')).toBeVisible();
  await expect(desk.button('在文件夹中显示')).toBeVisible();
  expect(recordsIn(await readFile(exported))).toMatchObject([
    { 姓名: '测乙·买提', 联系电话: '13900000456', 生日: '2015-11-20', 年级: '四年级' },
    { 姓名: '测甲禾', 联系电话: '13800000123', 生日: '2016-03-05', 年级: '三年级' },
  ]);
  expect((await readdir(home)).filter((name) => name.endsWith('.part'))).toEqual([]);

  // A locked desk offers the file to nobody. Left alone, the offer would stay ten seconds.
  await desk.accountMenu('锁屏或换人');
  await expect(page.getByText('已锁屏')).toBeVisible();
  await expect(page.getByText('导出成功')).toHaveCount(0, { timeout: 3000 });
  await desk.fill({ 密码: 'demo123456' });
  await page.keyboard.press('Enter');

  await desk.button('导入').click();
  await desk.dialog.locator('input[type=file]').setInputFiles(exported);
  await expect(desk.dialog).toContainText('重复 2');
  await expect(desk.button('导入 0 条')).toBeDisabled();
});

test('an import whose answer is lost is followed to its end', async ({ launch, server, home }) => {
  const [desk, proxy] = [await launch(), await startProxy(server.url)];
  const roster = join(home, '名单.csv');
  await writeFile(roster, '姓名,电话\n测丁,13800000777');
  await desk.connectTo(proxy.url);
  await desk.signInAs('desk1');
  await desk.open('学员管理');
  await desk.button('导入').click();
  await desk.dialog.locator('input[type=file]').setInputFiles(roster);

  proxy.interfere = ({ url }) =>
    url.pathname.endsWith('importExcel') ? { status: 504, json: {} } : undefined;
  await desk.button('导入 1 条').click();
  await expect(desk.dialog).toContainText('没有导入任何内容');

  proxy.interfere = ({ url }) => {
    proxy.isDown ||= url.pathname.endsWith('importExcel');
    return proxy.isDown ? 'drop' : undefined;
  };
  await desk.button('导入 1 条').click();
  await expect(desk.dialog).toContainText('导入可能仍在进行');
  proxy.isDown = false;
  await expect(desk.dialog).toContainText('导入成功');
  await desk.button('完成').click();
  await expect(desk.rows.first()).toContainText('测丁');
});

test('a pasted chain is corrected in the preview, and a hidden row and a sheet are taken in', async ({
  desk,
  home,
}) => {
  await desk.signInAs('desk1');
  await desk.open('学员管理');
  await desk.button('导入').click();
  await desk.dialog
    .getByLabel('粘贴的内容')
    .fill('#接龙\n1. 何测一 13800000801\n2. 何测二 1380000080');
  await desk.button('读取').click();
  await desk.button('修改第 3 行的联系电话').click();
  await desk.page.keyboard.type('2');
  await desk.page.keyboard.press('Enter');
  await desk.button('导入 2 条').click();
  await expect(desk.dialog).toContainText('已导入 2 条');
  await desk.button('完成').click();

  const [path, heading] = [join(home, '名单.xlsx'), ['姓名', '电话']];
  await writeFile(
    path,
    workbook([
      { rows: [heading, ['何测三', '13800000803'], ['何测四', '13800000804']], hiddenRows: [3] },
      { name: '停课', rows: [heading, ['何测五', '13800000805']] },
    ]),
  );
  await desk.button('导入').click();
  await desk.dialog.locator('input[type=file]').setInputFiles(path);
  await desk.dialog.getByText('有 2 处像是记录').click();
  await desk.button('照样导入').click();
  await desk.choose('工作表', '停课');
  await desk.dialog.getByLabel('导入这张').check();
  await desk.button('导入 3 条').click();
  await desk.button('完成').click();
  await desk.search('何测');
  await expect(desk.rows).toHaveCount(5);
});
