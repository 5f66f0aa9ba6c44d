import { expect, test } from '../../support/window/fixtures';

test('an announcement is written with formatting, released, and read from the bell', async ({
  desk,
}) => {
  const { page } = desk;
  await desk.signInAs('manager1');
  await desk.open('通知公告');
  await desk.button('新增公告').click();
  await desk.fill({ 标题: '周日加课' });
  await desk.button('保存').click();
  await expect(desk.dialog).toContainText('请输入正文!');
  await page.keyboard.insertText('<b>照写</b>');
  await desk.button('加粗').click();
  await page.keyboard.insertText('九点开始');
  await desk.save();

  await desk.button('发布', desk.rows.first()).click();
  await desk.button('确定').click();
  await expect(desk.button('编辑', desk.rows.first())).toBeDisabled();
  await desk.button('消息：4 条未读').click();
  await page.getByRole('tooltip').getByTitle('周日加课').click();
  await expect(desk.dialog).toContainText('<b>照写</b>九点开始');
  await expect(desk.dialog.locator('strong')).toHaveText('九点开始');
  await desk.button('全屏').click();
  expect((await desk.dialog.boundingBox())!.x).toBe(0);
  await desk.button('关闭', desk.dialog).click();
  await expect(desk.rows.first()).toContainText('1 / ');

  await desk.button('消息：3 条未读').click();
  await desk.button('查看更多').click();
  await expect(desk.rows).toHaveCount(4);
  await desk.button('全部标为已读').click();
  await expect(desk.button('消息：0 条未读')).toBeVisible();
});

test('an idle desk locks, keeps the draft for its clerk, and passes to a colleague', async ({
  desk,
}) => {
  const { page } = desk;
  await page.clock.install();
  await desk.signInAs('desk1');
  await desk.open('学员管理');
  await desk.button('新增学员').click();
  await desk.fill({ 学员姓名: '王小禾' });
  await page.clock.fastForward('31:00');

  await expect(page.getByText('林晓桐已锁屏')).toBeVisible();
  await expect(desk.field('学员姓名')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await page.keyboard.type('wrong\n');
  await expect(page.locator('.lock-screen')).toContainText('用户名或密码错误');
  await desk.fill({ 密码: 'demo123456' });
  await page.keyboard.press('Enter');
  await expect(desk.field('学员姓名')).toHaveValue('王小禾');
  await expect(desk.field('学员姓名')).toBeFocused();

  await desk.accountMenu('锁屏或换人');
  await page.reload();
  await desk.fill({ 账号: 'finance1', 密码: 'demo123456' });
  await desk.button('换人登录').click();
  await expect(desk.button('账号：程以宁')).toBeVisible();
  await expect(desk.tabs).toHaveText(['首页']);
});
