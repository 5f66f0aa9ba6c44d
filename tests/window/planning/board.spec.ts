import { expect, test } from '../../support/window/fixtures';

test('a lesson is moved by dragging and by keyboard, and the moves are undone', async ({
  desk,
}) => {
  const { page, screen } = desk;
  await desk.signInAs('jiaowu1');
  await desk.acceptConsequences();
  await desk.open('校区课表');
  const coming = screen.getByTitle(/16:30–18:00/);
  // Next week may be a holiday.
  do {
    await desk.button('下一周').click();
    await expect(screen.locator('.board')).toBeVisible();
  } while ((await coming.count()) === 0);
  const tile = screen.locator(`[data-key="${await coming.first().getAttribute('data-key')}"]`);
  const status = screen.getByRole('status');

  await tile.hover();
  const { x, y, width, height } = (await tile.boundingBox())!;
  const dragBy = (minutes: number) =>
    page.mouse.move(x + width * (0.5 + minutes / 90), y + height / 2);
  await page.mouse.down();
  await dragBy(120);
  await expect(status).toContainText('教室有课');
  await dragBy(-30);
  await expect(status).toContainText('16:00–17:30');
  await page.mouse.up();
  await expect(tile).toHaveAccessibleDescription(/16:00–17:30/);

  await tile.focus();
  for (const key of ['Space', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(tile).toHaveAccessibleDescription(/16:15–17:45/);

  await page.keyboard.press('ControlOrMeta+z');
  await expect(tile).toHaveAccessibleDescription(/16:00–17:30/);
  await desk.button('撤销').click();
  await expect(tile).toHaveAccessibleDescription(/16:30–18:00/);
});
