import { describe, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { startWorld } from '../../support/servers/world';

const { db, as, clock, desk1, campus1, addStudent, addClass } = await startWorld();
const { students } = contract;

await addStudent({
  name: '单小安',
  phone: '13800000123',
  grade: '三年级',
  sex: 1,
  birthday: '2017-01-09',
});
await addStudent({
  name: '曾乐',
  phone: '13900000456',
  motherPhone: '15000007788',
  grade: '四年级',
});
await addStudent({ name: '阿依努尔·买买提', phone: '13600001111', sex: 2, birthday: '2015-11-20' });
await addStudent({ name: '刘䶮', phone: '13600002222' });
await addStudent({ name: '𠮷小安', phone: '13600003333' });
await addStudent({ name: 'Amy 100%', phone: '13600004444' });

const namesFor = async (input: object) =>
  (await desk1.call(students.list, input)).records.map(({ name }) => name);

describe('the list', () => {
  test.each([
    ['小安', ['𠮷小安', '单小安']],
    ['shan', ['单小安']],
    ['ZENG', ['曾乐']],
    ["shan xiao'an", ['单小安']],
    ['sxa', ['单小安']],
    ['ｓｘａ', ['单小安']],
    ['aynemmt', ['阿依努尔·买买提']],
    ['䶮', ['刘䶮']],
    ['𠮷', ['𠮷小安']],
    ['jxa', ['𠮷小安']],
    ['0123', ['单小安']],
    ['7788', ['曾乐']],
    ['+86 139-0000-0456', ['曾乐']],
    ['1390000', ['曾乐']],
    ['000004', ['刘䶮']],
    ['amy', ['Amy 100%']],
    ['100', ['Amy 100%']],
    ['%', ['Amy 100%']],
    ['_', []],
    ["' or 1=1 --", []],
  ])('finds %s', async (keyword, names) => {
    expect(await namesFor({ keyword })).toEqual(names);
  });

  test.each([
    [{ name: '小安' }, []],
    [{ name: '*小安*' }, ['𠮷小安', '单小安']],
    [{ name: 'AMY*' }, ['Amy 100%']],
    [{ phone: '*2222' }, ['刘䶮']],
    [{ grade: '三年级,四年级', name: '' }, ['曾乐', '单小安']],
    [{ sex: 2, unknown: 'ignored' }, ['阿依努尔·买买提']],
    [{ birthday_begin: '2015-11-20', birthday_end: '2017-01-08' }, ['阿依努尔·买买提']],
    [{ createTime_end: '2026-09-05', pageSize: 1 }, ['Amy 100%']],
    [{ createTime_end: '2026-09-04' }, []],
    [{ column: 'name', order: 'asc', pageSize: 3, pageNo: 2 }, ['刘䶮', '单小安', '曾乐']],
    [{ column: 'birthday', order: 'desc', pageSize: 2 }, ['单小安', '阿依努尔·买买提']],
    [{ column: 'id; drop table student', pageSize: 1 }, ['Amy 100%']],
  ])('follows %j', async (input, names) => {
    expect(await namesFor(input)).toEqual(names);
  });

  test('labels its codes, counts every page and shows no internal column', async () => {
    const page = await desk1.call(students.list, { pageSize: 5, pageNo: 2 });
    expect(page).toMatchObject({
      total: 6,
      pages: 2,
      records: [{ sexName: '男', sex_dictText: '男', grade_dictText: '三年级' }],
    });
    expect(page.records[0]).not.toHaveProperty('pinyin');
  });
});

test('a name and a phone are enough, and what was typed is tidied', async () => {
  const remark = '=1+1\n<img src=x>';
  expect(
    await addStudent({
      name: ' 王小禾\u200b\0',
      phone: '１３８ ００００ ９９９９',
      birthday: '2016年3月5日',
      remark,
    }),
  ).toMatchObject({
    name: '王小禾',
    phone: '13800009999',
    birthday: '2016-03-05',
    remark,
    schoolId: campus1,
    no: '000007',
    createBy: 'desk1',
    createTime: '2026-09-05 07:30:00',
  });
});

test.each([
  ['name', '  ', '请输入学员姓名!'],
  ['name', '长'.repeat(51), '学员姓名不能超过 50 个字'],
  ['name', { text: 1 }, '学员姓名须为文字'],
  ['phone', undefined, '请输入联系电话!'],
  ['phone', '1380000', '联系电话须为 11 位手机号，或带区号的座机号'],
  ['birthday', '2016-02-30', '生日不是有效的日期，请按 2016-03-05 填写'],
  ['birthday', '2026-09-06', '生日不能晚于今天'],
  ['sex', 3, '没有这种性别'],
  ['grade', '十年级', '没有“十年级”这个年级'],
])('a bad %s is refused at its field (%#)', async (field, value, message) => {
  const refusal = await desk1.refusal(students.add, {
    name: '李一',
    phone: '13800000001',
    [field]: value,
  });
  expect(refusal).toMatchObject({ field, message });
});

test('an edit keeps what it leaves out, clears what it blanks, and takes a whole row back', async () => {
  const { id } = await addStudent({ address: '桂花苑', remark: '旧备注' });
  const edited = await desk1.call(students.edit, { id, name: '吕布丁', remark: '' });
  expect(edited).toMatchObject({ address: '桂花苑', remark: null, version: 2, updateBy: 'desk1' });
  expect(await desk1.call(students.edit, edited)).toEqual(edited);
  expect(await namesFor({ keyword: 'lvbu' })).toEqual(['吕布丁']);
});

test('a stale edit is refused with the name of whoever changed the record', async () => {
  const { id, version } = await addStudent();
  await (await as('jiaowu1')).call(students.edit, { id, version, remark: '先改的' });
  const refusal = await desk1.refusal(students.edit, { id, version, remark: '后改的' });
  expect(refusal).toMatchObject({ message: expect.stringContaining('苏念慈'), currentVersion: 2 });
  expect((await desk1.call(students.get, { id })).remark).toBe('先改的');
});

test('consent is dated when given, kept through other edits, and can be withdrawn', async () => {
  const { id, consentTime } = await addStudent({ consentGuardian: '李丽华' });
  expect(consentTime).toBe('2026-09-05 07:30:00');
  clock.now += 60_000;
  expect(await desk1.call(students.edit, { id, remark: '另一处改动' })).toMatchObject({
    consentTime,
  });
  expect(await desk1.call(students.edit, { id, consentGuardian: null })).toMatchObject({
    consentTime: null,
  });
});

test('similar students are told apart: the same child, a sibling, a namesake', async () => {
  const self = await addStudent({ name: '何田', phone: '18600000001' });
  await addStudent({ name: '何田', phone: '18600000002' });
  await addStudent({ name: '何叶', phone: '18600000003', fatherPhone: '18600000001' });
  const likenesses = async (excludeId?: string) =>
    (await desk1.call(students.similar, { name: '何田', phone: self.phone, excludeId })).map(
      ({ likeness }) => likeness,
    );
  expect(await likenesses()).toEqual(['duplicate', 'sibling', 'namesake']);
  expect(await likenesses(self.id)).toEqual(['sibling', 'namesake']);
});

test('students can be deleted until they enrol, a batch wholly or not at all', async () => {
  const [spare, enrolled] = [await addStudent(), await addStudent()];
  await desk1.call(contract.enrolments.signUp, {
    studentId: enrolled.id,
    classId: (await addClass()).id,
  });
  expect(
    (await desk1.refusal(students.removeMany, { ids: `${spare.id},${enrolled.id},` })).message,
  ).toBe('报过班或有收费、学习记录的学员不能删除，可以在学员详情里归档');
  expect((await desk1.refusal(students.removeMany, { ids: ',' })).message).toBe('请选择一条记录！');
  await desk1.call(students.remove, spare);
  expect((await desk1.refusal(students.get, spare)).message).toContain('学员不存在');
});

test('a command leaves an audit row with before and after; a refused one leaves none', async () => {
  const { id } = await addStudent({ address: '旧地址' });
  await (await as('admin')).call(students.edit, { id, address: '新地址' });
  expect((await desk1.refusal(students.edit, { id, birthday: '2999-01-01' })).message).toContain(
    '生日不能晚于今天',
  );

  const last = await db
    .selectFrom('audit')
    .selectAll()
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();
  expect(last).toMatchObject({ summary: '编辑学员', campusId: campus1, address: '127.0.0.1' });
  expect(
    await db.selectFrom('auditChange').selectAll().where('auditId', '=', last.id).execute(),
  ).toMatchObject([
    {
      recordId: id,
      campusId: campus1,
      before: '{"address":"旧地址"}',
      after: '{"address":"新地址"}',
    },
  ]);
  await expect(db.deleteFrom('audit').execute()).rejects.toThrow('append-only');
});
