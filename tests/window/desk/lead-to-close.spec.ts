import { setTimeout } from 'node:timers/promises';
import { addDays, dateOf, startOfDay } from '@shared/platform';
import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';

const [CLASS, CHILD] = ['夜读美术班', '钟小满'];
const JOURNEY_MS = 4 * 60_000;

const openTab = (desk: Desk, name: string) => desk.screen.getByRole('tab', { name }).click();

/** Both lessons are today's last, so that whenever this runs, a child enrolled now is in time for them. */
async function openClass(url: string) {
  const untilMidnight = startOfDay(addDays(dateOf(Date.now()), 1)) - Date.now();
  if (untilMidnight < JOURNEY_MS) await setTimeout(untilMidnight);
  const today = dateOf(Date.now());
  const [admin, desk1] = [
    await ApiUser.signedIn(url, 'admin'),
    await ApiUser.signedIn(url, 'desk1'),
  ];
  const { schoolId } = (await desk1.call(contract.classes.list, {})).records[0]!;
  const course = await admin.call(contract.courses.add, {
    title: '夜读美术',
    lessonPrice: 150,
    lessonCount: 12,
  });
  const { id: classId } = await admin.call(contract.classes.add, {
    className: CLASS,
    courseId: course.id,
    schoolId,
    capacity: 10,
    startClassTime: today,
    startClassEndTime: addDays(today, 77),
  });
  const { records } = await admin.call(contract.scheduling.unscheduled, { classId });
  for (const [index, { id }] of records.slice(0, 2).entries()) {
    const start = { startDate: today, startHour: 23, startMinute: 58 + index, lessonDuration: 60 };
    await admin.call(contract.scheduling.setDate, { id, classId, ...start });
  }
}

async function receiveWalkIn(desk: Desk) {
  await desk.open('意向学员');
  await desk.button('新增意向学员').click();
  await desk.fill({ 学员姓名: CHILD, 联系电话: '13544440001' });
  await desk.save();
  await desk.search('zxm');
  await desk.rows.getByRole('link', { name: CHILD }).click();
  await desk.button('预约试听').click();
  await desk.field('试听课节').fill('夜读');
  await desk.option(CLASS).first().click();
  await desk.button('预约', desk.dialog).click();
  await expect(desk.dialog).toBeHidden();
  await desk.rows.getByText('已到').click();
  await expect(desk.rows.getByRole('radio', { name: '已到' })).toBeChecked();
}

async function convertAndPay(desk: Desk) {
  await desk.button('转为正式学员').click();
  await desk.fill({ 监护人同意: '钟立新' });
  await desk.button('转正并报名缴费').click();
  await expect(desk.screen).toContainText('13544440001');
  await desk.button('老带新减 100').click();
  await expect(desk.field('实收金额')).toHaveValue('1700.00');
  await desk.choose('支付方式', '现金');
  await desk.button('确认收费').click();
  await desk.button('完成').click();
}

async function callRoll(desk: Desk) {
  const early = desk.page.getByRole('dialog').filter({ hasText: '还没到上课时间' });
  await desk.page.addLocatorHandler(early, () => desk.button('确定', early).click());
  await desk.open('点名');
  await desk.search('夜读');
  await expect(desk.rows).toHaveCount(2);
  await desk.rows.last().getByRole('link', { name: '点名' }).click();
  await expect(desk.screen).toContainText(CHILD);
  await desk.button('保存点名').click();
  await expect(desk.screen).toContainText('已点名');
}

async function quitAndRefund(desk: Desk) {
  await desk.open('班级管理');
  await desk.search('夜读');
  await desk.rows.getByRole('link', { name: CLASS }).click();
  await openTab(desk, '班级学员');
  await expect(desk.rows).toContainText('剩 11 / 12 节');
  await desk.button('退班', desk.rows).click();
  await expect(desk.dialog).toContainText('接下来办理退费');
  await desk.button('退班', desk.dialog).click();

  await expect(desk.dialog).toContainText('应退1,558.34');
  await desk.fill({ 扣除金额: '58.34' });
  await expect(desk.dialog).toContainText('应退1,500.00');
  await desk.button('确认退费').click();
  const slip = await desk.savePdf('退费单.pdf');
  expect(slip.pages).toBe(1);
  expect(slip.text).toMatch(/钟小满.*1,700\.00.*141\.66.*58\.34.*壹仟伍佰元整.*现金/);
  await desk.button('完成').click();
}

test('a walk-in goes through a trial, payment, a lesson and a refund to the day close', async ({
  launch,
  server,
}) => {
  test.setTimeout(2 * JOURNEY_MS);
  await openClass(server.url);
  const desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('manager1');

  await receiveWalkIn(desk);
  await convertAndPay(desk);
  await callRoll(desk);
  await quitAndRefund(desk);

  await desk.open('日结');
  await expect(desk.rows.filter({ hasText: '顾远山' })).toHaveText([
    /现金1,700\.000\.000\.001,500\.00200\.00/,
  ]);
  const cashier = await ApiUser.signedIn(server.url, 'desk1');
  const { cashAmount } = await cashier.call(contract.dayCloses.sheet, {});
  await desk.button('办理日结').click();
  await desk.fill({ '备用金.*': '5000', '实点现金.*': (cashAmount + 5000).toFixed(2) });
  await desk.button('确认日结').click();
  expect((await desk.savePdf('日结单.pdf')).text).toContain('顾远山现金1,700.00');
});
