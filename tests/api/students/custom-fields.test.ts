import { expect, test } from 'vitest';
import type { InputOf } from '@shared/platform';
import { contract } from '@shared/boot';
import { csvFile, fileOf, recordsIn } from '../../support/files/sheet-files';
import { tablesHolding } from '../../support/servers/search-tables';
import { startWorld } from '../../support/servers/world';

const { db, as, admin, desk1, desk2, addStudent } = await startWorld();
const { audit, customFields, leads, leadSheets, studentCare, students, studentSheets } = contract;
const [manager, academic] = [await as('manager1'), await as('jiaowu1')];

const addField = (
  title: string,
  kind: InputOf<typeof customFields.add>['kind'],
  choices: string[] = [],
  owner: 'student' | 'lead' = 'student',
) =>
  admin.call(customFields.add, { owner, title, kind, choices: choices.map((text) => ({ text })) });
const customOf = async ({ id }: { id: string }) => (await admin.call(students.get, { id })).custom;
const namesWhere = async (conditions: object, by = admin) =>
  (await by.call(students.list, { custom: JSON.stringify(conditions) })).records
    .map(({ name }) => name)
    .toSorted();

// A title from a survey, with all that a JSON path could stumble over.
const HOBBY = '1."爱好"\\特长';
await addField(HOBBY, 'text');
await addField('身高', 'number');
await addField('入学日期', 'date');
await addField('尺码', 'choice', ['小', '中', '大,加长']);

test('head office alone keeps the fields, under titles that a sheet can tell apart', async () => {
  const blood = { owner: 'student', title: '血型', kind: 'text' };
  expect((await manager.refusal(customFields.add, blood)).message).toContain('权限');
  const refusalOf = (fields: object) =>
    admin.refusal(customFields.add, { owner: 'student', kind: 'text', ...fields });
  for (const title of ['身 高', '生日', '手机号', 'remark', 'constructor', '？'])
    expect((await refusalOf({ title })).field).toBe('title');
  expect((await refusalOf({ owner: 'lead', title: '招生渠道' })).field).toBe('title');
  expect((await refusalOf({ title: '血型', kind: 'choice', choices: [{}] })).message).toBe(
    '请至少添加一个选项',
  );

  const { id } = await addField('招生渠道', 'text');
  await admin.call(customFields.move, { id, place: 2 });
  expect(
    (await desk1.call(customFields.list, { owner: 'student' })).map(({ title }) => title),
  ).toEqual([HOBBY, '招生渠道', '身高', '入学日期', '尺码']);
  expect(await admin.consequences(customFields.remove, { id })).toEqual([]);
});

test('values are checked, edited one by one, and logged under their titles', async () => {
  const { id, custom } = await addStudent({
    custom: { 身高: '１３５.50', 入学日期: '2024/9/1', 尺码: '中' },
  });
  expect(custom).toEqual({ 身高: '135.5', 入学日期: '2024-09-01', 尺码: '中' });
  for (const [title, value] of [
    ['身高', '很高'],
    ['入学日期', '2024-02-30'],
    ['尺码', '特大'],
    ['体重', '30'],
  ] as const)
    expect((await desk1.refusal(students.edit, { id, custom: { [title]: value } })).field).toBe(
      `custom.${title}`,
    );

  await desk1.call(students.edit, { id, remark: '不动自定义字段' });
  await desk1.call(students.edit, { id, custom: { 身高: 136, 尺码: null } });
  expect(await customOf({ id })).toEqual({ 身高: '136', 入学日期: '2024-09-01' });
  const [entry] = (await admin.call(audit.list, {})).records;
  expect(await admin.call(audit.details, { id: entry!.id })).toMatchObject([
    { field: '身高', before: '135.5', after: '136' },
    { field: '尺码', before: '中', after: null },
  ]);
  await desk1.call(students.remove, { id });
});

test('lists are filtered by each kind, within the campus', async () => {
  await addStudent({
    name: '甲',
    custom: { [HOBBY]: '围棋 Go', 身高: 98, 入学日期: '2023-09-01', 尺码: '小' },
  });
  await addStudent({
    name: '乙',
    custom: { [HOBBY]: '100%画画', 身高: 140.5, 入学日期: '2025-09-01' },
  });
  await addStudent({ name: '丙', custom: { 尺码: '小' } }, desk2);
  expect(await namesWhere({ [HOBBY]: { value: 'go' } })).toEqual(['甲']);
  expect(await namesWhere({ [HOBBY]: { value: '%' } })).toEqual(['乙']);
  expect(await namesWhere({ 身高: { from: '100' } })).toEqual(['乙']);
  expect(await namesWhere({ 入学日期: { from: '2023-01-01', to: '2023-09-01' } })).toEqual(['甲']);
  expect(await namesWhere({ 尺码: { value: '小' } })).toEqual(['丙', '甲']);
  expect(await namesWhere({ 尺码: { value: '小' }, 身高: { to: '98' } })).toEqual(['甲']);
  expect(await namesWhere({ 尺码: { value: '小' } }, desk2)).toEqual(['丙']);
  expect((await admin.refusal(students.list, { custom: '{' })).field).toBe('custom');
});

test('a phone in a value is masked, cannot be searched for, and outlasts a masked edit', async () => {
  const { id } = await addStudent({ custom: { [HOBBY]: '教练 13712345678' } });
  const seen = (await academic.call(students.get, { id })).custom;
  expect(seen).toEqual({ [HOBBY]: '教练 137****5678' });
  const custom = JSON.stringify({ [HOBBY]: { value: '1234' } });
  expect((await academic.refusal(students.list, { custom })).message).toContain('不能按数字筛选');
  await academic.call(students.edit, { id, custom: { [HOBBY]: `游泳${seen[HOBBY]}` } });
  expect(await customOf({ id })).toEqual({ [HOBBY]: '游泳教练 13712345678' });
});

test('the values follow a field that is renamed, and their loss is shown first', async () => {
  const field = await addField('接送', 'choice', ['自己', '校车', '家长']);
  const [walker, rider] = [
    await addStudent({ custom: { 接送: '自己', 身高: 120 } }),
    await addStudent({ custom: { 接送: '校车' } }, desk2),
  ];
  const [alone, , parents] = field.choices;
  const edit = {
    id: field.id,
    title: '放学方式',
    choices: [{ ...alone, text: '自行回家' }, parents!],
  };
  expect(await admin.consequences(customFields.edit, edit)).toMatchObject([
    { title: '1 位学员填的“接送”会被清空，不能恢复', affected: [{ text: rider.name }] },
  ]);
  expect(await customOf(rider)).toEqual({ 接送: '校车' });
  await admin.call(customFields.edit, edit);
  expect([await customOf(walker), await customOf(rider)]).toEqual([
    { 放学方式: '自行回家', 身高: '120' },
    {},
  ]);

  expect(await admin.consequences(customFields.edit, { id: field.id, kind: 'text' })).toEqual([]);
  expect(await admin.consequences(customFields.remove, { id: field.id })).toMatchObject([
    { affected: [{ text: walker.name }] },
  ]);
  await admin.call(customFields.remove, { id: field.id });
  expect(await customOf(walker)).toEqual({ 身高: '120' });
});

test('a column of the title is imported, is in the template, and is exported to come in again', async () => {
  const file = csvFile(
    '姓名,手机号,身高,入学日期,尺码',
    '导一,13600000001,131.5,2024年9月1日,"大,加长"',
    '导二,13600000009,不详细,去年,小',
  );
  const { successCount, warnings } = await desk1.call(studentSheets.import, { file });
  expect(successCount).toBe(2);
  expect(JSON.stringify(warnings)).toMatch(/不详细.*去年/);
  const imported = async () => (await desk1.call(students.list, { keyword: '导一' })).records[0]!;
  const custom = { 身高: '131.5', 入学日期: '2024-09-01', 尺码: '大,加长' };
  expect((await imported()).custom).toEqual(custom);

  const [template] = await desk1.call(studentSheets.outline, {
    file: fileOf(await desk1.call(studentSheets.template)),
  });
  expect(Object.keys(template!.matching.columns)).toContain('custom:尺码');

  const exported = await desk1.call(studentSheets.exportXls, { keyword: '导一' });
  expect(recordsIn(exported)).toMatchObject([custom]);
  await desk1.call(students.remove, { id: (await imported()).id });
  await desk1.call(studentSheets.import, { file: fileOf(exported) });
  expect((await imported()).custom).toEqual(custom);
});

test("a lead has fields of its own, and hands on what a student's can hold", async () => {
  await addField('身高', 'text', [], 'lead');
  await addField('尺码', 'text', [], 'lead');
  await addField('预算', 'number', [], 'lead');
  await desk1.call(leadSheets.import, {
    file: csvFile(
      '姓名,手机号,身高,尺码,预算',
      '意一,13600000002,128,不详,3000',
      '意二,13600000003,,,800',
    ),
  });
  const { records } = await desk1.call(leads.list, { custom: '{"预算":{"from":"1000"}}' });
  expect(records).toMatchObject([
    { name: '意一', custom: { 身高: '128', 尺码: '不详', 预算: '3000' } },
  ]);
  const { studentId } = await desk1.call(leads.convert, { id: records[0]!.id });
  expect(await customOf({ id: studentId })).toEqual({ 身高: '128' });
});

test('a merge fills the blanks, takes what is chosen, and writes the rest into the remark', async () => {
  const kept = await addStudent({ custom: { 身高: 120, 尺码: '小' } });
  const duplicate = await addStudent({ custom: { 身高: 125, 尺码: '中', 入学日期: '2024-09-01' } });
  const pair = { keptId: kept.id, duplicateId: duplicate.id };
  expect((await manager.call(studentCare.previewMerge, pair)).differences).toContainEqual({
    field: 'custom:身高',
    label: '身高',
    kept: '120',
    duplicate: '125',
  });
  await manager.call(studentCare.merge, { ...pair, taken: ['custom:身高'] });
  const { custom, remark } = await desk1.call(students.get, { id: kept.id });
  expect(custom).toEqual({ 身高: '125', 尺码: '小', 入学日期: '2024-09-01' });
  expect(remark).toContain('身高 120；尺码 中');
});

test("anonymising leaves no value anywhere, nor the child's name in another's", async () => {
  const lead = await desk1.call(leads.add, {
    name: '祁望舒',
    phone: '13600000004',
    custom: { 尺码: '哮喘病史' },
  });
  const { studentId: id } = await desk1.call(leads.convert, { id: lead.id });
  await desk1.call(students.edit, { id, custom: { [HOBBY]: '哮喘病史' } });
  const { no } = await desk1.call(students.edit, { id, custom: { [HOBBY]: '哮喘病史，已好转' } });
  const friend = await addStudent({ custom: { [HOBBY]: '和祁望舒下棋' } });
  await manager.call(studentCare.anonymise, { id, no });
  expect([
    ...(await tablesHolding(db, '哮喘病史')),
    ...(await tablesHolding(db, '祁望舒')),
  ]).toEqual([]);
  expect(await customOf(friend)).toEqual({ [HOBBY]: '和***下棋' });
});
