import { addDays, dateOf } from '@shared/platform';
import { dayCell, drag } from '../../support/window/calendar';
import type { Desk } from '../../support/window/desk';
import { expect, test } from '../../support/window/fixtures';

const CLASS = 'Python 入门三期班';

const openTab = (desk: Desk, name: string) => desk.screen.getByRole('tab', { name }).click();

async function dragFirstLessonOntoToday(desk: Desk) {
  await desk.open('校区课程表');
  await desk.button('新增课程表').click();
  await desk.fill({ 课程表名称: '三期课程表' });
  await desk.choose('课程', 'Python 入门');
  await desk.save();
  await desk.screen.getByRole('link', { name: '三期课程表' }).click();
  const first = desk.screen.getByRole('region', { name: '未排课节' }).getByRole('listitem').first();
  await drag(first, dayCell(desk, dateOf(Date.now())));
  await expect(desk.toast('已安排')).toBeVisible();
}

async function scheduleTerm(desk: Desk) {
  await desk.open('班级管理');
  await desk.search('入门三期');
  await expect(desk.rows).toHaveCount(1);
  await desk.button('排课', desk.rows).click();
  await desk.choose('课程表', '三期课程表');
  await desk.button('按课程表排课').click();
  await expect(desk.screen).toContainText('已排 1');
  await desk.button('整期排课').click();
  // Among the other classes of its term.
  await desk.fill({ 从哪天起: addDays(dateOf(Date.now()), 63) });
  await expect(desk.dialog).toContainText('共 9 节');
  await desk.button('生成').click();
  await expect(desk.screen).toContainText('已排 10');
}

async function makeAndResolveClash(desk: Desk, row: number) {
  await openTab(desk, '选择教室');
  const change = desk.button('更换教室', desk.rows.nth(row));
  await change.click();
  await desk.choose('教室', '冲突');
  await desk.save();
  await expect(desk.toast('教室或教师时间有冲突')).toBeVisible();
  await expect(desk.screen.getByRole('alert')).toContainText(
    new RegExp(`第 ${row + 1} 节 教室冲突：.*期班`),
  );
  await expect(change).toHaveClass(/dangerous/);

  await change.click();
  await desk.choose('教室', '空闲');
  await desk.save();
  await expect(change).not.toHaveClass(/dangerous/);
}

test('a class goes from an empty timetable to a roll call and a printed course table', async ({
  desk,
}) => {
  // Which warnings come depends on the date: a holiday today, or a year with no holiday notice.
  await desk.acceptConsequences();
  // The lesson is at 18:30, so for most of the day its roll is called early.
  await desk.page.addLocatorHandler(desk.page.getByRole('dialog', { name: '还没到上课时间' }), () =>
    desk.button('确定').click(),
  );
  await desk.signInAs('jiaowu1');
  await dragFirstLessonOntoToday(desk);
  await scheduleTerm(desk);
  await makeAndResolveClash(desk, 4);

  await desk.screen.getByRole('link', { name: CLASS, exact: true }).click();
  await openTab(desk, '班级学员');
  const enrolledEarlier = desk.rows.filter({ hasNotText: dateOf(Date.now()) }).first();
  const name = await enrolledEarlier.getByRole('link').first().innerText();
  await desk.button('请假', enrolledEarlier).click();
  await desk.choose('请假课节', '18:30');
  await expect(desk.field('请假日期')).toHaveValue(dateOf(Date.now()));
  await desk.save();

  await openTab(desk, '课节目录');
  await desk.button('点名', desk.rows.first()).click();
  const onLeave = desk.screen.locator('.roll-entries > li', { hasText: name });
  await expect(onLeave.getByRole('radio', { name: '请假' })).toBeChecked();
  await desk.button('保存点名').click();
  await expect(desk.button('保存更正')).toBeDisabled();

  await desk.tabs.filter({ hasText: /^Python/ }).click();
  await openTab(desk, '考勤');
  await expect(desk.button('请假', desk.rows.filter({ hasText: name }))).toBeVisible();
  await desk.button('课程表').click();
  const { text, pages } = await desk.savePdf('课程表.pdf');
  expect(pages).toBe(1);
  for (const words of ['Python入门三期班', '上课时间:周', '贺星野', '201机房'])
    expect(text).toContain(words);
});
