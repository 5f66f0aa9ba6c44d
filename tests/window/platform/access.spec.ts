import { expect, test } from '../../support/window/fixtures';

test('head office rearranges the menu and narrows what teachers see', async ({ desk }) => {
  const row = (hasText: string) => desk.rows.filter({ hasText });
  const items = desk.page.getByRole('menuitem');
  await desk.signInAs('admin');
  await desk.open('菜单管理');
  await desk.button('新增外部链接').click();
  await desk.fill({ 名称: '员工手册', 链接地址: 'example.com' });
  await desk.button('保存').click();
  await expect(desk.dialog).toContainText('须以 http:// 或 https:// 开头');
  await desk.fill({ 链接地址: 'https://example.com' });
  await desk.save();
  await expect(items.last()).toHaveText('员工手册');

  await desk.button('编辑', row('课程管理')).click();
  await desk.field('所在分组').hover();
  await desk.dialog.locator('.ant-select-clear').first().click();
  await desk.fill({ 名称: '课程库', 排序: '1' });
  await desk.choose('图标', '书');
  await desk.save();
  await expect(items.nth(1)).toHaveText('课程库');
  await expect(items.filter({ hasText: '教室管理' })).toHaveCount(1);
  await desk.button('编辑', row('教室管理')).click();
  await desk.dialog.getByRole('switch', { name: '可以打开' }).click();
  await desk.save();
  await expect(items.filter({ hasText: '教室管理' })).toHaveCount(0);

  await desk.button('数据规则', row('班级管理')).click();
  await desk.button('新增规则').click();
  await desk.fill({ 规则名称: '还没结课' });
  await desk.choose('字段', '结课日期');
  await desk.choose('条件', '不小于');
  await desk.fill({ 规则值: '今天' });
  await desk.button('保存').click();
  await expect(desk.dialog).toContainText('结课日期 不小于 今天');
  await desk.button('关闭', desk.dialog).click();

  await desk.open('角色权限');
  await desk.button('授权', row('teacher')).click();
  for (const rule of ['教师只看自己任教的班级', '还没结课'])
    await desk.dialog.getByText(rule).click();
  await desk.save();

  await desk.signOut();
  await desk.signInAs('teacher1');
  await expect(items).toContainText(['首页', '课程库', '教务管理', '班级管理']);
  await expect(items.filter({ hasText: /员工手册|课程管理|学员管理/ })).toHaveCount(0);
  await desk.open('班级管理');
  await expect(desk.rows.first()).toContainText('陆青禾');
  await expect(desk.rows.filter({ hasNotText: '陆青禾' }).or(row('已结课'))).toHaveCount(0);
});

test('academic staff edit a student whose phone is masked, then look at it', async ({ desk }) => {
  await desk.signInAs('jiaowu1');
  await desk.open('学员管理');
  const first = desk.rows.first();
  await expect(first).toContainText(/1\d\d\*{4}\d{4}/);
  const mask = /1\d\d\*{4}\d{4}/.exec(await first.innerText())![0];
  await desk.button('编辑', first).click();
  await expect(desk.field('联系电话')).toHaveValue(mask);
  await desk.field('联系电话').focus();
  await desk.fill({ 就读学校: '新华小学' });
  await desk.save();
  await desk.button('查看完整电话', first).click();
  await expect(first).toContainText(new RegExp(`${mask.replace('****', '\\d{4}')}.*新华小学`));
  await expect(desk.rows.nth(1)).toContainText('****');
  await first.getByRole('link').first().click();
  await expect(desk.screen).toContainText(mask);
});
