import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';

const openTab = (desk: Desk, name: string) => desk.screen.getByRole('tab', { name }).click();

async function confirm(desk: Desk, question: string) {
  await desk.button('确定', desk.page.getByRole('dialog').filter({ hasText: question })).click();
}

async function addStudent(desk: Desk, fields: Record<string, string>) {
  await desk.button('新增学员').click();
  await desk.fill({ 学员姓名: '欧阳禾', ...fields });
  await desk.save();
}

test('a place is suspended and resumed, and the suspension withdrawn', async ({ desk }) => {
  const { screen, dialog } = desk;
  await desk.signInAs('desk1');
  await desk.open('班级管理');
  await desk.rows.filter({ hasText: '未开课' }).first().getByRole('link').first().click();
  await openTab(desk, '班级学员');
  const row = desk.rows.first();
  await desk.button('停课', row).click();
  await desk.fill({ 停课原因: '脚踝扭伤' });
  await desk.button('停课', dialog).click();
  await expect(row.locator('.ant-tag').first()).toHaveText('停课');

  await row.getByRole('link').click();
  await openTab(desk, '已报班级');
  await desk.button('复课', screen).click();
  await desk.button('复课', dialog).click();
  await expect(desk.toast('已办理复课')).toBeVisible();
  await openTab(desk, '停课记录');
  await expect(row).toContainText('脚踝扭伤');
  await expect(row).not.toContainText('未定');

  await row.getByRole('button').click();
  await desk.button('撤销停课').click();
  await confirm(desk, '确定撤销停课吗');
  await expect(screen).toContainText('没有停课的记录');
});

test('two records are merged, archived, found again and anonymised', async ({ desk }) => {
  const { screen, dialog } = desk;
  await desk.signInAs('manager1');
  await desk.open('学员管理');
  await addStudent(desk, { 联系电话: '13700000123', 母亲姓名: '何丽华' });
  await addStudent(desk, { 联系电话: '13700000456' });
  await desk.rows.filter({ hasText: '13700000456' }).getByRole('link').first().click();

  await desk.button('合并档案').click();
  await desk.choose('重复的档案', '13700000123');
  await expect(dialog).toContainText('何丽华');
  await dialog.getByRole('radio', { name: '13700000123' }).check();
  await desk.button('合并', dialog).click();
  await confirm(desk, '同一个孩子');
  await expect(desk.toast('已合并')).toBeVisible();
  await expect(screen.locator('.ant-descriptions')).toContainText(
    /13700000123.*何丽华.*未采用：电话 13700000456/,
  );

  await desk.button('归档').click();
  await confirm(desk, '确定归档吗');
  await expect(desk.button('恢复')).toBeVisible();
  await desk.open('学员管理');
  await desk.search('欧阳禾');
  await expect(desk.rows).toHaveCount(0);
  await desk.choose('归档', '含已归档');
  await expect(desk.rows).toHaveText([/欧阳禾.*已归档/]);

  const no = (await desk.rows.getByRole('cell', { name: /^\d{6}$/ }).innerText()).trim();
  await desk.rows.getByRole('link').click();
  await desk.button('抹去个人信息').click();
  await dialog.getByRole('textbox').fill(no);
  // The form waits for its search for the child's other records.
  await expect(async () => {
    if (await dialog.isVisible()) await desk.button('永久抹去').click({ timeout: 2000 });
    await expect(dialog).toBeHidden({ timeout: 2000 });
  }).toPass();
  await expect(screen.getByRole('heading')).toHaveText(`匿名学员${no}`);
  await expect(screen).not.toContainText(/欧阳禾|何丽华|13700000456/);
});
