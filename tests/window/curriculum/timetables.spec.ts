import { join } from 'node:path';
import { addDays, dateOf, timestampOf } from '@shared/platform';
import { insertRecords, openSqlite } from '@server/platform';
import { startProxy } from '../../support/outside/proxy';
import { dayCell, drag } from '../../support/window/calendar';
import { expect, test } from '../../support/window/fixtures';
import '@server/boot/areas';

test('a lesson is dragged onto a date, moved, put back when refused, and removed', async ({
  launch,
  server,
}) => {
  const [desk, proxy] = [await launch(), await startProxy(server.url)];
  await desk.connectTo(proxy.url);
  await desk.signInAs('jiaowu1');
  await desk.acceptConsequences();
  await desk.goTo('/edu/courseTable/courseTableList');
  await desk.screen.getByRole('link', { name: '二期课程表' }).click();
  const listed = (group: string, title = '我的小画展') =>
    desk.screen
      .getByRole('region', { name: group })
      .getByRole('listitem')
      .filter({ hasText: title });
  const event = desk.screen.locator('.calendar').getByRole('button', { name: '我的小画展' });
  const monthAfter = (days: number) =>
    addDays(`${dateOf(Date.now()).slice(0, 7)}-15`, days).slice(0, 7);
  const [lastMonth, month] = [monthAfter(-30), monthAfter(30)];

  await desk.button('上一月').click();
  await drag(listed('未排课节'), dayCell(desk, `${lastMonth}-15`));
  await desk.button('今天').click();
  await desk.button('下一月').click();
  await drag(listed('未排课节'), dayCell(desk, `${month}-06`));
  await expect(desk.toast('已安排')).toBeVisible();
  const sent = new Set(proxy.seen.flatMap(({ body }) => body['startDate'] ?? []));
  expect([...sent]).toEqual([`${month}-06`]);
  await expect(listed('已排课节')).toContainText(`${month}-06`);
  await drag(event, dayCell(desk, `${month}-17`));
  await expect(listed('已排课节')).toContainText(`${month}-17`);

  await desk.button('安排 11. 黏土小动物').press('Enter');
  await desk.fill({ 上课日期: `${month}-16` });
  await desk.page.keyboard.press('Enter');
  await expect(listed('已排课节', '黏土小动物')).toContainText(`${month}-16`);
  await desk.screen.locator('.calendar').getByText('黏土小动物').click();
  await expect(desk.dialog).toContainText('是否移除?');
  await desk.button('确定').click();
  await expect(listed('未排课节', '黏土小动物')).toBeVisible();

  proxy.interfere = ({ url }) =>
    url.pathname.endsWith('/addEvent')
      ? { status: 200, json: { success: false, code: 500, message: '没有保存' } }
      : undefined;
  await drag(event, dayCell(desk, `${month}-20`));
  await expect(desk.toast('没有保存')).toBeVisible();
  await expect(listed('已排课节')).toContainText(`${month}-17`);
  await expect(dayCell(desk, `${month}-17`)).toContainText('我的小画展');
});

test('a course table has 100 lessons on an A4 sheet, and the rest on another', async ({
  launch,
  demoDir,
}) => {
  const { db } = openSqlite(join(demoDir, 'campus-desk.sqlite'));
  const writer = { db, now: timestampOf(Date.now()), changes: [] };
  const demo = await db.selectFrom('class').selectAll().orderBy('id').executeTakeFirstOrThrow();
  const { id: _id, ...like } = demo;
  const { campusId, courseId } = demo;
  const numbers = Array.from({ length: 105 }, (_unset, at) => at + 1);
  const [titleOf, dayOf] = [
    (n: number) => `静物写生与色彩构成专题练习${n}`,
    (n: number) => addDays('2027-03-05', n),
  ];
  const [classId] = await insertRecords(writer, 'class', [
    { ...like, name: '全年班', lessonCount: 105 },
  ]);
  const lessonIds = await insertRecords(
    writer,
    'lesson',
    numbers.map((n) => ({ courseId, title: titleOf(n), sortNo: n, petal: 0, minutes: 90 })),
  );
  await insertRecords(
    writer,
    'classLesson',
    numbers.map((number) => ({
      campusId,
      classId: classId!,
      number,
      lessonId: lessonIds[number - 1],
      day: dayOf(number),
      beginTime: '00:30',
      minutes: 90,
    })),
  );
  await db.destroy();

  const desk = await launch({ flags: ['--demo'] });
  await desk.signInAs('desk1');
  await desk.goTo(`/courseTablePrint?classId=${classId}&courseId=${courseId}`);
  const { text, pages, widthMm } = await desk.savePdf('课程表.pdf');
  expect([pages, widthMm]).toEqual([2, 210]);
  const sheets = text.split('全年班课程表').slice(1);
  expect(sheets.map((sheet) => sheet.match(/第\d+课/g)?.length)).toEqual([100, 5]);
  for (const sheet of sheets) expect(sheet).toMatch(/任课教师:.+教室:101画室$/);
  expect(text).toContain(`日期${numbers.slice(0, 10).map(dayOf).join('')}课次第1课`);
  expect(text.match(/习/g)).toHaveLength(105);
});
