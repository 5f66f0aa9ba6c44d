import { dateOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import { expect, test } from '../../support/window/fixtures';

test('a forgotten roll is called on a phone-sized screen, and shows in the class’s table', async ({
  desk,
}) => {
  const { page, screen } = desk;
  await desk.signInAs('jiaowu1');
  await desk.open('点名');
  await screen.getByRole('tab', { name: '漏点名' }).click();
  await expect(desk.rows.first()).not.toContainText(dateOf(Date.now()));
  const lesson = desk.rows.filter({ hasText: '未点名' }).first();
  const classPath = await lesson.getByRole('link').first().getAttribute('href');
  await lesson.getByRole('link', { name: '点名' }).click();

  await desk.resize(375, 667);
  const entry = screen.locator('.roll-entries > li').first();
  const name = await entry.getByRole('link').innerText();
  await entry.getByText('请假', { exact: true }).click();
  await expect(desk.button('保存点名')).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  await desk.button('保存点名').click();
  await expect(desk.button('保存更正')).toBeDisabled();

  await desk.resize(1366, 768);
  await desk.goTo(classPath!);
  await screen.getByRole('tab', { name: '考勤' }).click();
  await desk
    .button('请假', desk.rows.filter({ hasText: name }))
    .last()
    .click();
  await expect(desk.dialog).toContainText(`请假详情：${name}`);
  await expect(desk.dialog).toContainText('请假课节');
  await desk.button('关闭', desk.dialog).click();

  await desk.button('打印空白点名册').click();
  const { text } = await desk.savePdf('点名册.pdf');
  expect(text).toContain(name);
  expect(text).toContain('教师签名');
});

test('the 课时 of a lesson are corrected on a phone, over a colleague’s correction', async ({
  launch,
  server,
}) => {
  const colleague = await ApiUser.signedIn(server.url, 'manager1');
  const [pack] = (await colleague.call(contract.charges.list, { keyword: '甄知秋', kind: 'pack' }))
    .records;
  const { studentId, studentName } = pack!;
  const lessons = await colleague.call(contract.calendars.ofStudent, { studentId });
  const { id } = lessons.find(({ mark }) => mark === 'present')!;
  const desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('jiaowu1');
  await desk.goTo(`/rollCall?id=${id}`);
  await desk.resize(375, 667);

  const entry = desk.screen.locator('.roll-entries > li', { hasText: studentName });
  await desk.button(`更改${studentName}的扣课`).click();
  await desk.field('其他课时数').fill('0.75');
  const marks = [{ studentId, mark: 'present' as const, units: 3 }];
  await colleague.call(contract.rollCalls.save, { id, version: 1, marks });
  await expect(desk.screen).toContainText('改为扣 3 课时，保存会改成您记的扣 0.75 课时');
  await desk.button('保存更正').click();
  await expect(entry).toContainText('已扣 0.75 课时');
});
