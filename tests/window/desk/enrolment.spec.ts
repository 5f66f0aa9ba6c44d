import { join } from 'node:path';
import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';

async function addStudent(desk: Desk, fields: Record<string, string>) {
  await desk.open('学员管理');
  await desk.button('新增学员').click();
  await desk.fill(fields);
}

test.beforeEach(async ({ desk }) => {
  await desk.signInAs('desk1');
  await addStudent(desk, { 学员姓名: '欧阳禾', 联系电话: '13700000123', 母亲姓名: '何丽华' });
  await desk.save();
});

test('a child is entered, given a place, and paid for', async ({ desk }) => {
  await test.step('a new student is checked for duplicates and siblings', async () => {
    await expect(desk.rows.first()).toContainText('待补签');
    await addStudent(desk, { 学员姓名: '欧阳禾', 联系电话: '137 0000 0123' });
    await expect(desk.dialog).toContainText('可能重复');
    await desk.fill({ 学员姓名: '欧阳苗' });
    await expect(desk.dialog).toContainText('可能是兄弟姐妹');
    await desk.button('是兄弟姐妹').click();
    await expect(desk.field('母亲姓名')).toHaveValue('何丽华');
    await desk.save();

    await desk.rows.first().getByRole('link').first().click();
    await desk.screen.getByRole('tab', { name: '家庭' }).click();
    const children = desk.screen.getByRole('region', { name: '孩子' });
    await expect(children).toContainText(/欧阳禾.*欧阳苗/);
    await desk.button('打印对账单').click();
    await expect(desk.dialog.frameLocator('iframe').locator('body')).toContainText(
      '欧阳禾、欧阳苗',
    );
    await desk.button('完成').click();
  });

  await test.step('the picker gives places without a charge; the roster then leads to paying, and to renewing', async () => {
    await desk.open('班级管理');
    await desk.screen.getByRole('link', { name: '围棋启蒙三期班' }).click();
    await desk.screen.getByRole('tab', { name: '班级学员' }).click();
    await desk.button('添加学员').click();
    await desk.button('报名').click();
    await expect(desk.toast('请先选择学员！')).toBeVisible();
    await desk.dialog.getByRole('button', { name: /^全选 \d{3} 人/ }).click();
    await expect(desk.dialog).toHaveText(/已选择 \d{3} 项/);
    await desk.button('报名').click();
    await expect(desk.toast('个名额，不够')).toBeVisible();

    await desk.button('清空', desk.dialog).click();
    await desk.search('oyh', desk.dialog);
    await desk.button('全选 1 人').click();
    await expect(desk.dialog).toContainText('已选择 1 项');
    await desk.button('报名').click();
    const member = desk.rows.filter({ hasText: '欧阳禾' });
    await expect(member).toContainText('未缴费');

    for (const [action, confirm, amount] of [
      ['缴费', '确认收费', '1365.00'],
      ['续费', '确认续费', '1320.00'],
    ] as const) {
      await desk.button(action, member).click();
      if (action === '续费') {
        await expect(desk.screen).toContainText('已经够上到结课');
        await expect(desk.field('课节数（含赠送）')).toHaveValue('');
        await desk.fill({ '课节数（含赠送）': '12' });
      }
      await expect(desk.field('实收金额')).toHaveValue(amount);
      await desk.choose('支付方式', '现金');
      await desk.button(confirm).click();
      if (action === '续费') {
        await expect(desk.dialog).toContainText('今天已为这个班缴过费');
        await desk.button('仍然收费').click();
      }
      await desk.button('完成').click();
      await expect(desk.tabs.last()).toHaveText('围棋启蒙三期班');
    }
    await expect(member).toContainText('剩 24 / 24 节');
  });
});

test('报名缴费 creates the student, refuses a full class and too much money, and shows what is owed', async ({
  desk,
}) => {
  const { keyboard } = desk.page;
  await desk.open('报名缴费');
  await desk.pick('欧阳苗', '新建学员');
  await expect(desk.field('联系电话')).toBeFocused();
  await keyboard.type('13700000123');
  await expect(desk.screen).toContainText('可能是兄弟姐妹');
  await desk.enterUntil(desk.field('班级'));
  await keyboard.insertText('创意美术二期');
  await expect(desk.option('已满')).toHaveAttribute('aria-disabled', 'true');
  await desk.field('班级').clear();
  await keyboard.press('Control+Enter');
  await expect(desk.screen).toContainText('请选择要买的课程或商品!');
  await desk.pick('图形化编程三期');
  await expect(desk.screen).not.toContainText('请选择要买的课程或商品!');

  await desk.fill({ 优惠金额: '160', 实收金额: '2000.01' });
  await keyboard.press('Control+Enter');
  await expect(desk.screen).toHaveText(/请选择支付方式!/);
  await expect(desk.screen).toContainText('实收不能超过应收 2,000.00 元');
  await desk.choose('支付方式', '支付宝');
  await desk.fill({ 实收金额: '800' });
  await expect(desk.screen).not.toContainText('实收不能超过');
  await expect(desk.screen.getByLabel('金额', { exact: true })).toContainText('欠费1,200.00');
  await keyboard.press('Control+Enter');
  await expect(desk.screen).toContainText('请输入优惠原因!');
  await expect(desk.field('优惠原因')).toBeFocused();
  await keyboard.insertText('兄弟姐妹');
  await keyboard.press('Control+Enter');

  await test.step('a PDF that cannot be written says why', async () => {
    await desk.answerSaveDialog(join(desk.home, 'no-such-folder', '收据.pdf'));
    await desk.button('保存为 PDF').click();
    await expect(desk.toast('保存失败：所选文件夹不存在')).toBeVisible();
  });
  expect((await desk.savePdf('owed.pdf')).text).toMatch(
    /欧阳苗.*本次实收800\.00尚欠1,200\.00.*捌佰元整/,
  );
  await desk.button('完成').click();
  await desk.open('首页');
  const recentCharges = desk.screen.locator('.ant-card', { hasText: '最近收费' });
  await expect(recentCharges.locator('tr[data-row-key]').first()).toHaveText(
    /欧阳苗.*800\.00.*1,200\.00/,
  );
});
