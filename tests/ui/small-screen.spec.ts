import type { Locator } from '@playwright/test';
import { expect, test } from '../support/fixtures';

const expectNoSidewaysScroll = (box: Locator) =>
  expect
    .poll(() => box.evaluate((own) => own.scrollWidth - own.clientWidth))
    .toBeLessThanOrEqual(1);

test('at 1280 × 720 scaled to 125%, a roster, a tall form and a printed page all fit', async ({
  desk,
}) => {
  const { screen, dialog } = desk;
  await desk.signInAs('admin');
  await desk.open('收费记录');
  await desk.open('班级管理');
  await desk.resize(1024, 576);
  await desk.rows.filter({ hasText: '未开课' }).first().getByRole('link').first().click();
  await screen.getByRole('tab', { name: '班级学员' }).click();
  await expect(desk.button('退班', desk.rows.first())).toBeVisible();
  await expectNoSidewaysScroll(screen.locator('.ant-table-content:visible'));

  await desk.button('编辑', screen).click();
  await expect(desk.button('保存', dialog)).toBeInViewport({ ratio: 1 });
  await desk.button('取消', dialog).click();

  await desk.tabs.filter({ hasText: '收费记录' }).click();
  await desk.button('收据', desk.rows).first().click();
  await dialog.getByLabel('A4').check();
  await expect(desk.button('完成', dialog)).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(dialog.locator('.print-preview'));
});
