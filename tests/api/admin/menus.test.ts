import { expect, test } from 'vitest';
import type { MenuEntry } from '@shared/admin';
import { contract } from '@shared/boot';
import { installCatalog } from '@server/platform';
import type { ApiUser } from '../../support/servers/api-user';
import { startWorld } from '../../support/servers/world';

const { db, as, admin, desk1, userIds, addClass } = await startWorld();
const { menus, roles, session } = contract;
const deskRole = (await admin.call(roles.all)).find(({ roleCode }) => roleCode === 'desk')!;

const flat = (menu: MenuEntry[]): MenuEntry[] =>
  menu.flatMap((entry) => [entry, ...flat(entry.children ?? [])]);
const entryOf = async (user: ApiUser, id: string) =>
  flat((await user.call(session.rights)).menu).find((entry) => entry.id === id);

test('the tree and its levels have the shapes of the wire', async () => {
  const tree = await admin.call(menus.tree);
  const students = tree.find(({ id }) => id === 'menu:students')!;
  expect(students).toMatchObject({
    key: 'menu:students',
    name: '学员管理',
    url: '/edu/student/studentList',
    menuType: 0,
    route: true,
    isLeaf: false,
  });
  expect(students.children).toContainEqual(
    expect.objectContaining({ perms: 'student:add', menuType: 2, permsType: '1', children: null }),
  );
  expect(await admin.call(menus.topLevel)).toContainEqual({ ...students, children: [] });
  expect(await admin.call(menus.under, { parentId: students.id })).toEqual(students.children);
  expect(await admin.call(menus.treeWithIds)).toEqual({
    treeList: tree,
    ids: expect.arrayContaining(['menu:system', 'student:add']),
  });
});

test('any row can be sent back whole, and nothing changes', async () => {
  const tree = await admin.call(menus.tree);
  for (const row of [...tree, ...tree.flatMap(({ children }) => children ?? [])])
    expect((await admin.send(menus.edit, row)).body?.success).toBe(true);
  expect(await admin.call(menus.tree)).toEqual(tree);
});

test('an entry whose number is cleared goes last in its group', async () => {
  const group = await admin.call(menus.add, { name: '甲' });
  const first = await admin.call(menus.add, { name: '乙', parentId: group.id, sortNo: 1 });
  const second = await admin.call(menus.add, { name: '丙', parentId: group.id, sortNo: 2 });
  await admin.call(menus.edit, { id: first.id, sortNo: null });
  expect(await admin.call(menus.under, { parentId: group.id })).toMatchObject([
    { id: second.id },
    { id: first.id },
  ]);
  for (const entry of [first, second, group]) await admin.call(menus.remove, entry);
});

test("a page that is renamed and moved reaches everyone's menu, and survives a restart", async () => {
  const group = await admin.call(menus.add, { name: '常用', icon: 'star', sortNo: 1 });
  expect(await entryOf(desk1, group.id)).toBeUndefined();
  const page = { id: 'menu:charges', name: '流水', parentId: group.id, keepAlive: false };
  await admin.call(menus.edit, page);
  await admin.call(menus.edit, { id: group.id, alwaysShow: true });
  await installCatalog({ db, now: '2026-09-06 08:00:00', changes: [] });

  expect((await desk1.call(session.rights)).menu[1]).toMatchObject({
    meta: { title: '常用', icon: 'star' },
    alwaysShow: true,
    redirect: '/edu/charge/chargeList',
    children: [{ meta: { title: '流水', keepAlive: false } }],
  });
  expect((await admin.refusal(menus.remove, group)).message).toBe('请先移走或删除它的下级');
  expect((await admin.refusal(menus.edit, { ...page, version: 1 })).message).toContain('沈望舒');

  await admin.call(menus.edit, {
    id: page.id,
    parentId: 'menu:finance',
    hidden: true,
    route: false,
  });
  expect(await entryOf(desk1, page.id)).toMatchObject({ hidden: true, route: '0' });
  await admin.call(menus.removeMany, { ids: `${group.id},` });
});

test('a group leads to its chosen page only those who have that page', async () => {
  const redirect = '/edu/classroom/classroomList';
  await admin.call(menus.edit, { id: 'menu:teaching', redirect });
  expect(await entryOf(desk1, 'menu:teaching')).toMatchObject({ redirect });
  expect(await entryOf(await as('teacher1'), 'menu:teaching')).toMatchObject({
    redirect: '/edu/clazz/clazzList',
  });
});

test('a link is granted like a page, but is no right that a manager could lack', async () => {
  const url = 'https://example.com/手册?a=1';
  const link = await admin.call(menus.add, { name: '员工手册', url });
  expect(await entryOf(admin, link.id)).toMatchObject({
    path: expect.stringMatching(/^[\da-f]{32}$/),
    meta: { url, internalOrExternal: true },
  });
  expect(await entryOf(desk1, link.id)).toBeUndefined();
  const grant = { roleId: deskRole.id, permissionIds: link.id, lastPermissionIds: '' };
  await admin.call(roles.saveGrants, grant);
  expect(await entryOf(desk1, link.id)).toBeDefined();
  await (await as('manager1')).call(contract.users.edit, { id: userIds.get('desk1')!, sex: 2 });

  for (const bad of [
    'javascript:1',
    'file:///a',
    '/isystem/user',
    'https://a.cn/{{x}}',
    'http://',
  ]) {
    expect((await admin.refusal(menus.add, { name: '坏', url: bad })).field).toBe('url');
    expect((await admin.refusal(menus.edit, { id: link.id, url: bad })).field).toBe('url');
  }
  await admin.call(menus.remove, link);
  expect(await entryOf(desk1, link.id)).toBeUndefined();
});

test("a button's type and status change how it is drawn, never what the server allows", async () => {
  const teacher = await as('teacher1');
  await admin.call(menus.edit, { id: 'clazz:delete', permsType: '2', status: '0' });
  expect((await teacher.call(session.rights)).allAuth).toContainEqual(
    expect.objectContaining({ action: 'clazz:delete', type: '2', status: '0' }),
  );
  expect((await teacher.refusal(contract.classes.remove, { id: '1' })).code).toBe(510);
  await admin.call(contract.classes.remove, await addClass());
});

test.each([
  [menus.add, { name: '新', perms: 'user:password' }, '只能新增分组和外部链接'],
  [menus.add, { name: '新', menuType: 2 }, '只能新增分组和外部链接'],
  [menus.add, { name: '新', url: '/x', component: 'users/UserList' }, '只能新增分组和外部链接'],
  [menus.add, { name: '新', parentId: 'menu:students' }, '上级须是一个分组'],
  [menus.add, { name: '新', parentId: 'nowhere' }, '上级须是一个分组'],
  [menus.edit, { id: 'student:add', perms: 'user:password' }, '不能修改'],
  [menus.edit, { id: 'menu:teaching', perms: 'user:password' }, '不能修改'],
  [menus.edit, { id: 'menu:courses', component: 'users/UserList' }, '不能修改'],
  [menus.edit, { id: 'menu:courses', url: 'https://example.com' }, '不能修改'],
  [menus.edit, { id: 'user:password', parentId: 'menu:teaching' }, '不能移动'],
  [menus.edit, { id: 'menu:users', parentId: 'menu:courses' }, '上级须是一个分组'],
  [menus.edit, { id: 'menu:teaching', parentId: 'menu:teaching' }, '不能移到它自己'],
  [menus.edit, { id: 'menu:teaching', redirect: '/teaching' }, '须是菜单里的一个页面'],
  [menus.edit, { id: 'menu:menus', redirect: '/isystem/user' }, '只有分组'],
  [menus.edit, { id: 'menu:menus', hidden: true }, '进不了'],
  [menus.edit, { id: 'menu:menus', route: false }, '进不了'],
  [menus.edit, { id: 'menu:system', hidden: true }, '进不了'],
  [menus.edit, { id: 'menu:system', alwaysShow: true }, '进不了'],
  [menus.remove, { id: 'menu:courses' }, '不能删除'],
  [menus.removeMany, { ids: 'student:add' }, '不能删除'],
])('no right is gained and nobody is locked out (%#)', async (endpoint, input, message) => {
  const before = await admin.call(menus.tree);
  expect((await admin.refusal(endpoint, input)).message).toContain(message);
  expect(await admin.call(menus.tree)).toEqual(before);
});

test('groups form no cycle, hide no way back, and take no path from the caller', async () => {
  const outer = await admin.call(menus.add, {
    name: '外',
    hidden: true,
    url: '/isystem/permission',
    component: 'layouts/RouteView',
  });
  expect(outer.url).toMatch(/^\/group\//);
  const inner = await admin.call(menus.add, { name: '内', parentId: outer.id });
  const move = async (id: string) =>
    (await admin.refusal(menus.edit, { id, parentId: inner.id })).message;
  expect(await move(outer.id)).toContain('不能移到');
  expect(await move('menu:system')).toContain('进不了');
  await admin.call(menus.removeMany, { ids: `${outer.id},${inner.id}` });
});

test('the permission is not enough outside head office', async () => {
  const grant = {
    roleId: deskRole.id,
    permissionIds: 'menu:menus,menu:edit',
    lastPermissionIds: '',
  };
  await admin.call(roles.saveGrants, grant);
  expect((await desk1.refusal(menus.tree)).code).toBe(510);
  expect((await desk1.refusal(menus.edit, { id: 'menu:users', name: '改' })).code).toBe(510);
});
