import { DAY_MS } from '@shared/platform';
import { openDatabase } from '@server/boot/storage';
import { writeNote } from '@server/platform/premises/clock/mark';
import { expect, test } from '../../support/window/fixtures';

test('after a month away the date is confirmed, a day is closed with its difference explained, and a report’s figure opens its rows', async ({
  demoDir,
  launch,
}) => {
  const { db } = openDatabase({ dataDir: demoDir }, console.error);
  await writeNote(db, 'clockMark', { seenMs: Date.now() - 30 * DAY_MS });
  await db.destroy();
  const desk = await launch({ flags: ['--demo'] });
  const { page, screen, dialog } = desk;
  const notice = page.getByText('距上次使用已有 30 天');
  await expect(notice).toBeVisible();
  await desk.signInAs('manager1');
  await desk.button('确认时间无误').click();
  await desk.button('确定').click();
  await expect(notice).toBeHidden();

  await desk.open('日结');
  await desk.button('办理日结').click();
  await dialog.getByLabel('实点现金').fill('1');
  await desk.button('确认日结').click();
  await expect(dialog).toContainText('请重新清点');
  await dialog.getByLabel('差额说明').fill('现金已存银行');
  await desk.button('确认日结').click();
  await expect(page.frameLocator('[title="打印预览"]').locator('body')).toContainText(
    '差额说明：现金已存银行',
  );
  await desk.button('完成').click();
  await expect(desk.button('办理日结')).toBeHidden();

  await desk.open('财务报表');
  const closing = screen.getByRole('group', { name: '期末预收' }).first().getByRole('button');
  const figure = await closing.innerText();
  await closing.click();
  await expect(dialog).toContainText(`合计 ${figure} 元`);

  await desk.open('待续费');
  await expect(desk.button('续费', desk.rows.first())).toBeVisible();
});
