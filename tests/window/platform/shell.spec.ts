import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';

async function fromTabMenu(desk: Desk, tab: string, item: string) {
  await desk.tabs.getByText(tab).click({ button: 'right' });
  await desk.page.getByRole('menuitem', { name: item, exact: true }).click();
}

test('a teacher signs in, keeps to the menu, and changes the password', async ({ desk }) => {
  await test.step('guards: open pages, the redirect, and 404 for a page that is not in the menu', async () => {
    await expect(desk.button('登录')).toBeVisible();
    await desk.goTo('/user/register');
    await expect(desk.page.getByText('没有开放自助注册')).toBeVisible();
    await desk.goTo('/edu/clazz/clazzList');
    await desk.fill({ 账号: 'teacher1', 密码: 'wrong' });
    await desk.button('登录').click();
    await expect(desk.toast('用户名或密码错误')).toBeVisible();
    await desk.signInAs('teacher1');
    await expect(desk.page.locator('.page-trail')).toHaveText('首页/教务管理/班级管理');

    await desk.goTo('/edu/charge/chargeList');
    await expect(desk.screen).toContainText('找不到这个页面');
    await desk.goTo('/user/login');
    await expect(desk.page).toHaveURL(/\/dashboard\/analysis$/);
  });

  await test.step('a changed password is checked at its fields, and then is the one that works', async () => {
    await desk.accountMenu('修改密码');
    await desk.button('保存').click();
    await expect(desk.dialog).toHaveText(/请输入旧密码!.*请输入新密码!.*请确认新密码!/);
    await desk.fill({ 旧密码: 'wrong', 新密码: 'qiantai#1', 确认新密码: 'qiantai#1' });
    await desk.button('保存').click();
    await expect(desk.dialog).toContainText('旧密码输入错误!');
    await desk.fill({ 旧密码: 'demo123456' });
    await desk.save();

    await desk.fill({ 账号: 'teacher1', 密码: 'qiantai#1' });
    await desk.page.keyboard.press('Enter');
    await expect(desk.tabs).toHaveText(['首页']);
  });
});

test('the tabs and the menu serve a wide window and a narrow one', async ({ desk }) => {
  await desk.signInAs('desk1');

  await test.step('tabs keep their own record, filters and drafts, and ask before losing a draft', async () => {
    await desk.open('学员管理');
    await desk.search('wang');
    await expect(desk.rows.first()).toContainText('王');
    await expect(desk.rows.filter({ hasNotText: '王' })).toHaveCount(0);
    const [first, second] = (await desk.rows.getByRole('link').allInnerTexts()) as [string, string];

    await desk.screen.getByRole('link', { name: first }).first().click();
    await desk.button('编辑').click();
    await desk.fill({ 备注: '草稿' });
    await desk.tabs.getByText('学员管理').click();
    await expect(desk.screen.getByRole('searchbox')).toHaveValue('wang');
    await expect(desk.screen.getByRole('searchbox')).toBeFocused();
    await desk.screen.getByRole('link', { name: second }).first().click();
    await expect(desk.screen.getByRole('heading')).toHaveText(second);
    await desk.page.keyboard.press('Escape');
    await fromTabMenu(desk, second, '关闭');

    await expect(desk.screen.getByRole('heading')).toHaveText(first);
    await expect(desk.field('备注')).toHaveValue('草稿');
    await fromTabMenu(desk, '学员管理', '关闭右侧');
    await desk.button('继续填写').click();
    await expect(desk.tabs).toHaveCount(3);
    await fromTabMenu(desk, '学员管理', '关闭其他');
    await desk.button('仍然关闭').click();
    await expect(desk.tabs).toHaveText(['首页', '学员管理']);

    await fromTabMenu(desk, '学员管理', '刷新');
    await expect(desk.screen.getByRole('searchbox')).toHaveValue('');
    await fromTabMenu(desk, '首页', '关闭');
    await expect(desk.toast('首页不能关闭')).toBeVisible();
    await fromTabMenu(desk, '首页', '关闭右侧');
    await fromTabMenu(desk, '首页', '关闭');
    await expect(desk.toast('这是最后一页')).toBeVisible();
  });

  await test.step('on a phone-sized window the menu is a drawer, and nothing spills sideways', async () => {
    await desk.resize(390, 700);
    for (const item of ['学员管理', '报名缴费']) {
      await expect(desk.page.getByRole('menuitem', { name: item })).toBeHidden();
      await desk.button('展开菜单').click();
      await desk.open(item);
      await expect(desk.screen.locator('.ant-card').first()).toBeVisible();
      expect(
        await desk.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      ).toBe(true);
    }
  });
});

test('after a change of campus, tabs and filters are gone, and a new student belongs to the new campus', async ({
  desk,
}) => {
  await desk.signInAs('manager1');
  await desk.open('学员管理');
  await expect(desk.rows.first()).toContainText('梧桐路校区');
  await desk.choose('年级', '三年级');
  await desk.accountMenu('切换校区');
  await desk.dialog.locator('.ant-select').hover();
  await desk.dialog.locator('.ant-select-clear').click();
  await desk.button('切换').click();
  await expect(desk.dialog).toContainText('请选择校区');
  await desk.choose('校区', '青年湖校区');
  await desk.button('切换').click();

  await expect(desk.tabs).toHaveText(['首页']);
  await desk.open('学员管理');
  await desk.button('新增学员').click();
  await desk.fill({ 学员姓名: '王小禾', 联系电话: '13800000123' });
  await desk.save();
  await expect(desk.rows.first()).toHaveText(/王小禾.*青年湖校区/);
  await expect(desk.rows.filter({ hasText: '梧桐路校区' })).toHaveCount(0);
});

test('every layout setting takes effect and is remembered', async ({ desk, launch }) => {
  const { page } = desk;
  const [header, content, sidebar] = [
    page.locator('header.top'),
    page.locator('main.content'),
    page.locator('aside'),
  ];
  const set = async (...controls: string[]) => {
    await desk.button('界面设置').click();
    for (const name of controls) {
      await desk.dialog
        .locator(`button[aria-label=${name}], .ant-segmented [title=${name}]`)
        .click();
    }
    await page.keyboard.press('Escape');
  };
  const scrollTo = (top: number) => page.evaluate((y) => scrollTo(0, y), top);

  await desk.resize(1900, 480);
  await desk.signInAs('desk1');
  await desk.open('学员管理');
  await desk.screen.locator('.ant-pagination-options').click();
  await desk.option('20').click();
  await expect(desk.rows).toHaveCount(20);
  await scrollTo(0);
  await expect(sidebar).toHaveCSS('width', '200px');
  await desk.button('收起菜单').click();
  await expect(sidebar).toHaveCSS('width', '80px');
  await expect(content).toHaveCSS('width', '1720px');

  await set('下滑时隐藏顶栏', '流式', '固定侧边菜单');
  await expect(content).toHaveCSS('max-width', 'none');
  await expect(sidebar).not.toHaveCSS('position', 'sticky');
  await scrollTo(150);
  await expect(header).not.toBeInViewport();
  await scrollTo(120);
  await expect(header).toBeInViewport({ ratio: 0.9 });

  await set('固定顶栏', '暗色', '顶部', '葡萄紫', '色弱模式', '多标签页');
  await desk.app.close();
  const { page: again, tabs } = await launch({ flags: ['--demo'] });
  await expect(again.locator('.ant-menu-horizontal')).toHaveClass(/ant-menu-dark/);
  await expect(again.locator('header.top')).toHaveCSS('position', 'static');
  await expect(again.getByRole('button', { name: '报名缴费' })).toHaveCSS(
    'background-color',
    'rgb(114, 46, 209)',
  );
  await expect(again.locator('html')).toHaveCSS('filter', 'invert(0.8)');
  await expect(tabs).toHaveCount(0);
});
