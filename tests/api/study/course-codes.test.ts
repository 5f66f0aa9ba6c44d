import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile, searchable } from '../../support/files/sheet-files';
import { linkFor } from '../../support/scenes/study';
import { startWorld } from '../../support/servers/world';

const world = await startWorld();
const { as, admin, desk1, desk2, clock, addStudent } = world;
const { courseCodes, courses, study } = contract;

let made = 0;
const addCourse = async () =>
  (await admin.call(courses.add, { title: `课程${++made}`, lessonPrice: 1, lessonCount: 1 })).id;
const addCode = async (code: string, courseId?: string) =>
  admin.call(courseCodes.add, { code, courseId: courseId ?? (await addCourse()) });
const newHolder = async () => linkFor(world, await addStudent());

test('a code is in use by default, and unique among all courses however it is spelt', async () => {
  const { id, courseId, active } = await addCode('art-2026');
  expect(active).toBe(1);
  expect(await admin.call(courseCodes.edit, { id, active: false })).toMatchObject({ active: 0 });
  const twin = { courseId: await addCourse(), code: 'ＡＲＴ 2026' };
  expect((await admin.refusal(courseCodes.add, twin)).message).toContain('已有这个教材码');
  for (const code of ['', 'a-1', '美术教材', 'AAAA\nBBBB'])
    expect((await admin.refusal(courseCodes.add, { courseId, code })).field).toBe('code');
  expect((await admin.refusal(courses.remove, { id: courseId })).message).toContain('还有教材码');
  await admin.call(courseCodes.remove, { id });
  await admin.call(courses.remove, { id: courseId });
});

test('a batch has codes that differ and read plainly, and a repeat makes no more', async () => {
  const order = { courseId: await addCourse(), quantity: 1000, requestId: 'batch' };
  await admin.call(courseCodes.generate, order);
  await admin.call(courseCodes.generate, order);
  const { records } = await desk1.call(courseCodes.list, { ...order, pageSize: 5000 });
  expect(new Set(records.map(({ code }) => code)).size).toBe(1000);
  for (const { code } of records) expect(code).toMatch(/^([2-9A-HJKMNP-Z]{4}-?){3}$/);
  expect((await desk1.refusal(courseCodes.generate, order)).code).toBe(510);
});

test('an import skips what is there and names the rows that it cannot take', async () => {
  const { courseId } = await addCode('HAVE-1');
  await addCode('ELSE-1');
  const file = csvFile('兑换码,是否启用', '00123456,', 'new-2,否', 'have 1,是', 'ELSE-1,', 'x,');
  const result = await admin.call(courseCodes.import, { courseId, file });
  expect(result.errors.map(({ message }) => message)).toEqual([
    expect.stringContaining('已有这个教材码'),
    expect.stringContaining('至少 4 位'),
  ]);
  const list = await admin.call(courseCodes.list, { courseId, column: 'code', order: 'asc' });
  expect(list.records.map(({ code, active }) => [code, active])).toEqual([
    ['00123456', 1],
    ['HAVE-1', 1],
    ['new-2', 0],
  ]);
});

test('redeeming forgives typing, may be repeated, and does not spend a second code', async () => {
  const { id, courseId } = await addCode('GOGO-7788');
  const [spare, holder] = [await addCode('GOGO-9900', courseId), await newHolder()];
  for (const code of [' ｇｏｇｏ　—７７８８ ', 'gogo7788'])
    expect(await holder.call(study.redeem, { code })).toMatchObject({ courseId });
  expect((await holder.refusal(study.redeem, spare)).message).toContain('没有被用掉');
  expect((await holder.call(study.home)).courses).toMatchObject([{ id: courseId }]);

  expect((await admin.refusal(courseCodes.edit, { id, code: 'OTHER' })).field).toBe('code');
  const ids = [spare.id, id].join();
  expect((await admin.refusal(courseCodes.removeMany, { ids })).message).toContain('已被兑换');
  await admin.call(courseCodes.edit, { id, active: 0 });
  expect((await holder.call(study.home)).courses).toEqual([]);
  expect((await holder.refusal(study.redeem, { code: 'GOGO-7788' })).message).toContain('已停用');
  await holder.call(study.redeem, spare);
});

test('of students who race for a code, one gets it', async () => {
  const code = await addCode('RACE-1');
  const holders = [];
  for (let count = 0; count < 6; count++) holders.push(await newHolder());
  const replies = await Promise.all(holders.map((holder) => holder.send(study.redeem, code)));
  const messages = replies.map(({ body }) => body?.message);
  expect(messages.filter((message) => message === '这个教材码已经被兑换过了')).toHaveLength(5);
  const { studentId } = holders[messages.indexOf('兑换成功')]!;
  expect(await admin.call(courseCodes.get, code)).toMatchObject({ studentId });
});

test('ten wrong guesses stop that student, on a new link too, for a quarter of an hour', async () => {
  const [code, student] = [await addCode('SLOW-1'), await addStudent()];
  const first = await linkFor(world, student);
  for (let guess = 0; guess < 10; guess++)
    expect((await first.refusal(study.redeem, { code: `NO${guess}` })).message).toContain('没有');
  const second = await linkFor(world, student);
  expect((await second.refusal(study.redeem, code)).message).toContain('最多输错教材码 10 次');
  await (await newHolder()).call(study.redeem, await addCode('SLOW-2'));
  clock.now += 15 * 60_000;
  await second.call(study.redeem, code);
});

test('who redeemed a code is shown only as far as the student is', async () => {
  const code = await addCode('WHO-1');
  const { courseId } = code;
  const student = await addStudent({ name: '江小满', phone: '13856780123' });
  await (await linkFor(world, student)).call(study.redeem, code);
  const academic = await as('jiaowu1');
  const found = async (by: typeof admin, filter: object) =>
    (await by.call(courseCodes.list, { courseId, ...filter })).total;

  for (const filter of [
    { studentName: '*小满*' },
    { studentSchoolName: '梧桐路*' },
    { studentPhone: '*0123*' },
    { studentPhone: '138 5678 0123' },
  ])
    expect([await found(desk1, filter), await found(desk2, filter)]).toEqual([1, 0]);
  expect(await found(desk2, { keyword: 'who 1' })).toBe(1);
  expect(await desk2.call(courseCodes.get, code)).toMatchObject({
    redeemTime: expect.any(String),
    studentId: null,
    studentName: null,
    studentPhone: null,
    studentSchoolName: null,
  });

  for (const studentPhone of ['13856', '*5678*', '80123'])
    expect(await found(academic, { studentPhone })).toBe(0);
  for (const endpoint of [courseCodes.list, courseCodes.exportXls]) {
    const shown = searchable((await academic.send(endpoint, { courseId })).body);
    expect(shown).toContain('138****0123');
    expect(shown).not.toContain('13856780123');
  }
});
