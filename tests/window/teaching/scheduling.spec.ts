import { expect, test } from '../../support/window/fixtures';

test('a term is generated from a preview that names the holidays it skips', async ({ desk }) => {
  await desk.signInAs('jiaowu1');
  await desk.open('班级管理');
  await desk.search('入门三期');
  await expect(desk.rows).toHaveCount(1);
  await desk.button('排课', desk.rows).click();
  await desk.button('整期排课').click();
  await expect(desk.dialog).toContainText('共 10 节');
  const start = await desk.field('从哪天起').inputValue();
  await desk.fill({ 从哪天起: '2020-01-01' });
  await expect(desk.dialog).toContainText('日期不能早于今天!');
  await desk.dialog.getByText('一并补录').click();
  await expect(desk.dialog).toContainText('01-24（春节放假）');
  await desk.fill({ 从哪天起: start });
  await desk.button('生成').click();
  // It asks only in some years, such as one whose holidays are unknown.
  const goOn = desk.button('仍然继续');
  await expect(goOn.or(desk.screen.getByText('已排 10'))).toBeVisible();
  if (await goOn.isVisible()) await goOn.click();
  await expect(desk.screen).toContainText('已排 10');
  await expect(desk.rows.first()).toContainText('18:30–20:00');

  // Any year has 国庆节.
  const holiday = `${new Date().getFullYear() + 1}-10-01`;
  await desk.button('改日期').first().click();
  await desk.fill({ 上课日期: holiday });
  await desk.button('保存').click();
  await expect(desk.dialog).toContainText(`第 1 节 ${holiday}`);
  await desk.button('返回', desk.dialog).click();
  await expect(desk.field('上课日期')).toHaveValue(holiday);
  await expect(desk.rows.first()).not.toContainText(holiday);
  await desk.button('保存').click();
  await desk.button('仍然继续').click();
  await expect(desk.rows.first()).toContainText(holiday);
});
