// Takes the pictures in docs/images. Run by `npm run screenshots`, never as a check.
import { expect, test } from './support/fixtures';

test('the pictures of the docs', async ({ desk }) => {
  const take = (name: string) => desk.page.screenshot({ path: `docs/images/${name}.png` });
  await desk.resize(1366, 705);
  await desk.signInAs('desk1');
  await desk.open('学员管理');
  await desk.search('wang');
  await expect(desk.rows.filter({ hasNotText: '王' })).toHaveCount(0);
  await expect(desk.toast('登录成功')).toHaveCount(0);
  await take('students');

  await desk.open('报名缴费');
  await desk.pick('wang', '王');
  await desk.pick('创意美术三期');
  await desk.fill({ 优惠金额: '150', 优惠原因: '早鸟报名送一节', 实收金额: '1270' });
  await desk.choose('支付方式', '微信');
  await desk.button('再加一种方式').click();
  await desk.option('现金').click();
  await desk.field('收据备注').click();
  await take('sign-up');

  await desk.button('确认收费').click();
  await expect(desk.button('打印')).toBeFocused();
  await expect(desk.toast('报名成功')).toHaveCount(0);
  await take('receipt');
});
