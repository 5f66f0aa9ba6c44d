import type { Locator } from '@playwright/test';
import { expect, test } from '../../support/window/fixtures';

const expectNoSidewaysScroll = (box: Locator) =>
  expect
    .poll(() => box.evaluate((own) => own.scrollWidth - own.clientWidth))
    .toBeLessThanOrEqual(1);

test('at 1280 × 720 scaled to 125%, the daily lists, a tall form and a printed page all fit', async ({
  desk,
}) => {
  const { screen, dialog } = desk;
  await desk.signInAs('admin');
  const lists = ['收费记录', '意向学员', '学员管理', '班级管理'];
  for (const list of lists) await desk.open(list);
  await desk.resize(1024, 576);
  for (const list of lists) {
    await desk.tabs.filter({ hasText: list }).click();
    await desk.expectLoaded(list);
    await expectNoSidewaysScroll(screen.locator('.ant-table-content'));
  }
  await desk.button('展开行', desk.rows.first()).click();
  await expect(screen.locator('.folded-columns')).toContainText(/开课日期\d{4}-/);

  await desk.rows.filter({ hasText: '未开课' }).first().getByRole('link').first().click();
  await screen.getByRole('tab', { name: '班级学员' }).click();
  await expect(desk.button('退班', desk.rows.first())).toBeVisible();
  await expectNoSidewaysScroll(screen.locator('.ant-table-content:visible'));

  await desk.button('编辑', screen).click();
  await expect(desk.button('保存', dialog)).toBeInViewport({ ratio: 1 });
  await desk.button('取消', dialog).click();

  await desk.goTo('/isystem/user');
  await desk.button('冻结', desk.rows.filter({ hasText: 'teacher' }).first()).click();
  await desk.button('确定').click();
  // Its link stays busy while the consequences show.
  await expect(desk.button('返回', dialog)).toBeVisible();
  await expect(screen.locator('.ant-btn-loading')).toBeVisible();
  await expectNoSidewaysScroll(screen.locator('.ant-table-content'));
  await expect(screen.locator('.ant-btn-loading-icon')).toBeHidden();
  await desk.button('返回', dialog).click();

  await desk.tabs.filter({ hasText: '收费记录' }).click();
  await desk.button('收据', desk.rows).first().click();
  await dialog.getByLabel('A4').check();
  await expect(desk.button('完成', dialog)).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(dialog.locator('.print-preview'));
});
