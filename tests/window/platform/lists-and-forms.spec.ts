import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import { expect, test } from '../../support/window/fixtures';

test('a dialog starts afresh each time, marks faults at their fields, and keeps what was typed', async ({
  desk,
}) => {
  await desk.signInAs('admin');
  await desk.open('课程管理');
  for (const title of ['围棋启蒙', '素描基础']) {
    await desk.button('编辑', desk.rows.filter({ hasText: title })).click();
    await expect(desk.field('课程名称')).toHaveValue(title);
    await desk.button('取消').click();
  }
  await desk.button('新增课程').click();
  await expect(desk.field('课程名称')).toBeFocused();
  await expect(desk.field('课程名称')).toHaveValue('');

  await desk.fill({ 课节数: '十二', 课节单价: '12800。5' });
  await desk.button('保存').click();
  await expect(desk.dialog).toHaveText(/请输入课程名称!.*课节数须为 1 到 999 的整数/);
  await expect(desk.field('课程名称')).toBeFocused();
  await expect(desk.field('课节数')).toHaveValue('十二');
  await expect(desk.field('课节单价')).toHaveValue('12800.50');

  await desk.fill({ 课程名称: '围棋启蒙', 课节数: '１２' });
  await desk.button('保存').click();
  await expect(desk.dialog).toContainText('已有同名课程');
  await desk.page.keyboard.press('Escape');
  await desk.button('继续填写').click();
  await desk.fill({ 课程名称: '<img src=x>' });
  await desk.button('保存').dblclick();
  await expect(desk.rows.filter({ hasText: '<img src=x>' })).toHaveText([/12,800\.50/]);
});

test('a form shares its keys with the input method, and its record with colleagues', async ({
  launch,
  server,
}) => {
  const desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('desk1');
  await desk.open('学员管理');

  await test.step('Enter belongs to the input method while it shows candidates', async () => {
    await desk.button('新增学员').click();
    await desk.fill({ 联系电话: '13800000123', 学员姓名: '王' });

    const devTools = await desk.page.context().newCDPSession(desk.page);
    await devTools.send('Input.imeSetComposition', {
      text: 'xiaohe',
      selectionStart: 6,
      selectionEnd: 6,
    });
    await devTools.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'Enter',
      windowsVirtualKeyCode: 13,
      text: '\r',
    });
    await devTools.send('Input.insertText', { text: '小禾' });
    await expect(desk.field('学员姓名')).toHaveValue('王小禾');
    await desk.page.keyboard.press('Enter');
    await expect(desk.rows.first()).toContainText('王小禾');
  });

  await test.step("a colleague's work shows on the list; an open form takes it in, and one whose record has gone says so", async () => {
    const id = (await desk.rows.first().getAttribute('data-row-key'))!;
    await desk.button('编辑', desk.rows.first()).click();
    await desk.fill({ 备注: '前台写的' });

    const colleague = await ApiUser.signedIn(server.url, 'jiaowu1');
    await colleague.call(contract.students.edit, { id, address: '教务写的', remark: '教务的备注' });
    await colleague.call(contract.students.add, { name: '隔壁桌新来的', phone: '13800000456' });
    await expect(desk.rows.first()).toContainText('隔壁桌新来的');
    await expect(desk.dialog).toContainText(/苏念慈于.*编辑学员（地址、备注）.*以您的为准/);
    await expect(desk.field('家庭住址')).toHaveValue('教务写的');
    await desk.save();
    expect(await colleague.call(contract.students.get, { id })).toMatchObject({
      remark: '前台写的',
      address: '教务写的',
    });

    const duplicateId = (await desk.rows.first().getAttribute('data-row-key'))!;
    await desk.rows.first().getByRole('link').first().click();
    await expect(desk.screen.getByRole('heading')).toHaveText('隔壁桌新来的');
    const manager = await ApiUser.signedIn(server.url, 'manager1');
    await manager.call(contract.studentCare.merge, { keptId: id, duplicateId });
    await expect(desk.screen.locator('[inert]')).toContainText('编辑');
    await expect(desk.screen).toContainText('合并重复档案');
    await desk.screen.getByRole('link', { name: '打开合并后的档案' }).click();
    await expect(desk.screen).toContainText('前台写的');
  });
});

test('a list sorts, filters and deletes, and steps back from a page that has emptied', async ({
  launch,
  server,
}) => {
  const admin = await ApiUser.signedIn(server.url, 'admin');
  const [campus] = await admin.call(contract.organisation.campuses);
  for (const [index, name] of ['阿教室', '左教室'].entries()) {
    await admin.call(contract.classrooms.add, { name, capacity: index + 1, schoolId: campus!.id });
  }
  const desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('admin');
  await desk.open('教室管理');
  await desk.button('批量删除').click();
  await expect(desk.toast('请选择一条记录！')).toBeVisible();

  await desk.screen.getByRole('columnheader', { name: '教室名称' }).click();
  await expect(desk.rows.last()).toContainText('阿教室');
  const boxes = desk.rows.getByRole('checkbox');
  await boxes.nth(1).check();
  await boxes.nth(4).click({ modifiers: ['Shift'] });
  await expect(desk.screen).toContainText('已选择 4 项');
  await desk.screen.getByLabel('选择本页').locator('visible=true').check();
  await expect(desk.screen).toContainText('已选择 10 项');
  await desk.button('清空').click();
  await boxes.last().check();
  await desk.screen.locator('.ant-pagination-next').click();
  await expect(desk.rows).toHaveText([/左教室/]);
  await desk.button('删除').click();
  await expect(desk.dialog).toHaveText(/确定删除吗\?左教室/);
  await desk.button('确定').click();
  await expect(desk.rows).toHaveCount(10);
  await expect(desk.screen).toContainText('已选择 1 项清空共10条');

  await desk.button('批量删除').click();
  await desk.button('确定').click();
  await expect(desk.rows).toHaveCount(9);
  await desk.choose('校区', '滨江校区');
  await expect(desk.rows).toHaveCount(3);
  await desk.search('没有这间');
  await expect(desk.screen).toContainText('没有符合条件的记录');
  await desk.button('重置').click();
  await expect(desk.rows).toHaveCount(9);

  const spare = { name: '备用教室', capacity: 1, schoolId: campus!.id };
  const { id } = await admin.call(contract.classrooms.add, spare);
  await expect(desk.rows).toHaveCount(10);
  await desk.screen.getByLabel('选择本页').locator('visible=true').check();
  await admin.call(contract.classrooms.remove, { id });
  await expect(desk.screen).toContainText('已选择 9 项清空共9条');
});

test('a list is as its user left it after a restart, but not for a link or for a colleague', async ({
  desk: earlier,
  launch,
}) => {
  const NOTICE = '正在沿用上次的筛选条件';
  await earlier.signInAs('desk1');
  await earlier.open('收费记录');
  await earlier.screen.locator('.ant-pagination-options').click();
  await earlier.option('50').click();
  await earlier.button('选择列').click();
  const columns = earlier.page.getByRole('list', { name: '显示的列' }).getByRole('listitem');
  await columns.getByLabel('欠费').uncheck();
  await earlier.button('前移', columns.filter({ hasText: '学员' })).click();
  await earlier.choose('类型', '课时包');
  await earlier.search('欧阳');
  await expect(earlier.rows).toHaveCount(0);
  expect(await earlier.page.evaluate(() => JSON.stringify(localStorage))).not.toContain('欧阳');
  await earlier.quit();

  const desk = await launch({ flags: ['--demo'] });
  const headings = desk.screen.locator('thead');
  await desk.open('收费记录');
  await expect(desk.screen).toContainText(NOTICE);
  await expect(desk.screen.locator('.ant-select-status-warning')).toHaveText('课时包');
  await expect(headings).toContainText('流水号学员收费日期');
  await expect(headings).not.toContainText('欠费');

  await desk.open('首页');
  await desk.screen.getByRole('link', { name: '全部记录' }).click();
  await expect(desk.rows).toHaveCount(50);
  await expect(desk.screen).not.toContainText(NOTICE);

  await desk.signOut();
  await desk.signInAs('finance1');
  await desk.open('收费记录');
  await expect(desk.rows).toHaveCount(10);
  await expect(headings).toContainText('欠费');
  await expect(desk.screen).not.toContainText(NOTICE);

  await desk.signOut();
  await desk.signInAs('desk1');
  await desk.open('收费记录');
  await desk.button('清除筛选').click();
  await expect(desk.rows).toHaveCount(50);
  await expect(desk.screen).not.toContainText(NOTICE);
});
