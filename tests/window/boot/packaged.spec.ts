import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { chromium } from '@playwright/test';
import {
  answerMessages,
  clickCheckForUpdates,
  lastMessage,
  startUpdateFeed,
} from '../../support/outside/update-feed';
import { freePort } from '../../support/servers/ports';
import { commandLine, type Desk } from '../../support/window/desk';
import { workFirstDay } from '../../support/window/first-day';
import { expect, needsLinux, test } from '../../support/window/fixtures';
import { packApp } from '../../support/window/packaged-app';
import { adoptDemo, share, typeLogin } from '../../support/window/shared-host';

// In one worker, so that the app is packed once.
test.describe.configure({ mode: 'default', timeout: 360_000 });

let folder: string;
let feed: Awaited<ReturnType<typeof startUpdateFeed>>;
let packed: Awaited<ReturnType<typeof packApp>>;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  folder = await mkdtemp(join(tmpdir(), 'campus-desk-package-'));
  feed = await startUpdateFeed();
  packed = await packApp(folder, feed.url);
});

test.afterAll(async () => {
  feed.stop();
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
});

test('the packaged app works a first day outside the checkout', ({ launch }) =>
  workFirstDay(() => launch({ executable: packed.drivable })));

test('as shipped, it has every fuse set, and signs in and backs up', async ({
  home,
  demoDir: _filled,
}) => {
  const wire = await getCurrentFuseWire(packed.shipped);
  const [off, on] = [...Buffer.from('01')];
  expect(wire).toMatchObject({
    [FuseV1Options.RunAsNode]: off,
    [FuseV1Options.EnableNodeOptionsEnvironmentVariable]: off,
    [FuseV1Options.EnableNodeCliInspectArguments]: off,
    [FuseV1Options.GrantFileProtocolExtraPrivileges]: off,
    [FuseV1Options.EnableCookieEncryption]: on,
    [FuseV1Options.EnableEmbeddedAsarIntegrityValidation]: on,
    [FuseV1Options.OnlyLoadAppFromAsar]: on,
  });

  // Main cannot be driven, but Chromium's own debugging port still shows the page.
  const flags = ['--demo', '--inspect=0', '--remote-debugging-port=0'];
  const { executablePath, args } = commandLine(home, { executable: packed.shipped, flags });
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
  const app = spawn(executablePath, args, { cwd: home, env, stdio: ['ignore', 'ignore', 'pipe'] });
  const exited = once(app, 'exit');
  let output = '';
  app.stderr.on('data', (text) => (output += text));
  try {
    await expect.poll(() => output).toContain('DevTools listening');
    const [context] = (await chromium.connectOverCDP(/ws:\S+/.exec(output)![0])).contexts();
    const page = context!.pages()[0] ?? (await context!.waitForEvent('page'));
    await page.getByRole('button', { name: 'admin' }).click();
    await page.getByRole('menuitem', { name: '系统管理' }).click();
    await page.getByRole('menuitem', { name: '备份与恢复' }).click();
    // A backup runs in a thread, whose script has to load from inside the asar.
    await page.getByRole('button', { name: '立即备份' }).click();
    await expect(page.getByRole('row', { name: /手动/ })).toBeVisible();
    expect(output).not.toContain('Debugger listening');
  } finally {
    app.kill();
    await exited;
  }
});

async function expectAnswer(desk: Desk, text: RegExp) {
  await clickCheckForUpdates(desk);
  await expect.poll(() => lastMessage(desk)).toMatch(text);
}

test.describe('updates', () => {
  needsLinux('a script can stand in for an AppImage, but not for a signed installer');

  const OLD = 'the version in use';
  /** Once started, it notes what the data folder holds. */
  const NEW = '#!/bin/sh\nls "$(dirname "$0")/demo" > "$0.saw"\n';

  async function installedIn(home: string) {
    const appImage = join(home, 'campus-desk.AppImage');
    await writeFile(appImage, OLD);
    const env = { APPIMAGE: appImage, XDG_CACHE_HOME: home };
    return { appImage, options: { executable: packed.drivable, flags: ['--demo'], env } };
  }

  test('each way that a check can go wrong is explained, and nothing is installed', async ({
    launch,
    home,
    demoDir: _filled,
  }) => {
    const { appImage, options } = await installedIn(home);
    const override = join(home, 'update-feed.txt');
    await writeFile(override, '');
    feed.requests.length = 0;
    const desk = await launch(options);
    await answerMessages(desk, '退出并安装');
    await expectAnswer(desk, /尚未设置更新地址[^]*当前版本 \d/);

    // Plain HTTP is for 127.0.0.1 alone, so this one plays a host on the network.
    const [own, unsafe] = [await startUpdateFeed(), await startUpdateFeed('127.0.0.2')];
    try {
      await writeFile(override, unsafe.url);
      await expectAnswer(desk, /必须是 https/);
      await writeFile(override, `\uFEFF${own.url}\r\n`);
      await expectAnswer(desk, /没有可用的版本信息/);
      own.release('0.0.1', NEW);
      await expectAnswer(desk, /已是最新版本/);
      own.release('99.0.0', NEW);
      own.files.set('/new.AppImage', `${NEW}# altered`);
      await expectAnswer(desk, /安装包校验不通过/);
      unsafe.release('99.0.0', NEW);
      own.release('99.0.0', NEW, `${unsafe.url}/new.AppImage`);
      await expectAnswer(desk, /下载没有完成/);
    } finally {
      own.stop();
      unsafe.stop();
    }
    await expectAnswer(desk, /连不上更新服务器/);
    expect([feed.requests, unsafe.requests]).toEqual([[], []]);
    expect(await readFile(appImage, 'utf8')).toBe(OLD);
  });

  test('a new version is fetched at start, and installed only when agreed, with the database closed', async ({
    launch,
    home,
    notifications,
    demoDir: _filled,
  }) => {
    const { appImage, options } = await installedIn(home);
    feed.release('99.0.0', NEW);
    const announced = '校区前台 99.0.0 已下载';
    const first = await launch(options);
    await answerMessages(first, '以后再说');
    await expect.poll(notifications.titles).toEqual([announced]);
    await expectAnswer(first, /新版本 99.0.0 已下载，现在安装吗/);
    await first.quit();
    expect(await readFile(appImage, 'utf8')).toBe(OLD);

    const desk = await launch(options);
    await answerMessages(desk, '退出并安装');
    await expect.poll(notifications.titles).toEqual([announced, announced]);
    await desk.signInAs('desk1');
    await desk.open('学员管理');
    await desk.button('新增学员').click();
    await desk.fill({ 学员姓名: '王小禾', 联系电话: '13800000123' });
    await expect(desk.page.getByTitle('有未保存的内容')).toBeAttached();
    await expectAnswer(desk, /还有没保存的内容/);
    await desk.save();
    await expect(desk.page.getByTitle('有未保存的内容')).toHaveCount(0);
    expect(existsSync(join(home, 'demo', 'campus-desk.sqlite-wal'))).toBe(true);

    await Promise.all([desk.app.waitForEvent('close'), clickCheckForUpdates(desk)]);
    expect(await readFile(appImage, 'utf8')).toBe(NEW);
    const seen = () => readFile(`${appImage}.saw`, 'utf8').catch(() => '');
    await expect.poll(seen).toContain('campus-desk.sqlite');
    expect(await seen()).not.toContain('campus-desk.sqlite-wal');
  });

  test('a host is warned before it updates while another desk is connected', async ({
    launch,
    home,
    notifications,
    demoDir,
  }) => {
    const { appImage, options } = await installedIn(home);
    await adoptDemo(home, demoDir);
    const [port, deskHome] = [await freePort(), join(home, '二号台')];
    await mkdir(deskHome);
    feed.release('99.0.0', NEW);
    const env = { ...options.env, CAMPUS_DESK_SHARE_ADDRESS: '127.0.0.1' };
    const [host, desk] = [
      await launch({ ...options, flags: [], env }),
      await launch({ home: deskHome }),
    ];
    const joinCode = await share(host, port);
    await desk.page.getByRole('button', { name: '加入主机' }).click();
    await desk.fill({ 主机地址: `127.0.0.1:${port}`, 加入码: joinCode });
    await desk.button('加入').click();
    await typeLogin(desk, 'desk1');
    await expect(host.rows).toHaveText([/前台程序/]);
    await expect.poll(notifications.titles).toContain('校区前台 99.0.0 已下载');

    await answerMessages(host, '退出并安装');
    await expectAnswer(host, /还有 1 台设备[^]*更新期间他们无法工作/);
    await desk.open('班级管理');
    await expect(desk.rows).toHaveCount(10);
    expect(await readFile(appImage, 'utf8')).toBe(OLD);

    await answerMessages(host, '退出并安装', '仍然更新');
    await Promise.all([host.app.waitForEvent('close'), clickCheckForUpdates(host)]);
    expect(await readFile(appImage, 'utf8')).toBe(NEW);
  });
});
