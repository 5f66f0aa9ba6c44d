import { setTimeout } from 'node:timers/promises';
import { addDays, dateOf, startOfDay } from '@shared/platform';
import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';

const [ELDER, YOUNGER, PHONE] = ['钟听雨', '钟听雪', '13544440002'];
const JOURNEY_MS = 4 * 60_000;

/** Two courses whose classes each have the day's last lesson, so that a child enrolled now is in time. */
async function openSchool(url: string) {
  const untilMidnight = startOfDay(addDays(dateOf(Date.now()), 1)) - Date.now();
  if (untilMidnight < JOURNEY_MS) await setTimeout(untilMidnight);
  const today = dateOf(Date.now());
  const [admin, desk1] = [
    await ApiUser.signedIn(url, 'admin'),
    await ApiUser.signedIn(url, 'desk1'),
  ];
  const courseIds = [];
  const parent = { phone: PHONE, motherName: '钟立新', motherPhone: PHONE };
  const { schoolId } = await desk1.call(contract.students.add, { name: ELDER, ...parent });
  await desk1.call(contract.students.add, { name: YOUNGER, ...parent });
  for (const [title, unitsPerLesson] of [
    ['夜读美术', 2],
    ['夜读围棋', 1.5],
  ] as const) {
    const { id: courseId } = await admin.call(contract.courses.add, {
      title,
      lessonPrice: 150,
      lessonCount: 12,
    });
    const term = { startClassTime: today, startClassEndTime: addDays(today, 77) };
    const { id: classId } = await admin.call(contract.classes.add, {
      className: `${title}班`,
      courseId,
      schoolId,
      capacity: 10,
      unitsPerLesson,
      ...term,
    });
    const [lesson] = (await admin.call(contract.scheduling.unscheduled, { classId })).records;
    const start = { startDate: today, startHour: 23, startMinute: 59, lessonDuration: 60 };
    await admin.call(contract.scheduling.setDate, { id: lesson!.id, classId, ...start });
    courseIds.push(courseId);
  }
  const pack = { name: '夜读课时包', price: 4800, units: 48, giftUnits: 4, isShared: true };
  await admin.call(contract.products.add, { ...pack, kind: 'pack', courseIds });
  return desk1;
}

async function pay(desk: Desk, amount: string) {
  await expect(desk.field('实收金额')).toHaveValue(amount);
  await desk.choose('支付方式', '现金');
  await desk.button('确认收费').click();
  await expect(desk.button('完成')).toBeVisible();
}

async function takeDeposit(desk: Desk) {
  await desk.open('报名缴费');
  await desk.pick(ELDER);
  await desk.page.keyboard.press('Escape');
  await desk.button('定金').click();
  await desk.fill({ 定金的用途: '夜读班', 定金金额: '500' });
  await pay(desk, '500.00');
  await desk.button('完成').click();
}

async function sellSharedPack(desk: Desk) {
  await desk.pick(ELDER);
  await desk.pick('夜读美术');
  await expect(desk.screen).toContainText('余额里有定金：夜读班 500.00 元');
  await desk.button('课时包、卡、物品').click();
  await desk.option('夜读课时包').click();
  await expect(desk.screen.getByRole('radio', { name: /只占名额/ })).toBeChecked();

  await desk.button('班级').click();
  await desk.pick('夜读围棋');
  await desk.fill({ 加报的课节数: '0' });
  await desk.field('给谁').last().fill(YOUNGER);
  await desk.option(YOUNGER).click();
  await pay(desk, '4300.00');
  expect((await desk.savePdf('收据.pdf')).text).toMatch(
    /夜读课时包.*52课时.*余额抵扣-500\.00.*肆仟叁佰元整/,
  );
  await desk.button('完成').click();
}

async function callRolls(desk: Desk) {
  const early = desk.page.getByRole('dialog').filter({ hasText: '还没到上课时间' });
  await desk.page.addLocatorHandler(early, () => desk.button('确定', early).click());
  for (const course of ['夜读美术', '夜读围棋']) {
    await desk.open('点名');
    await desk.search(course);
    await desk.rows.filter({ hasText: course }).getByRole('link', { name: '点名' }).click();
    await desk.button('保存点名').click();
    await expect(desk.screen).toContainText('已点名');
  }
}

async function refundPart(desk: Desk) {
  await desk.open('学员管理');
  await desk.search(ELDER);
  await desk.rows.getByRole('link', { name: ELDER }).click();
  await desk.screen.getByRole('tab', { name: '费用' }).click();
  await expect(desk.rows).toContainText('48.5 课时4,476.93');
  await desk.button('退费', desk.rows).click();
  await desk.fill({ 退费说明: '少上一门', 退多少: '10' });
  await expect(desk.dialog).toContainText('应退923.08');
  await desk.button('确认退费').click();
  expect((await desk.savePdf('退费单.pdf')).text).toMatch(/10课时923\.08.*现金/);
  await desk.button('完成').click();
  await expect(desk.rows).toContainText('38.5 课时3,553.85');
}

test('a deposit goes through a shared pack in two courses to a part refund and the day close', async ({
  launch,
  server,
}) => {
  test.setTimeout(2 * JOURNEY_MS);
  const cashier = await openSchool(server.url);
  const desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('manager1');

  await takeDeposit(desk);
  await sellSharedPack(desk);
  await callRolls(desk);
  await refundPart(desk);

  await desk.open('日结');
  await expect(desk.rows.filter({ hasText: '顾远山' })).toHaveText([
    /现金4,300\.000\.00500\.00923\.083,876\.92/,
  ]);
  const { cashAmount } = await cashier.call(contract.dayCloses.sheet, {});
  await desk.button('办理日结').click();
  await desk.fill({ '备用金.*': '5000', '实点现金.*': (cashAmount + 5000).toFixed(2) });
  await desk.button('确认日结').click();
  await expect(desk.screen).toContainText('这一天的账不会再变');
});
