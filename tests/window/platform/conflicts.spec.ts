import { addDays, dateOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import { expect, test } from '../../support/window/fixtures';

const {
  announcements,
  classes,
  classTeachers,
  exams,
  grades,
  holidayNotices,
  lessons,
  moneyRules,
  organisation,
  roles,
  rollCalls,
  seats,
  services,
  studentLinks,
  students,
  terms,
  timetables,
  users,
  videos,
} = contract;

test("forms that are not a plain record's keep their input over a colleague's edit", async ({
  launch,
  server,
}) => {
  const colleague = await ApiUser.signedIn(server.url, 'admin');
  const desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('admin');
  const { id } = (await colleague.call(exams.list, { keyword: '期中' })).records[0]!;
  await desk.goTo(`/examination/detail?examinationId=${id}`);

  await test.step('a grade', async () => {
    await desk.screen.getByRole('tab', { name: '成绩', exact: true }).click();
    const gradeId = (await desk.rows.first().getAttribute('data-row-key'))!;
    await desk.button('编辑', desk.rows.first()).click();
    await desk.fill({ 成绩: '41.5' });
    await colleague.call(grades.edit, { id: gradeId, score: 12 });
    await expect(desk.dialog).toContainText('保存时以您的为准');
    await desk.save();
    await expect(desk.rows.first()).toContainText('41.5');
  });

  await test.step('a scheme, whose other parts follow the colleague', async () => {
    await desk.button('奖项与物料').click();
    await desk.fill({ 特等奖: '3' });
    const prizes = [{ award: 0, name: '同事换的奖杯', quantity: 1 }];
    const scheme = await colleague.call(exams.scheme, { id });
    await colleague.call(exams.setScheme, { ...scheme, id, prizes });
    await expect(desk.field('奖品名称')).toHaveCount(1);
    await expect(desk.field('奖品名称')).toHaveValue('同事换的奖杯');
    await expect(desk.dialog.getByText('已换成最新的')).toBeInViewport();
    await desk.save();
    const saved = await colleague.call(exams.scheme, { id });
    expect([saved.awards[0], saved.prizes]).toEqual([{ code: 0, threshold: 3 }, prizes]);
  });

  await test.step("an announcement, which takes in the colleague's text", async () => {
    const draft = { titile: '草稿', msgContent: '<p>原文</p>', msgType: 'ALL' } as const;
    const { id: draftId } = await colleague.call(announcements.add, draft);
    await desk.open('通知公告');
    await desk.button('编辑', desk.rows.filter({ hasText: '草稿' }).first()).click();
    await desk.fill({ 标题: '我改的标题' });
    await colleague.call(announcements.edit, { id: draftId, msgContent: '<p>同事改的正文</p>' });
    await expect(desk.dialog).toContainText('同事改的正文');
    await desk.save();
    expect(await colleague.call(announcements.get, { id: draftId })).toMatchObject({
      titile: '我改的标题',
      msgContent: '<p>同事改的正文</p>',
    });
  });

  await test.step('the money rules, which have no version', async () => {
    await desk.open('优惠与规则');
    await desk.button('修改规则').click();
    await desk.fill({ 开课前退费期限: '7' });
    await colleague.call(moneyRules.edit, { approvalAbove: 4000 });
    await expect(desk.field('退费超过多少须审批')).toHaveValue('4000.00');
    await expect(desk.dialog).toContainText(/沈望舒于.*修改收退费规则/);
    await desk.fill({ 退费超过多少须审批: '3000' });
    await desk.save();
    const saved = await colleague.call(moneyRules.get);
    expect(saved).toMatchObject({ approvalAbove: 3000, refundDaysBefore: 7 });
  });

  await test.step('the rule for absences, saved untouched', async () => {
    await desk.open('点名');
    await desk.button('扣课规则').click();
    await colleague.call(rollCalls.setPolicy, { absenceUsesLesson: false });
    await expect(desk.dialog).toContainText(/沈望舒于.*修改扣课规则/);
    await desk.save();
    expect(await colleague.call(rollCalls.policy)).toMatchObject({ absenceUsesLesson: false });
  });

  await test.step("a role's grants", async () => {
    const { id: roleId } = await colleague.call(roles.add, { roleName: '顾问', roleCode: 'guide' });
    const box = (name: string) => desk.dialog.getByRole('treeitem', { name }).getByRole('checkbox');
    await desk.open('角色权限');
    await desk.button('授权', desk.rows.filter({ hasText: '顾问' })).click();
    await box('招生漏斗').click();
    await colleague.call(roles.saveGrants, { roleId, permissionIds: 'menu:students' });
    await expect(box('学员管理')).toBeChecked();
    await expect(box('招生漏斗')).toBeChecked();
    await box('学员管理').click();
    await desk.save();
    expect(await colleague.call(roles.grants, { roleId })).toEqual([
      expect.stringMatching(/funnel/i),
    ]);
  });

  await test.step('a class, which names the teacher whom the colleague chose', async () => {
    const target = (await colleague.call(classes.list, {})).records[0]!;
    const staff = await colleague.call(organisation.staff, {
      schoolId: target.schoolId,
      duty: 'teacher',
    });
    const other = staff.find(({ value }) => value !== target.teacherId)!;
    await desk.open('班级管理');
    await desk.button('编辑', desk.rows.first()).click();
    await expect(desk.dialog).toContainText(target.teacherName!);
    const edited = await colleague.call(classes.edit, { id: target.id, teacherId: other.value });
    await expect(desk.dialog).toContainText(edited.teacherName!);
    await expect(desk.dialog).not.toContainText(target.teacherName!);
    await desk.button('取消', desk.dialog).click();
  });

  await test.step("a class's academic-affairs teacher", async () => {
    const {
      id: classId,
      className,
      schoolId,
      classTeacherId,
      classTeacherName,
    } = (await colleague.call(classes.list, {})).records[0]!;
    const { selectedroles, post } = await colleague.call(users.get, { id: classTeacherId! });
    await colleague.call(users.add, {
      username: 'jiaowu9',
      realname: '新教务',
      password: 'jiaowu#9',
      post,
      selectedroles,
      selecteddeparts: schoolId,
    });
    await desk.goTo(`/clazz/classTeacher?clazzId=${classId}`);
    await desk.choose('教务老师', '新教务');
    await desk.button('保存', desk.screen).click();
    await expect(desk.rows.filter({ hasText: '新教务' })).toContainText(className);
    await expect(desk.screen).not.toContainText('已换成最新的');
    await colleague.call(classTeachers.assign, { id: classId, classTeacherId: classTeacherId! });
    await expect(desk.screen.locator('form')).toContainText(
      new RegExp(`沈望舒于.*指派教务老师.*${classTeacherName}`),
    );
    await expect(desk.button('改用对方的')).toHaveCount(0);
  });

  await test.step('a seat layout', async () => {
    const [campus] = await colleague.call(organisation.campuses);
    const layout = {
      templateName: '小教室',
      schoolId: campus!.id,
      seats: [{ x: 1, y: 1, type: 0 }],
    };
    const { id: templateId } = await colleague.call(seats.save, layout);
    await desk.goTo(`/hallSeat?templateId=${templateId}`);
    await desk.fill({ 布局名称: '我改的' });
    const redrawn = [...layout.seats, { x: 2, y: 1, type: 0 }];
    await colleague.call(seats.save, {
      ...layout,
      templateId,
      templateName: '同事改的',
      seats: redrawn,
    });
    await expect(desk.screen).toContainText(/沈望舒于.*（名称、.*座位数）.*保存时以您的为准/);
    await expect(desk.screen).toContainText('2 个可选座位');
    await desk.button('确认完成').click();
    await desk.button('确定').click();
    await expect(desk.rows.first()).toContainText('我改的');
    expect(await colleague.call(seats.plan, { id: templateId })).toMatchObject({
      templateName: '我改的',
      seats: { length: 2 },
    });
  });

  await test.step("a timetable's lesson, moved while its time is set", async () => {
    const [timetable] = (await colleague.call(timetables.list, {})).records;
    const { id: courseTableId, courseId } = timetable!;
    const { id: lessonId } = (await colleague.call(lessons.ofCourse, { courseId })).at(-1)!;
    const moveTo = (startDate: string) =>
      colleague.call(timetables.addEvent, { courseTableId, lessonId, startDate });
    const day = addDays(dateOf(Date.now()), 400);
    await moveTo(day);
    await desk.goTo(`/courseTable?id=${courseTableId}`);
    await desk.screen
      .getByRole('button', { name: /^时间 / })
      .last()
      .press('Enter');
    await desk.fill({ 时: '10', 分钟: '30' });
    await moveTo(addDays(day, 1));
    await expect(desk.field('上课日期')).toHaveValue(addDays(day, 1));
    await expect(desk.field('时')).toHaveValue('10');
    await desk.button('保存').click();
    await expect(desk.screen).toContainText(new RegExp(`${addDays(day, 1)} 周. 10:30`));
  });

  await test.step("a term's preview, once a colleague has generated it", async () => {
    const [target] = (await colleague.call(classes.list, { keyword: '入门三期' })).records;
    await desk.goTo(`/clazz/clazzSchedule?clazzId=${target!.id}`);
    await desk.button('整期排课').click();
    await expect(desk.dialog).toContainText('共 10 节');
    await colleague.call(terms.generate, {
      classId: target!.id,
      startDate: await desk.field('从哪天起').inputValue(),
      goCourseWeekTime: target!.goCourseWeekTime!,
      goCourseBeginTime: '18:30',
      goCourseEndTime: '20:00',
    });
    await expect(desk.dialog).toContainText('所有课节都已排好');
    await desk.button('取消', desk.dialog).click();
  });

  await test.step('a study link, revoked while its code shows', async () => {
    const [student] = (await colleague.call(students.list, {})).records;
    const studentId = student!.id;
    await colleague.call(studentLinks.make, { studentId });
    await desk.goTo(`/student/detail?id=${studentId}`);
    await desk.button('重新生成').click();
    await desk.button('确定').click();
    await expect(desk.dialog).toContainText('链接只显示这一次');
    await colleague.call(studentLinks.revoke, { studentId });
    await expect(desk.dialog).toContainText('这个链接已失效');
    await desk.button('关闭', desk.dialog).click();
  });

  await test.step("a video's title, given up for the colleague's", async () => {
    await desk.open('视频库');
    const videoId = (await desk.rows.first().getAttribute('data-row-key'))!;
    await desk.button('重命名', desk.rows.first()).click();
    await desk.fill({ 视频标题: '我改的' });
    await colleague.call(videos.edit, { id: videoId, title: '同事改的' });
    await expect(desk.dialog).toContainText('沈望舒于');
    await desk.button('改用对方的').click();
    await expect(desk.field('视频标题')).toHaveValue('同事改的');
    await desk.save();
  });

  await test.step("a service's settings, one by one", async () => {
    const secrets = { accessKeyId: 'id', accessKeySecret: 'secret' };
    const values = { signName: '原签名', templateCode: 'SMS_1', endpoint: server.url };
    const sms = { service: 'sms', isEnabled: false, values, secrets } as const;
    await desk.goTo('/isystem/services');
    await desk.button('设置', desk.screen.getByRole('group', { name: '阿里云短信' })).click();
    await colleague.call(services.save, sms);
    await expect(desk.field('短信签名')).toHaveValue('原签名');
    await desk.fill({ 短信签名: '我的签名' });
    await colleague.call(services.save, { ...sms, values: { ...values, templateCode: 'SMS_2' } });
    await expect(desk.field('模板编号')).toHaveValue('SMS_2');
    await expect(desk.dialog).toContainText(/沈望舒于.*设置外部服务（设置内容）/);
    await desk.save();
    const saved = (await colleague.call(services.list)).find(({ service }) => service === 'sms');
    expect(saved!.values).toMatchObject({ signName: '我的签名', templateCode: 'SMS_2' });
  });

  await test.step('a holiday notice, entered and withdrawn meanwhile', async () => {
    await desk.open('校历');
    await desk.screen.getByRole('button', { name: /(录入|更正)放假通知/ }).click();
    const year = Number(/\d{4}/.exec((await desk.dialog.textContent())!)![0]);
    const periods = [{ name: '校庆', startDate: `${year}-03-02`, endDate: `${year}-03-03` }];
    await colleague.call(holidayNotices.save, { year, periods });
    await expect(desk.dialog).toContainText(/沈望舒于.*录入放假通知/);
    await expect(desk.field('节日')).toHaveValue('校庆');
    await desk.field('节日').fill('十周年');
    await colleague.call(holidayNotices.withdraw, { year });
    await expect(desk.dialog).toContainText('撤回放假通知');
    await desk.save();
    expect((await colleague.call(holidayNotices.get, { year })).periods).toMatchObject([
      { name: '十周年' },
    ]);
  });
});

test('an open roll call shows a colleague’s marks; a revoked announcement and a lost campus close', async ({
  launch,
  server,
}) => {
  const colleague = await ApiUser.signedIn(server.url, 'admin');
  const desk = await launch();
  await desk.connectTo(server.url);
  await desk.signInAs('jiaowu1');

  const { records } = await (
    await ApiUser.signedIn(server.url, 'jiaowu1')
  ).call(rollCalls.lessons, { scope: 'pending' });
  const { id } = records[0]!;
  const [first, second] = (await colleague.call(rollCalls.get, { id })).entries;
  await desk.open('点名');
  await desk.screen.getByRole('tab', { name: '漏点名' }).click();
  await desk.screen.locator(`tr[data-row-key="${id}"]`).getByRole('link', { name: '点名' }).click();
  const entry = desk.screen.locator('.roll-entries > li');
  await entry.first().getByText('迟到', { exact: true }).click();
  const marks = [first!, second!].map(({ studentId }) => ({ studentId, mark: 'leave' as const }));
  await colleague.call(rollCalls.save, { id, marks });
  await expect(desk.screen).toContainText(
    `沈望舒把${first!.studentName}改为请假，保存会改成您记的迟到`,
  );
  await expect(entry.nth(1)).toHaveAttribute('data-mark', 'leave');
  await desk.button('保存更正').click();
  await expect(desk.screen).not.toContainText('打开之后有变动');
  const saved = (await colleague.call(rollCalls.get, { id })).entries;
  expect(saved.slice(0, 2).map(({ mark }) => mark)).toEqual(['late', 'leave']);

  const draft = { titile: '发错了', msgContent: '<p>不该看的正文</p>', msgType: 'ALL' } as const;
  const announced = await colleague.call(announcements.add, draft);
  await colleague.call(announcements.release, announced);
  await desk.page.getByRole('button', { name: /^消息：/ }).click();
  await desk.page.getByRole('button', { name: '发错了' }).click();
  await expect(desk.dialog).toContainText('不该看的正文');
  await colleague.call(announcements.revoke, announced);
  await expect(desk.dialog).toContainText('已被撤销');
  await expect(desk.dialog).not.toContainText('不该看的正文');

  const [own] = (await colleague.call(users.list, { username: 'jiaowu1' })).records;
  const elsewhere = (await colleague.call(organisation.campuses)).at(-1)!;
  await colleague.call(users.edit, { id: own!.id, selecteddeparts: elsewhere.id });
  await expect(desk.toast('您已不属于刚才的校区')).toBeVisible();
  await expect(desk.tabs).toHaveText(['首页']);
  await expect(desk.page.locator('.workplace')).toContainText(elsewhere.departName);
});
