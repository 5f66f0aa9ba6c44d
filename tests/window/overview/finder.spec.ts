import { expect, test } from '../../support/window/fixtures';

test('Ctrl+K finds records and screens by keyboard, over a draft, and never on a locked desk', async ({
  desk,
}) => {
  const { page } = desk;
  const { keyboard } = page;
  const box = desk.field('查找内容');
  const chosen = page.getByRole('listbox', { name: '查找结果' }).locator('[aria-selected=true]');
  async function find(keyword: string, first: string | RegExp) {
    await keyboard.press('Control+k');
    await expect(box).toBeFocused();
    await keyboard.insertText(keyword);
    await expect(chosen).toContainText(first);
  }

  await desk.signInAs('desk1');
  await find('xygl', '学员管理');
  await keyboard.press('Enter');
  await desk.button('新增学员').click();
  await desk.fill({ 学员姓名: '草稿' });

  await find('wang', '王');
  await keyboard.press('Escape');
  await expect(box).toHaveCount(0);
  await expect(desk.field('学员姓名')).toBeFocused();

  await find('wang', '王');
  const names = await page.getByRole('option').locator('strong').allInnerTexts();
  await keyboard.press('ArrowUp');
  await expect(chosen).toContainText(names.at(-1)!);
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await keyboard.press(key);
  await expect(desk.screen.getByRole('heading')).toHaveText(names[1]!);

  // The answer to the earlier keyword goes in the same event that changes it.
  await find('wang', '王');
  await keyboard.insertText('没有这个人');
  await keyboard.press('Enter');
  await expect(desk.dialog).toContainText('没有找到“wang没有这个人”');

  await box.clear();
  const inputMethod = await page.context().newCDPSession(page);
  await inputMethod.send('Input.imeSetComposition', {
    text: 'wang',
    selectionStart: 4,
    selectionEnd: 4,
  });
  await expect(chosen).toContainText(names[0]!);
  for (const key of ['ArrowDown', 'Enter', 'Escape'])
    await box.dispatchEvent('keydown', { key, isComposing: true });
  await expect(chosen).toContainText(names[0]!);
  await keyboard.insertText('SF001');
  await expect(chosen).toContainText(/^SF001-/);
  const serialNumber = await chosen.locator('strong').innerText();
  await keyboard.press('Enter');
  await expect(page.frameLocator('iframe').locator('body')).toContainText(serialNumber);
  await keyboard.press('Escape');
  await expect(box).toBeFocused();
  await box.fill('TF001');
  await expect(chosen).toContainText(/^TF001-/);
  await keyboard.press('Enter');
  await expect(page.frameLocator('iframe').locator('body')).toContainText('本次实退');
  await keyboard.press('Escape');
  await expect(box).toBeFocused();
  await keyboard.press('Escape');

  await desk.tabs.getByText('学员管理').click();
  await expect(desk.field('学员姓名')).toHaveValue('草稿');
  await desk.accountMenu('锁屏或换人');
  await expect(desk.field('密码')).toBeFocused();
  await keyboard.press('Control+k');
  await keyboard.type('demo123456\n');
  await expect(desk.field('学员姓名')).toBeVisible();
  await expect(box).toHaveCount(0);
  await desk.page.getByRole('button', { name: '全局查找' }).click();
  await expect(box).toBeFocused();
});
