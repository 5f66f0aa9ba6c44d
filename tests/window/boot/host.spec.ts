import { spawnSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY_MS } from '@shared/platform';
import { commandLine, type Desk } from '../../support/window/desk';
import { expect, needsLinux, test } from '../../support/window/fixtures';

async function startDraft(desk: Desk) {
  await desk.signInAs('desk1');
  await desk.open('学员管理');
  await desk.button('新增学员').click();
  await desk.fill({ 学员姓名: '王小禾', 联系电话: '13800000123' });
}

test('a draft outlives the server, and holds up quitting', async ({ desk }) => {
  await test.step('a crashed server is restarted, the clerk is told, and the draft saves', async () => {
    await startDraft(desk);
    const pid = await desk.app.evaluate(
      ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Campus Desk server')!.pid,
    );
    process.kill(pid, 'SIGKILL');

    await expect(desk.page.getByText('本机数据服务已重新启动')).toBeVisible();
    await desk.field('学员姓名').press('Enter');
    await expect(desk.rows.first()).toContainText('王小禾');
    expect(await readFile(join(desk.home, 'logs', 'main.log'), 'utf8')).toContain('restarting it');
    expect(await readFile(join(desk.home, 'logs', 'server.log'), 'utf8')).toContain(
      '/edu/student/add',
    );
  });

  await test.step('quitting over unsaved input asks first', async () => {
    // By key, since the notice lies over the button.
    await desk.button('新增学员').press('Enter');
    await desk.fill({ 学员姓名: '李小苗' });
    await expect(desk.page.getByTitle('有未保存的内容')).toBeAttached();
    await desk.app.evaluate(({ app }) => app.quit());
    await desk.button('继续填写').click();
    await expect(desk.field('学员姓名')).toHaveValue('李小苗');

    await desk.app.evaluate(({ app }) => app.quit());
    const closed = desk.app.waitForEvent('close');
    // Put off, or the app may be gone before the page can answer that it has clicked.
    await desk.button('仍然退出').evaluate((button: HTMLElement) => {
      setTimeout(() => button.click(), 200);
    });
    await closed;
  });
});

test('a crashed page is reloaded where it was, and the clerk is told', async ({ desk }) => {
  await startDraft(desk);
  const pid = await desk.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0]!.getOSProcessId(),
  );
  process.kill(pid, 'SIGKILL');

  // Playwright gives up on a page once it has crashed, so main reads the new one.
  const pageText = () =>
    desk.app.evaluate(({ webContents }) => {
      const page = webContents.getAllWebContents()[0]!;
      const isReady = !page.isCrashed() && !page.isLoading();
      return isReady
        ? Promise.race([
            page.executeJavaScript('document.body.innerText'),
            new Promise((resolve) => setTimeout(resolve, 1000, '')),
          ])
        : '';
    });
  await expect.poll(pageText).toMatch(/新增学员[^]*界面已重新载入/);
});

test('there is one instance, with Chinese menus, whose size is remembered; `--demo` is not', async ({
  desk,
  launch,
  home,
}) => {
  await desk.signInAs('desk1');
  await desk.resize(1200, 660);
  const second = commandLine(home);
  expect(spawnSync(second.executablePath, second.args, { timeout: 60_000 }).status).toBe(0);

  const menus = await desk.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu()!
      .items.flatMap((menu) => [menu, ...menu.submenu!.items])
      .map(({ label, role, type }) => ({ label, role, type })),
  );
  expect(
    menus.filter(({ label, type }) => type !== 'separator' && !/^\p{Script=Han}/u.test(label)),
  ).toEqual([]);
  expect(menus.map(({ role }) => role)).toEqual(expect.arrayContaining(['copy', 'paste', 'cut']));

  await desk.app.close();
  const reopened = await launch({ flags: ['--demo'] });
  await expect
    .poll(() => reopened.page.evaluate(() => [innerWidth, innerHeight]))
    .toEqual([1200, 660]);

  await reopened.quit();
  await expect((await launch()).page.getByText('建立新机构')).toBeVisible();
});

test('with no keyring the token is never stored, so a restart asks for a login', async ({
  launch,
  home,
  demoDir: _filled,
}) => {
  needsLinux('the other systems always have a keyring');
  const desk = await launch({ flags: ['--demo'], hasKeyring: false });
  await desk.signInAs('desk1');
  expect(await readFile(join(home, 'demo-config.json'), 'utf8')).not.toContain('Access-Token');
  await desk.quit();
  await expect(
    (await launch({ flags: ['--demo'], hasKeyring: false })).button('登录'),
  ).toBeVisible();
});

test('a login that runs out while the app is open leads to the login page', async ({ desk }) => {
  await desk.signInAs('desk1');
  await desk.app.evaluate((_electron, week) => {
    const now = Date.now;
    Date.now = () => now() + week;
  }, 7 * DAY_MS);
  await desk.page.evaluate(() => Reflect.get(window, 'desktopBridge').getSignedInUser());
  // Not by the menu, which is gone already if one of the home page's calls was still to come.
  await desk.goTo('/edu/classroom/classroomList');
  await expect(desk.button('登录')).toBeVisible();
});

test('a damaged database is reported and left as it is', async ({ launch, demoDir }) => {
  const file = join(demoDir, 'campus-desk.sqlite');
  await writeFile(file, 'not a database'.repeat(100));
  const desk = await launch({ flags: ['--demo'] });
  await expect(desk.page.getByText('已损坏或丢失')).toBeVisible();
  expect(await readFile(file, 'utf8')).toBe('not a database'.repeat(100));
  await desk.button('更换数据来源').click();
  await expect(desk.page.getByText('试用演示')).toBeVisible();
});

test('the page can reach neither a file by its path, another window, another address nor a call outside the contract', async ({
  desk,
  home,
}) => {
  await expect(desk.button('登录')).toBeVisible();
  const path = join(home, '名单.csv');
  await writeFile(path, '姓名,电话\n测丁,13800000777');
  const reading = desk.page.evaluate(
    (file) =>
      Reflect.get(window, 'desktopBridge').outlineWorkbook({
        path: '/edu/student/previewImport',
        file,
      }),
    path,
  );
  await expect(reading).rejects.toThrow('expected to receive a File');

  const attempts = await desk.page.evaluate(async () => {
    const bridge = Reflect.get(window, 'desktopBridge');
    const fails = (attempt: Promise<unknown>) =>
      attempt.then(
        () => false,
        () => true,
      );
    return [
      window.open('about:blank') === null,
      await fails(bridge.request({ path: '/openapi.json', input: {} })),
      await fails(bridge.openExternal('campus-desk-test:nothing')),
      (
        await bridge.request({
          path: '/sys/login',
          input: { username: 'desk1', password: 'demo123456' },
        })
      ).body.result.token === undefined,
    ];
  });
  expect(attempts).toEqual([true, true, true, true]);
  await desk.page.evaluate(() => location.assign('app://elsewhere/'));
  expect(
    await desk.app.evaluate(({ webContents }) =>
      webContents.getAllWebContents().map((page) => page.getURL()),
    ),
  ).toEqual(['app://desk/user/login']);
});
