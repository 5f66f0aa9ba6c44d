import { contract } from '@shared/boot';
import { startWechat } from '../../support/outside/wechat';
import { ApiUser } from '../../support/servers/api-user';
import { expect, test } from '../../support/window/fixtures';

test('a parent is bound by QR code, and a notice shows who was reached and who was not', async ({
  launch,
  server,
}) => {
  const [admin, wechat] = [await ApiUser.signedIn(server.url, 'admin'), await startWechat()];
  await wechat.switchOn(admin, server.url);
  const desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('desk1');
  const clerk = await ApiUser.signedIn(server.url, 'desk1');
  const [target] = (await clerk.call(contract.classes.list, { keyword: '围棋启蒙二期' })).records;
  const [student] = await clerk.call(contract.enrolments.roster, { classId: target!.id });

  await desk.goTo(`/student/detail?id=${student!.id}`);
  await desk.button('扫码绑定').click();
  await expect(desk.dialog).toContainText('请家长用微信扫一扫');
  await wechat.tell(server.url, {
    FromUserName: 'parent',
    Event: 'SCAN',
    EventKey: wechat.scenes[0]!,
  });
  await expect(desk.dialog).toContainText('绑定成功');
  await expect(desk.screen).toContainText('已绑定');
  await clerk.call(contract.wechat.unbind, { studentId: student!.id });
  await expect(desk.dialog).toContainText('刚刚又被解绑了');
  await clerk.call(contract.wechat.createCode, { studentId: student!.id });
  await wechat.tell(server.url, {
    FromUserName: 'parent',
    Event: 'SCAN',
    EventKey: wechat.scenes[1]!,
  });

  await desk.goTo(`/clazz/detail?clazzId=${target!.id}`);
  await desk.screen.getByRole('tab', { name: '班级学员' }).click();
  await desk.button('调课通知').click();
  await desk.button('确定').click();
  await expect(desk.dialog).toContainText(
    `微信已受理 1 位，${target!.studentNumber - 1} 位没有通知到`,
  );
  expect(wechat.delivered).toMatchObject([
    { touser: 'parent', data: { thing1: { value: student!.name } } },
  ]);
  await desk.dialog.getByText('复制', { exact: true }).click();
  await expect
    .poll(() => desk.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^各位家长好：围棋启蒙二期班的上课安排有调整/);

  await desk.dialog.getByRole('button', { name: '关闭' }).first().click();
  await desk.button('调课通知').click();
  await desk.button('确定').click();
  await expect(desk.dialog).toContainText(
    `微信已受理 1 位，${target!.studentNumber - 1} 位没有通知到`,
  );
  expect(wechat.delivered).toHaveLength(1);
});
