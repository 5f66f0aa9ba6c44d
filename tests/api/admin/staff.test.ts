import { describe, expect, test } from 'vitest';
import { DAY_MS } from '@shared/platform';
import { contract } from '@shared/boot';
import { ApiUser } from '../../support/servers/api-user';
import { startWorld } from '../../support/servers/world';

const { url, clock, as, admin, campus1, campus2, campus3, userIds } = await startWorld();
const { users, roles, session, uniqueness } = contract;
const manager = await as('manager1');
const roleIds = Object.fromEntries(
  (await admin.call(roles.all)).map(({ roleCode, id }) => [roleCode, id]),
);
const headOffice = (await admin.call(contract.departments.tree))[0]!.id;
const idOf = (username: string) => userIds.get(username)!;
const statusOf = async (user: ApiUser) => (await user.send(session.rights)).status;
const newcomer = {
  username: 'xiaoli',
  realname: '李小满',
  password: 'qiantai#1',
  selectedroles: roleIds['desk']!,
  selecteddeparts: campus1,
};

test('a new account signs in with its role and campus, and a change to either holds at once', async () => {
  const added = await manager.call(users.add, {
    ...newcomer,
    phone: '138 0000 0123',
    workNo: 'A7',
  });
  expect(added).toMatchObject({
    roleNames: '前台',
    departNames: '梧桐路校区',
    phone: '13800000123',
    status: 1,
  });
  expect(JSON.stringify(await admin.call(users.list, { keyword: 'lxm' }))).toMatch(
    /^(?!.*scrypt).*李小满/,
  );

  const user = await ApiUser.signedIn(url, 'xiaoli', newcomer.password);
  await manager.call(users.edit, { id: added.id, selecteddeparts: campus3 });
  expect(
    await user.call(contract.students.add, { name: '王小禾', phone: '13800000456' }),
  ).toMatchObject({ schoolId: campus3 });
  expect(await manager.call(users.roleIds, { userId: added.id })).toEqual([roleIds['desk']]);
  expect((await manager.refusal(users.edit, { ...added, realname: '旧版本' })).message).toContain(
    '顾远山',
  );

  await manager.call(users.edit, { id: added.id, selectedroles: '' });
  expect((await user.refusal(contract.students.list)).code).toBe(510);
});

test('a taken value is reported as it is typed and when it is saved; other columns cannot be probed', async () => {
  const ask = { tableName: 'sys_user', fieldName: 'work_no' };
  expect((await admin.refusal(uniqueness.check, { ...ask, fieldVal: 'a7' })).message).toBe(
    '该工号已被使用',
  );
  expect(
    (
      await admin.send(uniqueness.checkUser, {
        fieldName: 'username',
        fieldVal: 'desk1',
        dataId: idOf('desk1'),
      })
    ).body?.success,
  ).toBe(true);
  expect(
    (await admin.refusal(uniqueness.check, { ...ask, fieldName: 'passwordHash', fieldVal: 'x' }))
      .message,
  ).toBe('不支持检查这一项');
  await admin.call(users.edit, { id: idOf('desk2'), workNo: 'Ａ01' });
  expect((await admin.refusal(users.edit, { id: idOf('desk1'), workNo: 'Ａ01' })).field).toBe(
    'workNo',
  );
  expect((await admin.refusal(users.add, { ...newcomer, username: 'Desk1' })).field).toBe(
    'username',
  );
  expect(
    (await admin.refusal(users.edit, { id: idOf('desk1'), phone: '+8613800000123' })).field,
  ).toBe('phone');
});

describe('logins end at once', () => {
  test('on freezing, and do not come back with the thaw', async () => {
    const user = await as('teacher1');
    await manager.call(users.freeze, { ids: idOf('teacher1'), status: 2 });
    await expect(ApiUser.signedIn(url, 'teacher1')).rejects.toThrow('该用户已冻结');
    expect(
      await admin.call(contract.organisation.staff, {
        schoolId: campus1,
        duty: 'teacher',
        keyword: '陆',
      }),
    ).toEqual([]);
    await manager.call(users.freeze, { ids: idOf('teacher1'), status: 1 });
    expect([await statusOf(user), await statusOf(await as('teacher1'))]).toEqual([401, 200]);
  });

  test('when the last day is over', async () => {
    const user = await as('finance1');
    await admin.call(users.changeExpiry, { id: idOf('finance1'), expirationTime: '2026-09-05' });
    expect(await statusOf(user)).toBe(200);
    clock.now += DAY_MS;
    await expect(ApiUser.signedIn(url, 'finance1')).rejects.toThrow('该账号已到期');
    expect(await statusOf(user)).toBe(401);
    await admin.call(users.changeExpiry, { id: idOf('finance1'), expirationTime: null });
    expect([await statusOf(user), await statusOf(await as('finance1'))]).toEqual([401, 200]);
  });

  test('on a password reset', async () => {
    const user = await as('jiaowu1');
    await manager.call(users.resetPassword, { username: 'jiaowu1', password: 'brand-new' });
    expect([
      await statusOf(user),
      await statusOf(await ApiUser.signedIn(url, 'jiaowu1', 'brand-new')),
    ]).toEqual([401, 200]);
  });
});

describe('a campus manager', () => {
  test('sees the staff and departments of their own campuses only', async () => {
    const { records } = await manager.call(users.list, { pageSize: 100 });
    expect(records.map(({ username }) => username)).toEqual(
      expect.not.arrayContaining(['admin', 'desk2']),
    );
    expect(await manager.call(users.inDepartment, { id: headOffice })).toEqual([]);
    expect(
      (await manager.call(contract.departments.tree))[0]!.children!.map(({ id }) => id),
    ).toEqual([campus1, campus3]);
  });

  test.each([
    [users.get, { id: idOf('desk2') }, '员工不存在'],
    [users.resetPassword, { username: 'admin', password: 'mine-now' }, '员工不存在'],
    [users.resetPassword, { username: 'teacher2', password: 'mine-now' }, '有您没有的权限或校区'],
    [users.resetPassword, { username: 'manager1', password: 'mine-now' }, '自己的密码'],
    [users.freeze, { ids: idOf('desk2'), status: 2 }, '员工不存在'],
    [
      users.edit,
      { id: idOf('manager1'), selectedroles: roleIds['admin'] },
      '不能授予您自己没有的权限',
    ],
    [users.edit, { id: idOf('manager1'), selecteddeparts: headOffice }, '校区不存在'],
    [users.edit, { id: idOf('desk1'), selecteddeparts: `${campus1},${campus2}` }, '校区不存在'],
  ])('is refused $0.path (%#)', async (endpoint, input, message) => {
    expect((await manager.refusal(endpoint, input)).message).toContain(message);
  });
});

test.each([
  [users.freeze, { ids: idOf('admin'), status: 2 }],
  [users.edit, { id: idOf('admin'), selectedroles: roleIds['manager'] }],
  [users.edit, { id: idOf('admin'), selecteddeparts: campus1 }],
  [users.changeExpiry, { id: idOf('admin'), expirationTime: '2030-01-01' }],
])('the last administrator survives $0.path (%#)', async (endpoint, input) => {
  expect((await admin.refusal(endpoint, input)).message).toContain('至少要保留一位');
  expect(await statusOf(admin)).toBe(200);
});

test('an account that runs out cannot outlast itself', async () => {
  const temporary = {
    ...newcomer,
    username: 'daiban',
    selectedroles: roleIds['manager'],
    expirationTime: '2026-12-31',
  };
  const { id } = await admin.call(users.add, temporary);
  const standIn = await ApiUser.signedIn(url, 'daiban', newcomer.password);
  for (const [endpoint, input] of [
    [users.edit, { id, expirationTime: null }],
    [users.add, { ...temporary, username: 'daiban2', expirationTime: '2027-01-01' }],
    [users.resetPassword, { username: 'desk1', password: 'mine-now' }],
  ] as const) {
    expect((await standIn.refusal(endpoint, input)).message).toContain('2026-12-31 到期');
  }
});

test('an account can be deleted only until it is first used', async () => {
  const hasHistory = async (name: string) =>
    (await admin.call(users.get, { id: idOf(name) })).hasHistory;
  expect([await hasHistory('desk1'), await hasHistory('teacher5')]).toEqual([true, false]);
  expect((await admin.refusal(users.remove, { id: idOf('desk1') })).message).toContain(
    '请改为冻结',
  );
  await admin.call(users.remove, { id: idOf('teacher5') });
  expect((await admin.call(users.list, { username: 'teacher5' })).total).toBe(0);
});

describe('roles', () => {
  test("a grant applies only the difference, so a colleague's change survives", async () => {
    const { id: roleId } = await admin.call(roles.add, {
      roleName: '顾问',
      roleCode: 'consultant',
    });
    await admin.call(roles.saveGrants, {
      roleId,
      permissionIds: 'menu:students,student:add',
      lastPermissionIds: '',
    });
    await admin.call(roles.saveGrants, {
      roleId,
      permissionIds: 'menu:students,menu:teaching,menu:courses',
      lastPermissionIds: 'menu:students',
    });
    expect(await admin.call(roles.grants, { roleId })).toEqual([
      'menu:courses',
      'menu:students',
      'student:add',
    ]);

    await admin.call(users.edit, { id: idOf('desk3'), selectedroles: roleId });
    const { menu } = await (await as('desk3')).call(session.rights);
    expect(menu.flatMap(({ hidden, meta }) => (hidden ? [] : meta.title))).toEqual([
      '首页',
      '学员管理',
      '课程与教室',
    ]);
    expect((await admin.refusal(roles.remove, { id: roleId })).message).toBe(
      '还有员工担任的角色不能删除',
    );
    expect(await admin.call(roles.grants, { roleId })).toHaveLength(3);
  });

  test('changing them takes head office, and one can pass on only what one holds', async () => {
    const { id: roleId } = await admin.call(roles.add, { roleName: '授权员', roleCode: 'granter' });
    await admin.call(roles.saveGrants, { roleId, permissionIds: 'menu:roles,role:grant' });
    await admin.call(users.edit, { id: idOf('jiaowu3'), selectedroles: roleId });
    const granter = await as('jiaowu3');
    const more = { roleId, permissionIds: 'menu:roles,role:grant,menu:charges' };
    expect((await granter.refusal(roles.saveGrants, more)).code).toBe(510);
    await admin.call(users.edit, { id: idOf('jiaowu3'), selecteddeparts: headOffice });
    expect((await granter.refusal(roles.saveGrants, more)).message).toBe(
      '不能授予或收回您自己没有的权限',
    );
  });

  test('the built-in ones stay, and the administrator keeps everything', async () => {
    expect((await admin.refusal(roles.remove, { id: roleIds['teacher'] })).message).toContain(
      '内置角色',
    );
    expect(
      (await admin.refusal(roles.saveGrants, { roleId: roleIds['admin'], permissionIds: '' }))
        .message,
    ).toContain('始终拥有全部权限');
  });
});
