import { describe, expect, test } from 'vitest';
import { DAY_MS, isForStaff } from '@shared/platform';
import type { MenuEntry } from '@shared/admin';
import { contract, endpoints } from '@shared/boot';
import { ApiUser } from '../../../support/servers/api-user';
import { paidInFull, startWorld } from '../../../support/servers/world';

const { url, db, clock, as, admin, userIds, addClass, addStudent } = await startWorld();
await db.deleteFrom('accountRole').where('userId', '=', userIds.get('teacher6')!).execute();
const withoutRoles = await as('teacher6');

clock.now -= 7 * DAY_MS;
const expired = await as('admin');
clock.now += 7 * DAY_MS;

const guarded = endpoints.filter(({ access }) => isForStaff(access));

test('only these calls are open to anyone', () => {
  const open = endpoints.filter(({ access }) => access === 'public').map(({ path }) => path);
  expect(open.toSorted()).toEqual([
    '/cas/client/validateLogin',
    '/edu/offline/report',
    '/family/calendar/{linkId}/{key}/lessons.ics',
    '/family/enquiry/form',
    '/family/enquiry/send',
    '/health',
    '/sys/clock/status',
    '/sys/login',
    '/sys/phoneLogin',
    '/sys/recovery/resetPassword',
    '/sys/setup/create',
    '/sys/setup/status',
    '/sys/sms',
    '/sys/user/checkOnlyUser',
    '/sys/user/passwordChange',
    '/sys/user/phoneVerification',
    '/sys/user/querySysUser',
    '/sys/user/register',
  ]);
});

test.each(guarded)('$path refuses a missing, unknown or expired token', async (endpoint) => {
  for (const token of [undefined, 'not-a-token', expired.token]) {
    const { status, body } = await new ApiUser(url, token).send(endpoint, { code: 'sex' });
    expect([status, body?.message]).toEqual([401, 'Token失效，请重新登录']);
  }
});

test.each(guarded.filter(({ access }) => access !== 'signedIn'))(
  '$path needs its permission',
  async (endpoint) => {
    expect(await withoutRoles.refusal(endpoint)).toMatchObject({
      code: 510,
      message: '没有权限，请联系管理员授权',
    });
  },
);

test('every permission that guards a call can be granted, and head office has it', async () => {
  const { auth } = await admin.call(contract.session.rights);
  const needed = guarded.flatMap(({ access }) => (access === 'signedIn' ? [] : access));
  expect(auth.map(({ action }) => action)).toEqual(expect.arrayContaining(needed));
});

describe('menus', () => {
  const titlesOf = (menu: MenuEntry[]): string[] =>
    menu.flatMap((entry) =>
      entry.hidden ? [] : [entry.meta.title, ...titlesOf(entry.children ?? [])],
    );

  test.each([
    [
      'teacher1',
      [
        '首页',
        '教务管理',
        '班级管理',
        '点名',
        '作业与考试批改',
        '周课表',
        '排课与续班',
        '教师时间与请假',
        '课程与教室',
        '课程管理',
        '题库',
        '账务月结',
        '我的工资',
      ],
    ],
    [
      'finance1',
      [
        '首页',
        '学员管理',
        '教务管理',
        '班级管理',
        '课程与教室',
        '课程管理',
        '财务管理',
        '订单',
        '收费记录',
        '退费记录',
        '退费审批',
        '扫码收退款',
        '日结',
        '离线记录',
        '财务报表',
        '欠费名单',
        '待续费',
        '教师课时',
        '商品与价格',
        '库存',
        '优惠与规则',
        '收款账户',
        '账务月结',
        '月结',
        '对账',
        '其他收支',
        '工资表',
        '工资规则',
        '我的工资',
        '利润',
        '记账凭证',
        '发票',
      ],
    ],
    ['teacher6', ['首页']],
  ])('%s gets the pages of the job', async (username, titles) => {
    const { menu } = await (await as(username)).call(contract.session.rights);
    expect(titlesOf(menu)).toEqual(titles);
  });
});

test('academic staff can enrol but not take or see money', async () => {
  const academic = await as('jiaowu1');
  const place = { studentId: (await addStudent()).id, classId: (await addClass()).id };
  const refusal = await academic.refusal(contract.enrolments.signUp, {
    ...place,
    charge: paidInFull,
  });
  expect(refusal.code).toBe(510);

  await academic.call(contract.enrolments.signUp, place);
  const [member] = await academic.call(contract.enrolments.roster, place);
  expect(member).toMatchObject({ id: place.studentId });
  for (const field of ['fees', 'address', 'motherPhone']) expect(member).not.toHaveProperty(field);
  expect(await academic.call(contract.home.summary, {})).toMatchObject({
    studentCount: 1,
    takenToday: null,
  });
});
