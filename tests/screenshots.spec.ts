// Takes the pictures in docs/images. Run by `npm run screenshots`, never as a check.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Desk } from './support/window/desk';
import { expect, test } from './support/window/fixtures';

const ROSTER = [
  '学生姓名,联系电话,出生日期,年级',
  '钟小满,135 4444 0001,2017.3.5,3年级',
  '欧阳知秋,13544440002,2016年11月20日,四年级',
  '沈一舟,1.35E+10,03/05/2018,二年级',
  '钟小满,13544440001,,',
].join('\n');

const openTab = (desk: Desk, name: string) => desk.screen.getByRole('tab', { name }).click();

async function start(desk: Desk, username: string) {
  await desk.resize(1366, 705);
  await desk.signInAs(username);
}

/** As WebP, which is under half of a PNG's size. Playwright writes none, so Chromium is asked. */
async function take({ page }: Desk, name: string) {
  await page.mouse.move(600, 20);
  await expect(page.locator('.ant-message-notice, .ant-spin-spinning')).toHaveCount(0);
  // Nothing says when a chart or a seat map has finished drawing.
  await page.waitForTimeout(1500);
  const chromium = await page.context().newCDPSession(page);
  const { data } = await chromium.send('Page.captureScreenshot', { format: 'webp', quality: 80 });
  await writeFile(`docs/images/${name}.webp`, data, 'base64');
}

test('the front desk', async ({ desk, home }) => {
  await start(desk, 'desk1');
  await desk.open('学员管理');
  await desk.search('wang');
  await expect(desk.rows.filter({ hasNotText: '王' })).toHaveCount(0);
  await take(desk, 'students');

  await desk.open('报名缴费');
  await desk.pick('wang', '王');
  await desk.pick('创意美术三期');
  await desk.fill({ 优惠金额: '150', 优惠原因: '早鸟报名送一节', 实收金额: '1270' });
  await desk.choose('支付方式', '微信');
  await desk.button('再加一种方式').click();
  await desk.option('现金').click();
  await desk.field('收据备注').click();
  await take(desk, 'sign-up');

  await desk.button('确认收费').click();
  await expect(desk.button('打印')).toBeFocused();
  await take(desk, 'receipt');
  await desk.button('完成').click();

  // The demo has called every roll of this class, so nothing stands in a refund's way.
  await desk.open('班级管理');
  await desk.search('创意美术二期');
  await desk.screen.getByRole('link', { name: '创意美术二期班' }).click();
  await openTab(desk, '班级学员');
  await desk.rows.filter({ hasText: '剩' }).first().getByRole('link').click();
  await openTab(desk, '费用');
  await desk.button('退费', desk.rows.filter({ hasText: '创意美术二期班' })).click();
  await desk.fill({ 退费说明: '下个月搬家' });
  await expect(desk.dialog).not.toContainText('还没有点名');
  await take(desk, 'refund');

  const roster = join(home, '新生名单.csv');
  await writeFile(roster, ROSTER);
  await desk.open('学员管理');
  await desk.button('导入').click();
  await desk.dialog.locator('input[type=file]').setInputFiles(roster);
  await expect(desk.button('导入 2 条')).toBeVisible();
  await take(desk, 'import');
});

test('classes', async ({ desk }) => {
  await start(desk, 'jiaowu1');
  await desk.open('点名');
  await openTab(desk, '漏点名');
  const forgotten = desk.rows.filter({ hasText: '未点名' }).first();
  await forgotten.getByRole('link', { name: '点名' }).click();
  const entries = desk.screen.locator('.roll-entries > li');
  await entries.nth(1).getByText('迟到', { exact: true }).click();
  await entries.nth(4).getByText('缺勤', { exact: true }).click();
  await take(desk, 'roll-call');

  await desk.open('座位布局');
  await desk.button('新增布局').click();
  await desk.screen.getByText('或选一个常用布局').click();
  await desk.page.getByRole('menuitem', { name: '双人桌 24 座' }).click();
  await desk.fill({ 布局名称: '二楼大教室' });
  await take(desk, 'seats');

  await desk.open('班级管理');
  await desk.search('入门三期');
  await expect(desk.rows).toHaveCount(1);
  await desk.button('排课', desk.rows).click();
  await desk.button('整期排课').click();
  await expect(desk.dialog).toContainText('共 10 节');
  await take(desk, 'scheduling');
});

test('head office', async ({ desk }) => {
  await start(desk, 'admin');
  await expect(desk.screen).toContainText('待办');
  await take(desk, 'home');

  await desk.open('日结');
  await expect(desk.button('办理日结')).toBeVisible();
  await take(desk, 'day-close');

  await desk.open('考试管理');
  await desk.rows.last().getByRole('link').first().click();
  await openTab(desk, '名次奖');
  await expect(desk.rows.first()).toBeVisible();
  await take(desk, 'exam');
});

test('marking', async ({ desk }) => {
  await start(desk, 'teacher1');
  await desk.open('作业与考试批改');
  await desk.button('开始批改').click();
  await expect(desk.dialog.locator('.marking-form')).toBeFocused();
  await take(desk, 'marking');
});
