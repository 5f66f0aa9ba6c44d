import { expect, test } from '../../support/window/fixtures';

test('a teacher marks by keyboard, paper after paper, and typing is never a shortcut', async ({
  desk,
}) => {
  const { page, dialog } = desk;
  await desk.signInAs('teacher1');
  await desk.open('作业与考试批改');
  const student = await desk.rows.last().getByRole('cell').nth(1).innerText();
  await desk.button('开始批改').click();
  await expect(dialog).toContainText(student);
  await expect(dialog.locator('.marking-form')).toBeFocused();

  await page.keyboard.press('Control+Enter');
  await expect(desk.toast('第 2 题还没有批改')).toBeVisible();
  await page.keyboard.press('0');
  await dialog.getByLabel('教师评语').pressSequentially('看第1课');
  await expect(desk.button('第 2 题，错误', dialog)).toBeVisible();
  await page.keyboard.press('Control+Enter');
  await expect(desk.button('第 2 题，待批改', dialog)).toBeVisible();
  await expect(dialog).not.toContainText(student);
  await page.keyboard.press('1');
  await expect(desk.button('第 2 题，正确', dialog)).toBeVisible();
});
