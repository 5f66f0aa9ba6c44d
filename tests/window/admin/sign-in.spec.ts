import { contract } from '@shared/boot';
import { siteAt, startCas, startSms } from '../../support/outside/stand-ins';
import { ApiUser } from '../../support/servers/api-user';
import { expect, test } from '../../support/window/fixtures';

test('SMS is set up; a newcomer registers and is approved; codes sign in and reset a password', async ({
  desk,
}) => {
  const { page } = desk;
  const sms = await startSms();
  const { values, secrets } = sms.settings;
  const card = (name: string) => page.getByRole('group', { name });
  async function enterCode(phone: string) {
    await desk.button('获取验证码').click();
    await expect(page.getByText('秒后可重发')).toBeVisible();
    await desk.fill({ 验证码: sms.codeFor(phone) });
  }

  await desk.signInAs('admin');
  await desk.goTo('/isystem/services');
  await desk.button('设置', card('阿里云短信')).click();
  await desk.fill({
    接口地址: values.endpoint,
    'AccessKey ID': secrets.accessKeyId,
    'AccessKey Secret': secrets.accessKeySecret,
    短信签名: values.signName,
    模板编号: values.templateCode,
  });
  await desk.save();
  await expect(card('阿里云短信')).toContainText('已设置');
  await desk.button('设置', card('自助注册')).click();
  await desk.save();
  await desk.signOut();

  await page.getByRole('link', { name: '注册' }).click();
  await desk.fill({ 姓名: '方小满', 登录账号: 'fang', 手机号: '13600000001' });
  await desk.fill({ 密码: 'xiao-man-1', 确认密码: 'xiao-man-1' });
  await enterCode('13600000001');
  await desk.button('提交申请').click();
  await expect(page.getByText('请等待审批')).toBeVisible();
  await page.getByRole('link', { name: '返回登录' }).click();

  await desk.signInAs('admin');
  await desk.goTo('/isystem/user');
  await desk.button('去审批').click();
  await desk.button('批准', desk.dialog.getByRole('row', { name: '白予薇' })).click();
  await desk.choose('角色', '前台');
  await desk.dialog.getByRole('alert').click();
  await desk.choose('校区与部门', '滨江校区');
  await desk.dialog.getByRole('alert').click();
  await desk.button('批准', desk.dialog).click();
  await expect(desk.screen).toContainText('有 1 个注册申请等待审批：方小满');
  await desk.button('关闭', desk.dialog).click();
  await desk.search('teacher1');
  await expect(desk.rows).toHaveCount(1);
  await desk.button('编辑', desk.rows).click();
  await desk.fill({ 手机号: '13600000002' });
  await desk.save();
  await desk.signOut();

  await page.getByRole('link', { name: '忘记密码' }).click();
  await desk.fill({ 账号或手机号: 'teacher1' });
  await desk.button('下一步').click();
  await expect(page.getByText('136****0002')).toBeVisible();
  await enterCode('13600000002');
  await desk.button('下一步').click();
  await desk.fill({ 新密码: 'qing-he-2', 确认新密码: 'qing-he-2' });
  await desk.button('重置密码').click();
  await expect(page.getByText('新密码已生效')).toBeVisible();
  await page.getByRole('link', { name: '返回登录' }).click();

  await page.getByRole('tab', { name: '短信登录' }).click();
  await desk.fill({ 手机号: '13900000518' });
  await enterCode('13900000518');
  await desk.button('登录').click();
  await expect(page.getByRole('button', { name: /^账号：白予薇/ })).toBeVisible();
});

test('CAS signs in through a window that has no bridge, and forgets who used it', async ({
  launch,
  server,
}) => {
  const cas = await startCas();
  const admin = await ApiUser.signedIn(server.url, 'admin');
  await admin.call(contract.services.save, siteAt(server.url));
  await admin.call(contract.services.save, cas.settings);
  const desk = await launch();
  await desk.connectTo(server.url);

  async function openSignOn() {
    const opened = desk.app.waitForEvent('window');
    await desk.button('统一身份认证登录').click();
    const window = await opened;
    await expect(window.getByLabel('统一账号')).toBeVisible();
    return window;
  }

  const first = await openSignOn();
  expect(await first.evaluate(() => 'desktopBridge' in window)).toBe(false);
  await first.getByLabel('统一账号').fill('desk2');
  await first.evaluate(() => void setTimeout(() => document.querySelector('button')!.click()));
  await expect(desk.page.getByRole('button', { name: /^账号：许知夏/ })).toBeVisible();
  expect(first.isClosed()).toBe(true);
  await desk.signOut();

  await (await openSignOn()).close();
  await expect(desk.button('统一身份认证登录')).not.toHaveClass(/loading/);
});
