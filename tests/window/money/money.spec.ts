import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import { expect, test } from '../../support/window/fixtures';

const { classes, discounts, enrolments, refundRequests } = contract;

test('a form shows a discount edited elsewhere, and an approved refund keeps what was decided', async ({
  launch,
  server,
}) => {
  const office = await ApiUser.signedIn(server.url, 'admin');
  const clerk = await ApiUser.signedIn(server.url, 'desk1');
  const [target] = (await clerk.call(classes.list, { keyword: '围棋启蒙三期班' })).records;
  const student = { name: '欧阳禾', phone: '13700000123' };
  const { studentId } = await clerk.call(enrolments.signUp, { student, classId: target!.id });
  const desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('desk1');
  await desk.resize(1280, 720);
  await desk.goTo(`/student/detail?id=${studentId}`);

  await desk.button('报名缴费', desk.screen).click();
  await desk.pick('围棋启蒙三期班');
  await desk.fill({ '课节数（含赠送）': '30' });
  await desk.button('老带新减 100').click();
  await desk.choose('支付方式', '现金');
  const [offer] = (await office.call(discounts.list, { keyword: '老带新' })).records;
  await office.call(discounts.edit, { id: offer!.id, amountOff: 30 });
  await expect(desk.screen).toContainText('从 3,245.00 元变为 3,315.00 元');
  await desk.button('确认收费').click();
  await expect(desk.toast('请先核对')).toBeVisible();
  await desk.button('已核对').click();
  await desk.button('确认收费').click();
  await desk.button('仍然收费').click();
  await expect(desk.button('完成')).toBeInViewport({ ratio: 1 });
  await desk.button('完成').click();

  await desk.screen.getByRole('tab', { name: '费用' }).click();
  await desk.button('退费', desk.rows).click();
  await desk.fill({ 退费说明: '搬家', 扣除金额: '70' });
  await desk.dialog.getByRole('checkbox').uncheck();
  await expect(desk.dialog).toContainText('应退3,200.00');
  await desk.button('提交审批').click();
  await expect(desk.screen).toContainText('退费申请待审批');
  await expect(desk.button('退费', desk.rows)).toHaveCount(0);
  const [request] = (await office.call(refundRequests.list, { studentId })).records;
  await office.call(refundRequests.approve, request!);
  await desk.button('退款', desk.rows).click();
  await expect(desk.dialog).toContainText('应退3,200.00');
  await expect(desk.dialog.getByRole('checkbox')).not.toBeChecked();
});
