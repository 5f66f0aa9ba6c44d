import { expect, test } from '../../support/window/fixtures';

test('head office opens a campus, defines a role and hires someone, who gets just that', async ({
  desk,
}) => {
  await desk.signInAs('admin');
  await desk.open('校区与部门');
  await desk.button('新增校区').click();
  await desk.fill({ 名称: '东湖校区' });
  await desk.save();
  await desk.button('新增部门', desk.rows.filter({ hasText: '东湖校区' })).click();
  await desk.fill({ 名称: '招生组' });
  await desk.save();
  await expect(desk.rows.last()).toContainText('招生组');

  await desk.open('角色权限');
  await desk.button('新增角色').click();
  await desk.fill({ 角色名称: '课程顾问', 角色编码: 'desk' });
  await expect(desk.dialog).toContainText('该角色编码已被使用');
  await desk.fill({ 角色编码: 'consultant' });
  await desk.save();
  await desk.button('授权', desk.rows.filter({ hasText: '课程顾问' })).click();
  for (const title of ['学员管理', '查看学员费用'])
    await desk.dialog.getByText(title, { exact: true }).click();
  await desk.save();

  await desk.open('员工管理');
  await desk.button('新增员工').click();
  await desk.fill({ 姓名: '李小满', 登录账号: 'xiaoli', 初始密码: 'guwen#1' });
  await desk.choose('角色', '课程顾问');
  await desk.field('工号').focus();
  await desk.choose('校区与部门', '东湖校区');
  await desk.field('工号').focus();
  await desk.save();
  await expect(desk.rows.first()).toHaveText(/李小满xiaoli课程顾问东湖校区/);
  await desk.button('重置密码', desk.rows.first()).click();
  await desk.fill({ 新密码: 'guwen#2' });
  await desk.save();
  await desk.button('冻结', desk.rows.nth(1)).click();
  await desk.button('确定').click();
  await desk.acceptConsequences();
  await expect(desk.rows.nth(1)).toContainText('已冻结');

  await desk.open('数据字典');
  await desk.button('字典项').click();
  await desk.button('新增字典项').click();
  await desk.fill({ 名称: '托班', 排序: '1' });
  await desk.button('保存').click();
  await expect(desk.dialog.locator('tr[data-row-key]').first()).toContainText('托班');
  await desk.button('关闭', desk.dialog).click();

  await desk.open('操作日志');
  await desk.search('授权');
  await expect(desk.rows).toHaveText([/沈望舒角色授权角色 课程顾问/]);
  await desk.button('详情').click();
  await expect(desk.dialog).toHaveText(/权限—.*学员管理/);
  await desk.button('关闭', desk.dialog).click();

  await desk.signOut();
  await desk.fill({ 账号: 'xiaoli', 密码: 'guwen#2' });
  await desk.button('登录').click();
  await expect(desk.page.getByRole('menuitem')).toHaveText(['首页', '学员管理']);
  await desk.open('学员管理');
  await expect(desk.screen).toContainText('还没有学员');
  await desk.button('新增学员').click();
  await desk.fill({ 学员姓名: '王小禾', 联系电话: '13800000123' });
  await desk.choose('年级', '托班');
  await desk.save();
  await desk.screen.getByRole('link', { name: '王小禾' }).click();
  await expect(desk.screen).toHaveText(/东湖校区.*托班/);
  await expect(desk.screen.getByRole('tab', { name: '考勤' })).toBeVisible();
  await expect(desk.screen.getByRole('tab', { name: '费用' })).toHaveCount(0);
});
