import { addDays, dateOf, weekdayOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { keepClearOfMidnight, lessonNow } from '../../support/scenes/lesson-now';
import { ApiUser } from '../../support/servers/api-user';
import { expect, test } from '../../support/window/fixtures';
import { startPrintQueue } from '../../support/window/print-queue';

test('children are scanned in, a slip is undone, and the board follows another desk', async ({
  launch,
  server,
}) => {
  const [manager, desk] = [await ApiUser.signedIn(server.url, 'manager1'), await launch()];
  const { page, screen } = desk;
  await desk.connectTo(server.url);
  await desk.signInAs('desk1');
  const { classId, ids } = await lessonNow(manager);
  await manager.call(contract.checkIn.editDoorNote, {
    studentId: ids[2]!,
    careNote: '花生过敏',
    collectors: '外婆',
  });
  const [card] = await manager.call(contract.checkIn.cards, { studentId: ids[2] });
  await desk.open('签到与接送');
  const lesson = screen.locator('.board-lesson', { hasText: '签到班' });
  const outcome = screen.locator('.door-outcome');
  await expect(lesson).toContainText('没来 3');

  // As a scanner types: twice, without waiting.
  await page.keyboard.type(`${card!.cardNo}\n${card!.cardNo}\n`);
  await expect(outcome).toContainText('不会再扣课');
  await expect(screen.locator('.visitor')).toContainText(/花生过敏.*欠费.*剩 7 节/);
  await page.keyboard.press('F2');
  await expect(screen.locator('.visitor')).toContainText('剩 8 节');

  await page.keyboard.type('oys\n');
  await expect(screen.locator('.visitor')).toHaveText([/欧阳朔/, /欧阳望/]);
  await page.keyboard.press('Alt+2');
  await expect(outcome).toContainText('欧阳望 已签到');

  const [{ id }] = (await manager.call(contract.checkIn.board)).filter(
    ({ clazzName }) => clazzName === '签到班',
  ) as [{ id: string }];
  await manager.call(contract.checkIn.add, { id, studentId: ids[2]! });
  await expect(lesson).toContainText('已到 2');
  await lesson.getByRole('button', { name: '闻人远 已到' }).click();
  await desk.button('接走', page.locator('.ant-popover')).click();
  await expect(desk.button('外婆')).toBeVisible();
  // The next child's card must not answer the question that is open.
  await desk.button('自己离开').focus();
  await page.keyboard.type(`${card!.cardNo}\n`);
  await expect(outcome).toContainText('不会再扣课');
  await desk.button('外婆').click();
  await expect(lesson).toContainText('已离开 1');
  await screen
    .getByText(/^没来 \d+$/)
    .first()
    .click();
  await desk.button('记下联系结果', lesson).click();
  await desk.fill({ 联系结果: '堵车' });
  await desk.save();
  await expect(lesson).toContainText(/欧阳朔13712349876.*堵车/);
  await page.keyboard.type('9042\n');
  await expect(outcome).toContainText('闻人远已在');

  const { id: leadId } = await manager.call(contract.leads.add, {
    name: '上官晴',
    phone: '13712345502',
  });
  await manager.call(contract.trials.book, { leadId, lessonId: id });
  await page.keyboard.type('sgq\n');
  await expect(outcome).toContainText('上官晴 已签到 试听');
  await desk.button('接走', screen.locator('.visitor')).click();
  await desk.button('母亲').click();
  await expect(screen.locator('.visitor')).toContainText('已离开');

  // The last child comes in by way of the finder, from any page.
  await page.keyboard.press('Control+K');
  await page.getByLabel('查找内容').fill('欧阳朔');
  const glance = page.getByRole('complementary', { name: '欧阳朔的近况' });
  await expect(glance).toContainText(/欧阳望.*8 节.*欠费/);
  await desk.button('签到', glance).click();
  await expect(glance).toContainText('7 节');
  await desk.button('补缴', glance).click();
  await desk.button('取消').click();
  await page.keyboard.press('Escape');

  await desk.button('自助签到').click();
  await desk.button('确定').click();
  await expect(page.getByLabel('签到卡')).toBeFocused();
  await page.keyboard.type(`${card!.cardNo}\n`);
  await expect(page.locator('.kiosk')).toContainText('闻人远，已经签过到了');
  await expect(lesson).toBeHidden();
  await desk.button('老师退出').click();
  await desk.fill({ 密码: 'demo123456' });
  await page.keyboard.press('Enter');

  await desk.goTo(`/clazz/detail?clazzId=${classId}`);
  await desk.button('打印签到卡').click();
  await expect(
    page.frameLocator('iframe').getByRole('img', { name: `条码 ${card!.cardNo}` }),
  ).toBeVisible();
});

test('a desk that asks for slips gets one for each arrival, and scans on while its printer is away', async ({
  launch,
  server,
}) => {
  const queue = await startPrintQueue('Door', 58);
  try {
    const desk = await launch({ env: queue.env });
    const { page, screen } = desk;
    await desk.connectTo(server.url);
    await desk.signInAs('desk1');
    await lessonNow(await ApiUser.signedIn(server.url, 'manager1'));
    await desk.open('签到与接送');
    await desk.button('签到小票：不打印').click();
    await desk.choose('打印机', 'Door');
    await desk.dialog.getByLabel('签到后自动打印').check();
    await desk.button('完成').click();

    queue.unplug();
    await page.keyboard.type('9042\n9042\n');
    await expect(screen.locator('.door-outcome')).toContainText('不会再扣课');
    await expect(screen).toContainText('1 张小票没有打出来：闻人远找不到打印机“Door”');
    queue.plugIn();
    await desk.button('重新打印').click();
    await page.keyboard.type('oys\n');
    await expect(screen.locator('.visitor')).toHaveCount(2);
    await page.keyboard.press('Alt+2');
    expect(await queue.printed(2)).toMatchObject([
      { pages: 1, widthMm: 58, text: expect.stringMatching(/闻人远班级签到班.*剩7节/) },
      { text: expect.stringContaining('欧阳望') },
    ]);
  } finally {
    await queue.stop();
  }
});

/** A child with 6 of a weekly class's 16 lessons, the first of them today. A like class meets a day later. */
async function addRegular(manager: ApiUser, name: string) {
  await keepClearOfMidnight();
  const { courseId } = (await manager.call(contract.classes.list, {})).records[0]!;
  const classIds = [];
  for (const [days, className] of ['陶艺甲班', '陶艺乙班'].entries()) {
    const startDate = addDays(dateOf(Date.now()), days);
    const { id: classId } = await manager.call(contract.classes.add, {
      className,
      courseId,
      capacity: 9,
      lessonCount: 16,
      lessonPrice: 150,
      startClassTime: startDate,
      startClassEndTime: addDays(startDate, 15 * 7),
    });
    await manager.call(contract.terms.generate, {
      classId,
      startDate,
      goCourseWeekTime: String(weekdayOf(startDate)),
      goCourseBeginTime: '23:57',
      goCourseEndTime: '23:59',
      ignoresHolidays: true,
    });
    classIds.push(classId);
  }
  await manager.call(contract.checkout.add, {
    student: { name, phone: '13712340077' },
    lines: [
      { clazzId: classIds[0], lessonNumber: 6, chargeMode: 0 },
      { name: '陶泥', unitPrice: 40 },
    ],
    payments: [{ amount: 940, payMethod: 'wechat' }],
  });
}

test('once a child is found, each of the five common tasks takes few actions', async ({
  launch,
  server,
}) => {
  const desk = await launch();
  const { page, screen } = desk;
  await addRegular(await ApiUser.signedIn(server.url, 'manager1'), '令狐青');
  await desk.connectTo(server.url);
  await desk.signInAs('desk1');
  await page.keyboard.press('Control+K');
  await page.getByLabel('查找内容').fill('令狐青');
  const glance = page.getByRole('complementary', { name: '令狐青的近况' });

  const tally = await page.evaluateHandle(() => {
    const counted = { actions: 0 };
    for (const type of ['pointerdown', 'keydown'])
      addEventListener(type, () => counted.actions++, { capture: true });
    return counted;
  });
  /** Every click and key that the window gets during the task. */
  async function actionsIn(task: () => Promise<void>) {
    await tally.evaluate((counted) => (counted.actions = 0));
    await task();
    return tally.evaluate(({ actions }) => actions);
  }

  const counts = {
    lessonsLeft: await actionsIn(() => expect(glance).toContainText('陶艺甲班 6 节')),
    checkIn: await actionsIn(async () => {
      await desk.button('签到', glance).click();
      await expect(glance).toContainText('陶艺甲班 5 节');
    }),
    leave: await actionsIn(async () => {
      await desk.button('请假', glance).first().click();
      await desk.button('保存', desk.dialog).click();
      await expect(glance).toContainText('待补课');
    }),
    makeUp: await actionsIn(async () => {
      await desk.button('补这节', glance).first().click();
      await desk.button('确定').click();
      await expect(glance).not.toContainText('待补课');
    }),
    renewal: await actionsIn(async () => {
      await desk.button('续费', glance).click();
      await expect(screen).toContainText(/陶艺甲班 6 节，900.00 元.*陶泥，这次没有加/);
      await expect(desk.field('实收金额')).toHaveValue('900.00');
      await desk.button('确认续费').click();
      // Asked only because the first purchase was today too.
      await desk.button('仍然收费').click();
      await expect(page.frameLocator('iframe').locator('body')).toContainText(
        /900.00[^]*微信|微信[^]*900.00/,
      );
    }),
  };
  expect(counts).toEqual({ lessonsLeft: 0, checkIn: 1, leave: 2, makeUp: 2, renewal: 3 });
});
