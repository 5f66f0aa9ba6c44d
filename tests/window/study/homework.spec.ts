import { onPhone } from '../../support/window/chromium';
import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';

const NAME = '圆形小练习';

const follow = (desk: Desk, name: string) =>
  desk.screen.getByRole('link', { name, exact: true }).click();

async function openCourse(desk: Desk, tab: string) {
  await desk.open('课程管理');
  await follow(desk, '创意美术');
  await desk.screen.getByRole('tab', { name: tab, exact: true }).click();
}

async function setHomework(desk: Desk) {
  await desk.open('题库');
  await desk.button('新增作业题库').click();
  await desk.fill({ 名称: NAME });
  await desk.save();
  await follow(desk, NAME);

  await desk.button('新增题目').click();
  await desk.fill({
    题目: '哪一个是圆的？',
    '选项 A': '课本',
    '选项 B': '车轮',
    '选项 C': '黑板',
    '选项 D': '尺子',
  });
  await desk.dialog.getByLabel('B 是正确答案').check();
  await desk.save();
  await desk.button('新增题目').click();
  await desk.fill({ 题目: '圆形还能变成什么？' });
  await desk.dialog.getByText('文字题').click();
  await desk.save();

  await openCourse(desk, '课节');
  await follow(desk, '圆形变变变');
  await desk.screen.getByRole('tab', { name: '作业', exact: true }).click();
  await desk.button('添加作业').click();
  await desk.dialog.getByRole('row', { name: NAME }).getByRole('checkbox').check();
  await desk.button('添加', desk.dialog).click();
  await expect(desk.page.getByRole('dialog')).toHaveCount(0);
}

/** For a student who has redeemed a code, and so is in a class that is under way. */
async function makeLink(desk: Desk) {
  await openCourse(desk, '教材码');
  await desk.rows.getByRole('link').first().click();
  await desk.button('重新生成').click();
  await desk.button('确定').click();
  await expect(desk.dialog).toContainText('还没有设置家长页面地址');
  const link = await desk.dialog.locator('code').innerText();
  await desk.button('关闭', desk.dialog).click();
  return link;
}

test("homework goes from the library to a student's phone, and comes back with a mark", async ({
  desk,
}) => {
  await desk.signInAs('admin');
  await setHomework(desk);
  const link = await makeLink(desk);

  await onPhone(async (page) => {
    await page.goto(link);
    await page.getByRole('link', { name: '创意美术' }).click();
    await page.getByRole('link', { name: '圆形变变变' }).click();
    await page.getByRole('button', { name: '开始做作业' }).click();
    await page.getByRole('radio', { name: '车轮' }).check();
    await page.getByRole('textbox').fill('太阳和甜甜圈');
    await page.getByRole('button', { name: '提交' }).click();
    await page.getByRole('button', { name: '确定提交' }).click();
    await expect(page.getByText('已提交，等老师批改')).toBeVisible();

    await desk.open('作业与考试批改');
    await desk.button('作业批改', desk.rows.filter({ hasText: NAME })).click();
    await expect(desk.dialog).toContainText('太阳和甜甜圈');
    await desk.button('正确', desk.dialog).click();
    await desk.fill({ 教师评语: '想象力真棒' });
    await desk.save();

    await page.reload();
    await expect(page.getByRole('main')).toContainText(/答对 2 \/ 2 题.*5 片花瓣.*想象力真棒/);
  });
});
