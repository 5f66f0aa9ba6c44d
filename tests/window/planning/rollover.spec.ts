import type { Locator } from '@playwright/test';
import { addDays, dateOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import { expect, test } from '../../support/window/fixtures';

const { classes, classrooms, courses, departments, enrolments, users } = contract;
const HOURS = ['09', '11', '14', '16'];

/** Five teachers, each with a room and eight weekend classes, of which two are at the same time. */
async function openCampus(admin: ApiUser) {
  const today = dateOf(Date.now());
  const { id: schoolId } = await admin.call(departments.add, { departName: '望江校区' });
  const taught = (await admin.call(courses.list, { isOneToOne: 0 })).records;
  for (const [at, realname] of ['白露', '程远', '方晴', '高岚', '何川'].entries()) {
    const account = {
      username: `wangjiang${at}`,
      realname,
      password: 'Wang#jiang2027',
      post: 'b',
    } as const;
    const teacher = await admin.call(users.add, { ...account, selecteddeparts: schoolId });
    const room = await admin.call(classrooms.add, { name: `30${at + 1}`, capacity: 16, schoolId });
    for (let turn = 0; turn < 8; turn++) {
      const slot = at === 0 && turn === 7 ? 6 : turn;
      const { id: classId } = await admin.call(classes.add, {
        className: `${taught[at]!.title}一期${at + 1}${'ABCDEFGH'[turn]}班`,
        courseId: taught[at]!.id,
        schoolId,
        teacherId: teacher.id,
        classroomId: room.id,
        capacity: 16,
        startClassTime: addDays(today, -80),
        startClassEndTime: today,
        goCourseWeekTime: slot < 4 ? '6' : '7',
        goCourseBeginTime: `${HOURS[slot % 4]}:00`,
        goCourseEndTime: `${Number(HOURS[slot % 4]) + 1}:30`,
      });
      const student = { name: `学员${at}${turn}`, phone: `137000012${at}${turn}` };
      await admin.call(enrolments.signUp, { classId, student });
    }
  }
  return schoolId;
}

test('forty classes roll over in at most fifteen actions, repriced and with a clash solved', async ({
  launch,
  server,
}) => {
  const admin = await ApiUser.signedIn(server.url, 'admin');
  const schoolId = await openCampus(admin);
  const desk = await launch();
  const { page, screen, dialog } = desk;
  await desk.connectTo(server.url);
  await desk.signInAs('admin');
  let actions = 0;
  const click = (target: Locator) => (actions++, target.click());

  await click(page.locator('.ant-menu').getByText('排课与续班'));
  await click(page.locator('.ant-menu').getByText('学期结转'));
  await click(desk.button('开始结转'));
  await click(desk.field('校区', dialog));
  await click(desk.option('望江校区'));
  await click(desk.button('结转 40 个班'));
  await expect(screen).toContainText('教师、教室与');
  //SHOT grid

  await click(screen.getByLabel('选择本页').first());
  await click(screen.getByText('批量修改'));
  actions++;
  await desk.fill({ 每节涨价: '10' });
  //SHOT bulk
  await click(desk.button('保存', dialog));
  await expect(dialog).toBeHidden();
  await click(screen.getByText('自动排课'));
  await expect(screen).toContainText('排下了 40 / 40 个班，其中 1 个换了');
  //SHOT board
  await click(screen.getByText('采用方案'));
  await click(desk.button('发布', screen.locator('.toolbar').first()));
  await expect(dialog).toContainText('为在读学员保留 40 个名额');
  await expect(dialog).not.toContainText('冲突');
  //SHOT review
  await click(desk.button('仍然继续', dialog));
  await expect(screen).toContainText('已发布');
  //SHOT done

  expect(actions).toBeLessThanOrEqual(15);
  const { records } = await admin.call(classes.list, { schoolId, classState: '1', pageSize: 50 });
  expect(
    records.filter((one) => one.heldNumber === 1 && one.scheduledLessonCount === one.lessonCount),
  ).toHaveLength(40);
});
