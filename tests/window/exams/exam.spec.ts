// One exam for three campuses, from its creation to delivery notes in a real print queue.
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { addDays, dateOf } from '@shared/platform';
import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';
import { cancelPrintDialog, startPrintQueue } from '../../support/window/print-queue';

const NAME = '素描基础冬季验收';
const PRIZES = Array.from({ length: 12 }, (_unused, at) => `奖品${at + 1}号`);

const openTab = (desk: Desk, name: string) =>
  desk.screen.getByRole('tab', { name, exact: true }).click();

async function openExam(desk: Desk, tab: string) {
  await desk.open('考试管理');
  await desk.screen.getByRole('link', { name: NAME }).click();
  await openTab(desk, tab);
}

async function setUp(desk: Desk) {
  const today = dateOf(Date.now());
  await desk.open('考试管理');
  await desk.button('新增考试').click();
  await desk.fill({
    考试名称: NAME,
    验收期号: 'W-01',
    考试日期: addDays(today, 2),
    报名截止日期: addDays(today, 1),
  });
  await desk.choose('课程', '素描基础');
  await desk.save();

  await openExam(desk, '概况');
  await desk.button('奖项与物料').click();
  await desk.fill({ 一等奖: '90', 二等奖: '95', 一级: '10' });
  for (const prize of PRIZES) {
    await desk.button('添加奖品').click();
    await desk.field('奖品名称').last().fill(prize);
  }
  await desk.button('保存', desk.dialog).click();
  await expect(desk.dialog).toContainText('须低于一等奖');
  await desk.fill({ 二等奖: '80' });
  await desk.choose('照搬另一场考试的设置', '验收');
  await desk.button('继续填写').click();
  await desk.save();
  await expect(desk.screen).toContainText('一等奖 90 分起；二等奖 80 分起');

  await openTab(desk, '考生报名');
  await desk.button('按班级报名').click();
  await desk.search('二期', desk.dialog);
  await expect(desk.dialog.locator('tr[data-row-key]')).toHaveCount(3);
  await desk.dialog.getByLabel('选择本页').first().check();
  await desk.button('报名', desk.dialog).click();
  await expect(desk.toast('已为')).toBeVisible();
  await expect(desk.button('发布成绩')).toBeDisabled();

  await desk.rows.nth(4).getByRole('checkbox').check();
  await desk.button('名单与准考证').click();
  await desk.button('安排考场').first().click();
  await desk.fill({ 每个考场人数: '3' });
  await desk.button('保存', desk.dialog).click();
  await expect(desk.dialog).toContainText('每场 3 人');
  await desk.button('打印准考证').click();
  expect(await desk.savePdf('ticket.pdf')).toMatchObject({
    pages: 1,
    text: expect.stringMatching(/0010005.*梧桐路校区第2考场座号2$/),
  });
  await desk.button('完成').click();
  await desk.button('关闭', desk.dialog).click();

  await openTab(desk, '收件地址');
  await desk.button('填写收件地址').click();
  await desk.choose('校区', '青年湖校区');
  await desk.fill({ 详细地址: '滨江北路 9 号' });
  await desk.choose('校区', '滨江校区');
  await expect(desk.field('收件人')).toHaveValue('许知夏');
  await expect(desk.field('详细地址')).toHaveValue('滨江北路 9 号');
  await desk.save();
}

async function enterOwnGrades(desk: Desk) {
  await desk.screen.getByRole('link', { name: NAME }).click();
  await openTab(desk, '收件地址');
  await expect(desk.rows).toHaveText([/梧桐路校区.*沿用上次\s*详情\s*物料单$/]);
  await desk.button('填写收件地址').click();
  await desk.fill({ 详细地址: '梧桐路 20 号', 纸质喜报份数: '2' });
  await desk.save();

  await openTab(desk, '成绩');
  await desk.button('连续录入').click();
  const cells = desk.dialog.getByLabel(/的成绩$/);
  await cells.first().click();
  for (const typed of ['95', 'q']) {
    await desk.page.keyboard.type(typed);
    await desk.page.keyboard.press('Enter');
  }
  await desk.app.evaluate(({ clipboard }) => clipboard.writeText('88\t2\r\n\r\n180\r\n85\r\n'));
  await desk.page.keyboard.press('ControlOrMeta+V');
  await expect(desk.dialog).toContainText('5 人未保存其中 1 人有错');
  await desk.button('保存', desk.dialog).click();
  await expect(desk.page.locator('.ant-message-warning')).toContainText('4 人，1 人有错');
  await expect(cells.nth(4)).toHaveValue('180');
  await cells.nth(4).fill('18');
  await desk.button('保存', desk.dialog).click();
  await expect(desk.dialog).not.toContainText('未保存');
  await desk.button('完成').click();
  await expect(desk.rows.nth(1)).toContainText('缺考');
  await expect(desk.rows.nth(2)).toContainText('88290一等奖');
}

async function judgeAndPublish(desk: Desk) {
  await openExam(desk, '成绩');
  await desk.button('录入一人').click();
  await desk.field('考生').fill('0020001');
  await desk.option('滨江校区').click();
  await desk.fill({ 成绩: '91' });
  await desk.save();

  await openTab(desk, '违规校区');
  await desk.button('生成违规校区').click();
  await expect(desk.rows).toHaveText([/青年湖校区003报名但未参加验收生成未通告/]);
  await desk.button('通告校区').click();
  await desk.button('确定').click();
  await expect(desk.toast('已通告 1 个校区')).toBeVisible();

  await desk.button('发布成绩').click();
  await expect(desk.dialog).toContainText('1 个校区还没有录入任何成绩');
  await desk.button('仍然继续').click();
  await expect(desk.toast('成绩已发布')).toBeVisible();
  await openTab(desk, '名次奖');
  await expect(desk.rows).toHaveText([/^1一等奖/, /^2一等奖.*滨江/, /^3一等奖/, /^4二等奖/]);
  await desk.button('打印证书').click();
  expect(await desk.savePdf('certificates.pdf')).toMatchObject({
    pages: 4,
    text: expect.stringContaining('荣获一等奖'),
  });
  await desk.button('完成').click();
}

async function post(desk: Desk) {
  await openTab(desk, '奖品统计');
  await desk.button('邮寄', desk.rows.first()).click();
  await desk.fill({ 快递单号: 'SF1400000000123', 邮费: '23' });
  await desk.save();

  await desk.button('导入物流').click();
  const file = join(desk.home, '物流.csv');
  await writeFile(file, '校区编码,快递单号\n2,007312345678901234567\n9,YT0000000009\n');
  await desk.dialog.locator('input[type=file]').setInputFiles(file);
  await expect(desk.dialog).toContainText('没有编码为 009 的校区');
  await desk.dialog.getByRole('button', { name: /^导入/ }).click();
  await desk.button('完成').click();
  await expect(desk.rows.nth(1)).toContainText('007312345678901234567');
}

test('head office runs an exam for three campuses, to its delivery notes', async ({
  launch,
  demoDir: _filled,
}) => {
  const queue = await startPrintQueue('Office');
  try {
    const desk = await launch({ flags: ['--demo'], env: queue.env });
    await desk.signInAs('admin');
    await setUp(desk);
    await desk.signOut();
    await desk.signInAs('jiaowu1');
    await enterOwnGrades(desk);
    await desk.signOut();
    await desk.signInAs('admin');
    await judgeAndPublish(desk);
    await post(desk);

    await desk.button('批量打印发货单').click();
    await expect(desk.toast('请选择一条记录！')).toBeVisible();
    await desk.screen.getByLabel('选择本页').locator('visible=true').check();
    await desk.button('批量打印发货单').click();
    const { text, pages, widthMm } = await desk.savePdf('notes.pdf');
    expect({ pages, widthMm }).toEqual({ pages: 3, widthMm: 210 });
    expect(text).toMatch(
      /第1份\/共3份.*梧桐路20号.*SF1400000000123.*12奖品12号213纸质喜报2.*第2份.*007312345678901234567.*12奖品12号1.*第3份.*没有要寄的奖品/,
    );

    await desk.button('打印').click();
    await cancelPrintDialog();
    await expect(desk.button('打印')).not.toHaveClass(/loading/);
    await expect(desk.dialog.getByText('打印没有完成')).toHaveCount(0);
    await desk.choose('打印机', 'Office');
    await desk.dialog.getByLabel('直接打印，不再询问').check();
    await desk.button('打印').click();
    await expect.poll(queue.jobFiles).toHaveLength(1);
    const [job] = await queue.jobFiles();
    await expect(() =>
      expect(execFileSync('pdfinfo', [job!], { encoding: 'utf8' })).toMatch(
        /Pages: +3\n[^]*\(A4\)/,
      ),
    ).toPass();

    await openTab(desk, '成绩');
    await desk.button('更正', desk.rows.first()).click();
    await desk.fill({ 成绩: '85', 更正原因: '加错了分' });
    await expect(desk.dialog).toContainText(/梧桐路校区：奖品1号 −1.*已寄出，单号 SF1400000000123/);
    await desk.save();
    await openTab(desk, '奖品统计');
    await expect(desk.rows.first()).toContainText('有多寄的');
  } finally {
    await queue.stop();
  }
});
