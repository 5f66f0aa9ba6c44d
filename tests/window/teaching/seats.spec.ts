import { contract } from '@shared/boot';
import { looks } from '@features/teaching/seats/map/looks';
import { EDITOR_SPACING, PICKER_SPACING } from '@features/teaching/seats/scenes';
import { ApiUser } from '../../support/servers/api-user';
import { expect, test } from '../../support/window/fixtures';
import { seatMapOf } from '../../support/window/seat-map';

test('a layout is drawn with the mouse, saved and reopened, and a student is seated in it', async ({
  launch,
  server,
}) => {
  const desk = await launch();
  const { page } = desk;
  await desk.connectTo(server.url);
  await desk.signInAs('jiaowu1');
  await desk.open('座位布局');
  await desk.button('新增布局').click();
  const editor = await seatMapOf(desk, { ...EDITOR_SPACING, width: 8, height: 6 });
  await desk.fill({ 布局名称: '小教室' });
  await desk.button('确认完成').click();
  await expect(desk.toast('请至少编辑一个座位~')).toBeVisible();

  await editor.drag([1, 1], [5, 3]);
  await desk.button('普通座位').click();
  await editor.drag([3, 3], [3, 1]);
  await page.keyboard.press('3');
  await editor.drag([1, 1], [2, 2]);
  await page.keyboard.press('4');
  await editor.click([5, 3]);
  await page.keyboard.press('2');
  const count = desk.screen.getByText('11 个可选座位，1 个锁定');
  await desk.screen.getByRole('slider', { name: '列数' }).press('ArrowRight');
  await expect(desk.screen).toContainText('0 个可选座位');
  await page.keyboard.press('Control+z');
  await expect(count).toBeVisible();
  await expect.poll(() => editor.colourAt([5, 3])).toBe(looks.locked.fill);
  await editor.map.blur();
  const drawn = await editor.map.screenshot();
  await desk.button('确认完成').click();
  await desk.button('确定').click();
  await expect(page.locator('canvas')).toHaveCount(0);

  await desk.screen.getByRole('link', { name: '小教室' }).click();
  await expect(count).toBeVisible();
  await expect.poll(async () => (await editor.map.screenshot()).equals(drawn)).toBe(true);
  await desk.open('教室管理');
  await desk.button('编辑', desk.rows.filter({ hasText: '102 棋室' })).click();
  await desk.choose('座位布局', '小教室');
  await desk.button('保存').click();
  await expect(desk.dialog).toContainText('名学员会没有座位');
  await desk.button('仍然继续').click();
  await expect(desk.page.getByRole('dialog')).toHaveCount(0);

  const colleague = await ApiUser.signedIn(server.url, 'desk1');
  const [target] = (await colleague.call(contract.classes.list, { keyword: '围棋提高三期' }))
    .records;
  const [, second] = await colleague.call(contract.enrolments.roster, { classId: target!.id });
  const { seats } = await colleague.call(contract.seats.plan, { id: target!.seatTemplateId! });
  await desk.goTo(`/clazz/detail?clazzId=${target!.id}`);
  await desk.screen.getByRole('tab', { name: '班级学员' }).click();
  await desk.button('选座', desk.rows.first()).click();
  const picker = await seatMapOf(desk, { ...PICKER_SPACING, width: 5, height: 3 });
  await picker.click([5, 3]);
  await desk.button('确认选座').click();
  await expect(desk.toast('请选择座位')).toBeVisible();
  await picker.click([1, 1]);
  await expect.poll(() => picker.colourAt([1, 1])).toBe(looks.chosen.fill);

  await colleague.call(contract.seats.choose, {
    classId: target!.id,
    studentId: second!.id,
    seatId: seats[0]!.id,
  });
  await expect(desk.dialog).toContainText('1排1座刚被选走了');
  await expect.poll(() => picker.colourAt([1, 1])).toBe(looks.taken.fill);
  await picker.click([4, 2]);
  await desk.button('确认选座').click();
  await expect(desk.rows.first()).toContainText('2排3座');
  await desk.button('座位表').click();
  expect((await desk.savePdf('座位表.pdf')).text).toContain(`讲台方向12341${second!.name}`);

  await desk.tabs.filter({ hasText: '小教室' }).click();
  await editor.click([8, 6]);
  await page.keyboard.press('1');
  await desk.button('确认完成').click();
  await desk.button('确定').click();
  await desk.button('改存为副本').click();
  await desk.button('确认完成').click();
  await desk.button('确定').click();
  await expect(desk.rows.first()).toContainText('小教室副本');
});

test('a seat is chosen by keyboard at 报名缴费, and again after a change of class', async ({
  desk,
}) => {
  const { keyboard } = desk.page;
  await desk.signInAs('desk1');
  await desk.open('报名缴费');
  await desk.pick('000001');
  await desk.pick('围棋提高三期');
  await desk.choose('支付方式', '现金');
  await desk.button('选座（可以不选）').press('Enter');
  await expect(desk.page.getByRole('application')).toBeFocused();
  for (const key of ['ArrowRight', 'ArrowDown', 'ArrowRight']) await keyboard.press(key);
  await expect(desk.dialog).toContainText('2排2座，可选');
  await keyboard.press('+');
  await expect(desk.page.locator('.seat-thumbnail')).toBeVisible();
  for (const key of ['Space', 'Enter']) await keyboard.press(key);
  await expect(desk.button('2排2座')).toBeFocused();
  await keyboard.press('Control+Enter');
  await desk.button('完成').click();

  await desk.open('班级管理');
  await desk.search('围棋提高三期');
  await desk.screen.getByRole('link', { name: '围棋提高三期班' }).click();
  await desk.screen.getByRole('tab', { name: '班级学员' }).click();
  await desk.button('转班', desk.rows.filter({ hasText: '2排2座' })).click();
  await desk.choose('转入班级', '围棋提高二期');
  await desk.button('转班', desk.dialog).click();
  await expect(desk.toast('转班后请重新选座')).toBeVisible();
  await expect(desk.dialog).toContainText('在“围棋提高二期班”的座位');
});
