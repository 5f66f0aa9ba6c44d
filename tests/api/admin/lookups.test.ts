import { expect, test } from 'vitest';
import { lookups } from '@shared/platform';
import { users } from '@shared/admin';
import { contract } from '@shared/boot';
import type { ApiUser } from '../../support/servers/api-user';
import { startWorld } from '../../support/servers/world';

const { as, admin, desk1, desk2, campus1, userIds } = await startWorld();
const manager = await as('manager1');
const STAFF = 'sys_user,realname,id';

const texts = async (user: ApiUser, code: string) =>
  (await user.call(lookups.items, { code })).map(({ text }) => text);

test("table codes list the caller's own campuses and colleagues", async () => {
  const code = "sys_depart,depart_name,id,org_type='2' and del_flag=0";
  expect(await desk1.call(lookups.items, { code })).toEqual([
    { value: campus1, text: '梧桐路校区', title: '梧桐路校区' },
  ]);
  expect(await texts(admin, code)).toHaveLength(3);
  expect(await texts(desk2, `${STAFF},post in ('b', 'd') AND status = 1`)).toEqual([
    '江慕白',
    '单文澈',
    '曾小满',
  ]);
  expect(await texts(desk1, 'sys_dict,dict_name,dict_code')).toEqual(['年级']);
});

test('a search takes pinyin and gives the ten best; labels come in the order of their keys', async () => {
  expect(await desk1.call(lookups.searchItems, { code: STAFF, keyword: 'lqh' })).toMatchObject([
    { value: userIds.get('teacher1') },
  ]);
  expect(await admin.call(lookups.searchItems, { code: STAFF })).toHaveLength(10);
  expect(await admin.call(lookups.searchItems, { code: STAFF, keyword: '%' })).toEqual([]);
  expect(await admin.call(lookups.searchItems, { code: 'edu_grade', keyword: '高' })).toHaveLength(
    3,
  );

  const key = ['teacher1', 'desk2', 'desk1'].map((name) => userIds.get(name)).join();
  expect(await desk1.call(lookups.itemTexts, { code: STAFF, key })).toEqual(['陆青禾', '林晓桐']);
  expect(await desk1.call(lookups.itemTexts, { code: 'sex', key: '2,9,1,' })).toEqual(['女', '男']);
});

test.each([
  'sys_user,password,id',
  'sys_user,realname,phone',
  'sys_user,realname',
  'student,phone,id',
  'constructor,name,name',
  `${STAFF},1=1`,
  `${STAFF},username='admin'`,
  `${STAFF},post='b' or status=1`,
  `${STAFF},post in (select post from account)`,
])('%s is not on the list', async (code) => {
  for (const endpoint of [lookups.items, lookups.searchItems, lookups.itemTexts])
    expect((await admin.refusal(endpoint, { code, key: '1' })).message).toBe('没有这个字典');
});

test('login names are for those who may see the staff list', async () => {
  const code = 'sys_user,realname,username';
  expect((await desk1.refusal(lookups.items, { code })).code).toBe(510);
  expect(await manager.call(lookups.itemTexts, { code, key: 'desk1' })).toEqual(['林晓桐']);
});

test('staff by id, and their departments, stop at the campus', async () => {
  const [near, far] = [userIds.get('teacher2')!, userIds.get('desk2')!];
  expect(await manager.call(users.staffByIds, { userIds: `${near},${far},` })).toEqual([
    await manager.call(contract.users.get, { id: near }),
  ]);
  expect(await manager.call(users.departmentsOfUser, { userId: near })).toEqual([
    { key: campus1, value: campus1, title: '梧桐路校区' },
  ]);
  expect(await admin.call(users.departmentsOfUser, { userId: near })).toHaveLength(2);
  expect((await manager.refusal(users.departmentsOfUser, { userId: far })).message).toContain(
    '不存在',
  );
});
