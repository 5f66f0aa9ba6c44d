import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addDays, dateOf } from '@shared/platform';
import { recordsIn } from '../files/sheet-files';
import type { Desk } from './desk';
import { expect } from './fixtures';

const today = dateOf(Date.now());

/** As far as the choice of a second place for backups. Gives the recovery code, read off its sheet. */
export async function foundOrganisation(desk: Desk) {
  await desk.page.getByRole('button', { name: '建立新机构' }).click();
  await desk.fill({
    机构名称: '小树苗艺术',
    校区名称: '东湖校区',
    管理员姓名: '周校长',
    登录账号: 'zhou',
    密码: 'shumiao!8',
    确认密码: 'shumiao',
  });
  await desk.button('建立并进入').click();
  await expect(desk.page.getByText('两次输入的密码不一样！')).toBeVisible();
  await desk.fill({ 确认密码: 'shumiao!8' });
  await desk.page.keyboard.press('Enter');

  await expect(desk.button('下一步')).toBeDisabled();
  await desk.button('打印或保存').click();
  const { text } = await desk.savePdf('恢复码.pdf');
  await desk.button('下一步').click();
  return /(\w{4}-){5}\w{4}/.exec(text)![0];
}

async function setUpOrganisation(desk: Desk) {
  await foundOrganisation(desk);
  await desk.button('以后再选').click();
  await expect(desk.screen).toContainText('三步开始收费');
  await expect(desk.screen).toContainText('别的磁盘上还没有备份');
}

async function openClass(desk: Desk) {
  await desk.open('课程管理');
  await desk.button('新增课程').click();
  await desk.fill({
    课程名称: '创意美术',
    课节数: '12',
    课节单价: '150',
    教材名称: '画材包',
    教材单价: '60。5',
  });
  await desk.save();

  await desk.open('教室管理');
  await desk.button('新增教室').click();
  await desk.fill({ 教室名称: '画室', 可容纳人数: '16' });
  await desk.save();

  await desk.open('班级管理');
  await desk.button('新增班级').click();
  await desk.fill({
    班级名称: '周六美术班',
    开课日期: addDays(today, 7),
    结课日期: addDays(today, 90),
    上课时间: '900',
    下课时间: '10：30',
  });
  await desk.choose('课程', '创意美术');
  await desk.choose('教室', '画室');
  await desk.choose('任课教师', '周校长');
  await desk.dialog.getByLabel('周六').check();
  await desk.save();
  await expect(desk.rows).toHaveText([/周六美术班未开课0\/16150\.00周六 ?09:00–10:30/]);
}

async function enrolByKeyboard(desk: Desk) {
  const { keyboard } = desk.page;
  await desk.open('学员管理');
  await desk.button('新增学员').click();
  await desk.fill({
    学员姓名: '刘䶮',
    联系电话: '150 0000 0789',
    生日: '2017.1.9',
    监护人同意: '何丽华',
  });
  await desk.save();

  await desk.open('报名缴费');
  await expect(desk.field('学员')).toBeFocused();
  await desk.pick('liuyan', '刘䶮');
  await expect(desk.field('班级')).toBeFocused();
  await desk.pick('zlms', '周六美术班');
  await desk.enterUntil(desk.field('优惠金额'));
  await keyboard.type('280');
  await desk.enterUntil(desk.field('优惠原因'));
  await keyboard.insertText('<b>九折</b>再减一百');
  await desk.enterUntil(desk.field('实收金额'));
  await expect(desk.field('实收金额')).toHaveValue('1580.50');
  await keyboard.type('1000');

  // The next stop adds another method, which takes what is left.
  for (const key of ['Tab', 'Enter']) await keyboard.press(key);
  await expect(desk.field('实收金额').last()).toHaveValue('580.50');
  await expect(desk.field('支付方式').last()).toBeFocused();
  await expect(desk.option('现金').last()).toBeVisible();
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await keyboard.press(key);
  await expect(desk.field('实收金额').last()).toBeFocused();
  await keyboard.press('Control+Enter');
  await expect(desk.button('打印')).toBeFocused();
}

async function checkReceipt(desk: Desk) {
  const serialNumber = /SF001-\d{6}-0001/.exec(
    await desk.page.frameLocator('iframe').locator('body').innerText(),
  )![0];
  for (const [paper, widthMm] of [
    ['A5', 148],
    ['A4', 210],
    ['80 毫米小票', 80],
  ] as const) {
    await desk.dialog.getByLabel(paper).check();
    const pdf = await desk.savePdf(`收据-${widthMm}.pdf`);
    expect([pdf.pages, pdf.widthMm]).toEqual([1, widthMm]);
    for (const text of [
      '小树苗艺术',
      '东湖校区',
      serialNumber,
      '刘䶮',
      '周六美术班',
      '<b>九折</b>',
      '教材:画材包',
      '本次实收1,580.50',
      '壹仟伍佰捌拾元伍角',
      '微信1,000.00,现金580.50',
      '收款人:周校长',
    ]) {
      expect(pdf.text).toContain(text);
    }
  }
  await desk.button('完成').click();
  await expect(desk.field('学员')).toBeFocused();
  return serialNumber;
}

/** The token as main holds it, read from the header of its next call. */
async function tokenInUse(desk: Desk) {
  await desk.app.evaluate(() => {
    process
      .getBuiltinModule('node:diagnostics_channel')
      .subscribe('http.client.request.start', (message) => {
        const { request } = message as { request: { getHeader: (name: string) => unknown } };
        Reflect.set(globalThis, 'tokenSeen', request.getHeader('x-access-token'));
      });
  });
  await desk.open('收费记录');
  await expect(desk.rows).toHaveCount(1);
  return desk.app.evaluate(() => Reflect.get(globalThis, 'tokenSeen') as string);
}

async function checkPageCannotReach(token: string, desk: Desk) {
  const reachable = await desk.page.evaluate(async () => {
    const bridge = Reflect.get(window, 'desktopBridge');
    return JSON.stringify([
      [localStorage, sessionStorage, document.cookie, document.documentElement.outerHTML],
      [typeof Reflect.get(window, 'require'), typeof Reflect.get(window, 'process')],
      await bridge.getSignedInUser(),
      await bridge.getConnection(),
      await bridge.request({ path: '/sys/user/getCurrentUserDeparts', input: {} }),
    ]);
  });
  expect(reachable).toContain('["undefined","undefined"]');
  expect(reachable).not.toContain(token);
}

async function filesHolding(secret: string, folder: string) {
  const forms = [
    Buffer.from(secret),
    Buffer.from(secret, 'utf16le'),
    Buffer.from(btoa(secret).slice(0, 40)),
  ];
  const holding = [];
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const content = entry.isFile() ? await readFile(join(entry.parentPath, entry.name)) : undefined;
    if (forms.some((form) => content?.includes(form))) holding.push(entry.name);
  }
  return holding;
}

/** Here because a thread's script has to load from inside the packaged app too. */
async function checkExport(desk: Desk) {
  const file = join(desk.home, '学员.xlsx');
  await desk.answerSaveDialog(file);
  await expect(desk.rows).not.toHaveCount(0);
  await desk.button('导出').click();
  await expect(desk.page.getByText('导出成功')).toBeVisible();
  expect(recordsIn(await readFile(file))).toContainEqual(expect.objectContaining({ 姓名: '刘䶮' }));
  await desk.button('导入').click();
  await desk.dialog.locator('input[type=file]').setInputFiles(file);
  await expect(desk.dialog).toContainText('系统里已有');
  await desk.button('关闭', desk.dialog).click();
}

export async function workFirstDay(launch: () => Promise<Desk>) {
  const desk = await launch();
  await setUpOrganisation(desk);
  await openClass(desk);
  await enrolByKeyboard(desk);
  const serialNumber = await checkReceipt(desk);
  const token = await tokenInUse(desk);
  expect(token).toMatch(/^[\w-]{43}$/);
  await checkPageCannotReach(token, desk);
  await desk.quit();

  expect(await filesHolding(token, desk.home)).toEqual([]);
  expect(await filesHolding('shumiao!8', desk.home)).toEqual([]);
  expect(await filesHolding('Access-Token', desk.home)).toContain('config.json');

  const reopened = await launch();
  await expect(reopened.page.getByText('周校长，欢迎使用')).toBeVisible();
  await reopened.open('学员管理');
  await checkExport(reopened);
  await reopened.search('0789');
  await reopened.screen.getByRole('link', { name: '刘䶮' }).click();
  await reopened.screen.getByRole('tab', { name: '费用' }).click();
  await expect(reopened.rows).toHaveText([
    new RegExp(`${serialNumber}.*121,520\\.00121,520\\.000\\.00`),
  ]);
  await reopened.rows.getByRole('button').first().click();
  await expect(reopened.dialog).toContainText(/12 × 150\.00.*280\.00.*按课节.*1,520\.00.*60\.50/);
  await reopened.button('关闭', reopened.dialog).click();
  await reopened.button('收据', reopened.screen).click();
  await expect(reopened.dialog.getByLabel('80 毫米小票')).toBeChecked();
  await reopened.quit();
}
