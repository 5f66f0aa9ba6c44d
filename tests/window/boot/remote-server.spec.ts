import { join } from 'node:path';
import { newRecoveryCode } from '@shared/admin';
import { contract } from '@shared/boot';
import { startProxy } from '../../support/outside/proxy';
import { ApiUser } from '../../support/servers/api-user';
import type { Desk } from '../../support/window/desk';
import { expect, runServer, test } from '../../support/window/fixtures';

async function connect(desk: Desk, serverUrl: string) {
  const proxy = await startProxy(serverUrl);
  await desk.connectTo(proxy.url.replace('http://', ''));
  return proxy;
}

test('an address that is mistyped, silent or not ours is explained; two desks then set one server up', async ({
  launch,
  home,
}) => {
  const server = await runServer(join(home, 'server'), []);
  process.once('exit', () => void server.stop());
  const desk = await launch();
  const proxy = await startProxy(server.url);
  await desk.connectTo('not an address');
  await expect(desk.page.getByText('地址格式不正确')).toBeVisible();

  proxy.isDown = true;
  await desk.field('服务器地址').fill(proxy.url);
  await desk.button('连接').click();
  await expect(desk.page.getByText('连不上这个地址')).toBeVisible();

  proxy.isDown = false;
  proxy.interfere = () => ({ status: 200, json: { hello: 'world' } });
  await desk.button('连接').click();
  await expect(desk.page.getByText('不是校区前台的服务器')).toBeVisible();

  const { setup, backups } = contract;
  const colleague = new ApiUser(server.url);
  const password = 'shumiao!8';
  await desk.fill({ 服务器地址: server.url });
  await desk.button('连接').click();
  await desk.fill({
    机构名称: '晚了',
    校区名称: '西湖校区',
    管理员姓名: '吴校长',
    登录账号: 'wuwu',
    密码: password,
    确认密码: password,
  });
  await colleague.call(setup.create, {
    organisationName: '小树苗艺术',
    campusName: '东湖校区',
    realname: '周校长',
    username: 'zhou',
    password,
    confirmpassword: password,
  });
  await desk.button('建立并进入').click();
  await expect(desk.toast('机构已经建立')).toBeVisible();
  await desk.fill({ 账号: 'zhou', 密码: password });
  await desk.button('登录').click();

  await desk.button('打印或保存').click();
  await desk.savePdf('恢复码.pdf');
  await expect(desk.page.getByText('已启用。')).toBeVisible();
  await colleague.call(backups.setRecoveryCode, { recoveryCode: newRecoveryCode() });
  await expect(desk.page.getByText('上面这个不能用')).toBeVisible();
  await desk.button('打印或保存').click();
  await desk.savePdf('恢复码2.pdf');
  await expect(desk.page.getByText('已启用。')).toBeVisible();
  await desk.button('下一步').click();
  await desk.button('以后再选').click();

  await desk.open('备份与恢复');
  await desk.button('选择位置').click();
  await colleague.call(backups.chooseFolder, { folder: home });
  await expect(desk.dialog).toContainText(/周校长于.*（备份的第二个位置）/);
  await desk.save();
  expect((await colleague.call(backups.status)).folder).toBe(home);
  await server.stop();
});

test('an outage shows a banner, keeps the input and ends by itself; a lost answer never charges twice', async ({
  launch,
  server,
}) => {
  const desk = await launch();
  const proxy = await connect(desk, server.url);
  const banner = desk.page.getByText('正在自动重连');
  await desk.signInAs('desk1');
  await desk.open('报名缴费');
  await desk.pick('000001');
  await desk.pick('围棋提高三期');
  await desk.enterUntil(desk.field('实收金额'));

  proxy.isDown = true;
  await desk.page.keyboard.press('Control+Enter');
  await expect(banner).toBeVisible();
  await desk.open('班级管理');
  await expect(desk.screen).toContainText('恢复连接后会自动刷新');
  proxy.isDown = false;
  await expect(desk.rows).toHaveCount(10);
  await expect(banner).toHaveCount(0);

  await desk.open('报名缴费');
  await expect(desk.field('实收金额')).toHaveValue('1680.00');
  proxy.interfere = ({ url }) => (url.pathname === contract.checkout.add.path ? 'drop' : undefined);
  await desk.button('确认收费').click();
  await expect(banner).toBeVisible();
  await expect(banner).toHaveCount(0);
  proxy.interfere = () => undefined;
  await desk.button('确认收费').click();
  await desk.button('完成').click();

  await desk.open('收费记录');
  await desk.search('000001');
  await expect(desk.rows).not.toHaveCount(10);
  await expect(desk.rows.filter({ hasText: '围棋提高三期' })).toHaveCount(1);
});

test('a desk follows a server that ends its login or refuses its calls', async ({
  launch,
  server,
}) => {
  const desk = await launch();
  const proxy = await connect(desk, server.url);

  await test.step('an ended login leads to the login page and back, in either of its two forms', async () => {
    await desk.signInAs('desk1');
    await desk.expectLoaded('首页');
    // Unfolded first, so that one click is all that stands between the logout and its discovery.
    await desk.menuItems();
    await fetch(`${server.url}/sys/logout`, {
      headers: { 'X-Access-Token': proxy.seen.at(-1)!.token! },
    });
    await desk.clickMenu('班级管理');
    await expect(desk.toast('身份认证失败，请重新登录')).toBeVisible();
    await desk.signInAs('desk1');
    await expect(desk.rows).toHaveCount(10);
    expect(desk.page.url()).toContain('/edu/clazz/clazzList');

    // Only the search, since the filters may still be fetching their choices.
    proxy.interfere = ({ url }) =>
      url.search.includes('chess')
        ? { status: 500, json: { message: 'Token失效，请重新登录' } }
        : undefined;
    await desk.search('chess');
    await expect(desk.dialog).toContainText('登录已过期');
    await desk.button('重新登录').click();
    await expect(desk.button('登录')).toBeVisible();
  });

  await test.step('a refused list says so, logging out works offline, and a menu that fails to load logs out', async () => {
    await desk.signInAs('desk1');
    const forbidden = {
      status: 200,
      json: { success: false, code: 510, message: '没有权限，请联系管理员授权' },
    };
    proxy.interfere = ({ url }) => (url.pathname.endsWith('/list') ? forbidden : undefined);
    await desk.open('课程管理');
    await expect(desk.toast('没有权限，请联系管理员授权')).toBeVisible();
    await expect(desk.button('重试', desk.screen)).toBeVisible();

    proxy.interfere = ({ url }) => (url.pathname === '/sys/logout' ? 'drop' : undefined);
    await desk.signOut();
    await expect(desk.toast('已在本机退出，但未能通知服务器')).toBeVisible();

    proxy.interfere = ({ url }) =>
      url.pathname.includes('Permission') ? { status: 403, json: {} } : undefined;
    await desk.page.getByRole('button', { name: 'desk1' }).click();
    await expect(desk.toast('拒绝访问')).toBeVisible();
    await expect(desk.button('登录')).toBeVisible();
  });
});

test('another server of this protocol may want a captcha, and PUT where ours takes POST', async ({
  launch,
  server,
}) => {
  const desk = await launch();
  const proxy = await connect(desk, server.url);
  const answer = (json: object) => ({ status: 200, json: { success: false, code: 500, ...json } });
  proxy.interfere = ({ url: { pathname }, method, body }) => {
    if (pathname === '/sys/getCheckCode')
      return answer({ success: true, result: { key: 'k1', code: 'Zx7q' } });
    if (pathname === '/sys/selectDepart' && method === 'POST') return answer({ code: 405 });
    const lacksCaptcha =
      pathname === '/sys/login' && (body['captcha'] !== 'Zx7q' || body['checkKey'] !== 'k1');
    return lacksCaptcha ? answer({ message: '验证码错误' }) : undefined;
  };

  await desk.fill({ 账号: 'manager1', 密码: 'demo123456' });
  await desk.button('登录').click();
  await expect(desk.page.getByText('Zx7q')).toBeVisible();
  await desk.fill({ 验证码: 'Zx7q' });
  await desk.button('登录').click();

  await desk.accountMenu('切换校区');
  await desk.choose('校区', '青年湖校区');
  await desk.button('切换').click();
  await expect(desk.page.getByTitle('切换校区')).toHaveText('青年湖校区');
  expect(
    proxy.seen.find(({ url }) => url.pathname === '/edu/home/summary')!.url.searchParams.get('_t'),
  ).toMatch(/^\d{10}$/);
});
