import { expect, test } from '../support/fixtures';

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
  await expect(desk.screen).toContainText('已排 10');
  await expect(desk.rows.first()).toContainText('18:30–20:00');
});
