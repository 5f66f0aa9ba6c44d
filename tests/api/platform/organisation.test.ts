import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { paidInFull, startWorld } from '../../support/servers/world';

const { admin, desk1, campus1, userIds, addClass, addStudent } = await startWorld();
const { departments, dictionaries, dictionaryItems, students } = contract;

test('a new campus gets its own codes and serial numbers, and then cannot be deleted', async () => {
  await admin.call(departments.add, { departName: '教研部', orgCategory: '3' });
  const campus = await admin.call(departments.add, { departName: '东湖校区' });
  expect(campus).toMatchObject({ orgCategory: '2', orgCode: 'A01A05', schoolCode: '004' });

  const place = {
    student: { name: '王小禾', phone: '13800000123' },
    classId: (await addClass({ schoolId: campus.id })).id,
  };
  const { serialNumber } = await admin.call(contract.enrolments.signUp, {
    ...place,
    charge: paidInFull,
  });
  expect(serialNumber).toBe('SF004-260905-0001');
  expect((await admin.refusal(departments.remove, campus)).message).toContain('不能删除');
});

test('a department groups staff, but is no campus', async () => {
  const group = await admin.call(departments.add, {
    departName: '美术组',
    parentId: campus1,
    orgCategory: '3',
  });
  await admin.call(contract.users.edit, {
    id: userIds.get('desk1')!,
    selecteddeparts: `${campus1},${group.id}`,
  });

  const groupOnly = { id: userIds.get('desk1'), selecteddeparts: group.id };
  expect((await admin.refusal(contract.users.edit, groupOnly)).field).toBe('selecteddeparts');
  expect((await desk1.call(contract.session.myCampuses)).list).toMatchObject([{ id: campus1 }]);
  expect(
    (await desk1.refusal(students.add, { name: '李一', phone: '13800000001', schoolId: group.id }))
      .field,
  ).toBe('schoolId');
  expect((await admin.call(departments.tree))[0]!.children![0]!.children).toMatchObject([
    { title: '美术组', orgType: '3' },
  ]);
  expect((await admin.call(departments.campusTree))[0]!.children![0]!.children).toBeNull();
  expect(await admin.call(departments.search, { keyword: '美术' })).toMatchObject([
    { id: group.id },
  ]);
});

test('the tree keeps its shape', async () => {
  const [headOffice] = await admin.call(departments.tree);
  for (const [endpoint, input, message] of [
    [departments.add, { departName: '分校', parentId: campus1 }, '校区只能直属于总部'],
    [departments.add, { departName: '第二总部', orgCategory: '1' }, '总部只能有一个'],
    [departments.add, { departName: '滨江校区' }, '同一上级下已有这个名称'],
    [departments.edit, { id: campus1, orgCategory: '1' }, '上级和类型不能修改'],
    [departments.remove, { id: headOffice!.id }, '总部不能删除'],
  ] as const) {
    expect((await admin.refusal(endpoint, input)).message).toBe(message);
  }
  await admin.call(departments.edit, { id: headOffice!.id, departName: '新名字' });
  expect((await admin.call(contract.setup.status)).organisationName).toBe('新名字');
});

test("a dictionary's items are what the forms accept, and old records keep a disabled one", async () => {
  const [grades] = (await admin.call(dictionaries.list, { dictCode: 'edu_grade' })).records;
  const { id } = await admin.call(dictionaryItems.add, {
    dictId: grades!.id,
    itemText: '托班',
    sortOrder: 1,
  });
  expect((await desk1.call(dictionaries.items, { code: 'edu_grade' }))[0]).toMatchObject({
    value: '托班',
  });
  const student = await addStudent({ grade: '托班' });

  expect((await admin.refusal(dictionaryItems.remove, { id })).message).toContain('可以改为停用');
  expect((await admin.refusal(dictionaries.remove, grades)).message).toContain('内置字典');
  await admin.call(dictionaryItems.edit, { id, itemText: '幼儿园托班', status: 0 });
  expect(
    (await desk1.refusal(students.add, { name: '李二', phone: '13800000002', grade: '托班' }))
      .field,
  ).toBe('grade');
  await desk1.call(students.edit, { id: student.id, remark: '别的改动' });
  expect((await desk1.call(students.list, { no: student.no })).records).toMatchObject([
    { grade_dictText: '幼儿园托班' },
  ]);
});
