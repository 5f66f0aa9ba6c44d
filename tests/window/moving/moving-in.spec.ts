import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { dateOf, formatYuan } from '@shared/platform';
import { inventSchool } from '../../support/scenes/old-school';
import { foundOrganisation } from '../../support/window/first-day';
import { expect, test } from '../../support/window/fixtures';

// Set it to try a school of any size through the window.
const CHILDREN = Number(process.env['MOVING_CHILDREN'] ?? 22);

test('a school moves in after set-up, across a restart, and prints the proof', async ({
  launch,
  home,
}) => {
  const { files, whole } = inventSchool(CHILDREN, dateOf(Date.now()));
  const extra = new File(
    ['姓名,电话,校区,班级,剩余课时,剩余金额\n迟到生,13900002222,东湖校区,书法 1 班,3,三百'],
    '补录.csv',
  );
  const paths = [];
  for (const file of [...files, extra]) {
    paths.push(join(home, file.name));
    await writeFile(join(home, file.name), Buffer.from(await file.arrayBuffer()));
  }
  let desk = await launch();
  await foundOrganisation(desk);
  await desk.button('以后再选').click();
  await desk.button('已有学员？从旧系统或表格迁入').click();
  await expect(desk.screen).toContainText('不分先后');
  await desk.screen.locator('input[type=file]').setInputFiles(paths);
  await expect(desk.screen).toContainText('1 处要更正');
  await desk.screen.getByRole('button', { name: '学员档案' }).click();
  await desk.choose('F 列读作', '存为自定义字段');
  await desk.screen.getByRole('button', { name: '补录.csv' }).click();
  await desk.screen.locator('td.bad-cell').click();
  await desk.page.keyboard.press('Control+A');
  await desk.page.keyboard.type('300');
  await desk.page.keyboard.press('Enter');
  await expect(desk.screen).not.toContainText('1 处要更正');

  await desk.app.close();
  desk = await launch();
  await desk.open('迁入与迁出');
  await desk.button('下一步').click();
  await desk.screen.getByText('是同一个', { exact: true }).click();
  await desk.screen.getByText('是，每组算一家').click();
  await expect(desk.screen).not.toContainText('个要回答');
  await desk.button('下一步').click();
  const verdict = `和表格完全一致：${whole.units + 3} 课时，余额 ${formatYuan(whole.heldAmount + 300)} 元，欠费 ${formatYuan(whole.arrearsAmount)} 元`;
  await expect(desk.screen).toContainText(verdict);
  await desk.button('开始迁入').click();
  await desk.button('确定').click();
  await expect(desk.screen).toContainText('取自账本', { timeout: 120_000 });
  await expect(desk.screen).toContainText(verdict);

  await desk.button('打印对账单').click();
  expect((await desk.savePdf('对账单.pdf')).text).toContain(formatYuan(whole.heldAmount + 300));
  await desk.button('完成').click();
  await desk.button('打印家长确认单').click();
  await expect(
    desk.page.frameLocator('iframe').locator('.slip', { hasText: '迟到生' }),
  ).toContainText('300.00');
  await desk.button('完成').click();
  await desk.button('撤销迁入').click();
  await expect(desk.page.getByText('会全部删除')).toBeVisible({ timeout: 60000 });
  await desk.acceptConsequences();
  await expect(desk.screen).toContainText('现在还没有写入');
});
