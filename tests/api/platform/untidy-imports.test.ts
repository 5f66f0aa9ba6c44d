// Files as schools keep them, sent with no matching.
import { beforeEach, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile, fileOf } from '../../support/files/sheet-files';
import { gbk, workbook, type Sheet } from '../../support/files/workbooks';
import { startWorld } from '../../support/servers/world';

const { studentSheets, students, families, classSheets, classes } = contract;
const { db, admin, desk1 } = await startWorld();

const [A, B, C] = ['13800000321', '13900000654', '13700000987'];
const HEADER = ['姓名', '联系电话'];

beforeEach(() => db.deleteFrom('student').execute());

const stored = async () =>
  (await admin.call(students.list, { column: 'no', order: 'asc' })).records;
const names = async () => (await stored()).map(({ name }) => name);
const book = (...sheets: Sheet[]) => fileOf(workbook(sheets));
const answerTo = async (file: File) => (await desk1.send(studentSheets.import, { file })).body!;

test('a hidden row and a child beside the table are named, and are no plain success', async () => {
  const rows = [HEADER, ['何小满', A, null, '林可', C], ['唐果', B]];
  const file = book({ name: '名单', rows, hiddenRows: [3] });
  expect(await answerTo(file)).toMatchObject({
    code: 201,
    message: '已导入 1 条。没有导入：第 2 行 D 列起的 2 格没有表头；第 3 行被隐藏或筛选掉了',
    result: { leftOut: [{ text: `林可，${C}` }, { text: `唐果，${B}` }] },
  });
  const matching = { sheet: '名单', headerRow: 1, columns: { name: 0, phone: 1 }, takenRows: [3] };
  await desk1.call(studentSheets.import, { file, matching });
  expect(await names()).toEqual(['何小满', '唐果']);
});

test('a file whose every row is hidden says so', async () => {
  const file = book({ rows: [HEADER, ['唐果', B]], hiddenRows: [2] });
  expect(await answerTo(file)).toMatchObject({
    success: false,
    message: expect.stringMatching(/第 2 行被隐藏/),
  });
});

test('a sheet for each class is one list, without those who have left', async () => {
  const file = book(
    { name: '篆刻班', rows: [HEADER, ['何小满', A]] },
    {
      name: '陶艺班',
      rows: [
        ['妈妈电话', '姓名'],
        [B, '唐果'],
        [C, null],
      ],
    },
    { name: '已退学', rows: [HEADER, ['林可', C]] },
  );
  expect(await answerTo(file)).toMatchObject({
    code: 201,
    message: '已导入 2 条，1 行有错，未导入。没有导入：工作表“已退学”有 2 行',
    result: { errors: [{ message: expect.stringMatching(/^“陶艺班”第 3 行 B 列姓名/) }] },
  });
  expect(await stored()).toMatchObject([{ phone: A }, { phone: B, motherPhone: B }]);
});

test('class titles are no errors, and a child may be called 范例', async () => {
  const rows = [HEADER, ['周五晚上篆刻'], ['范例', A], ['陶艺提高班'], ['高兴', B]];
  expect(await answerTo(book({ rows, merges: ['A2:B2'] }))).toMatchObject({
    code: 200,
    message: '已导入 2 条。没有导入：第 2 行是分组的标题；第 4 行是分组的标题',
  });
  expect(await names()).toEqual(['范例', '高兴']);
});

test('siblings in a cell become a family, with a guardian for every phone', async () => {
  await answerTo(csvFile(HEADER.join(), `何小满 何小雨,奶奶${A}/${B}/爸爸${C}`));
  const [first, second] = await stored();
  expect([first, second]).toMatchObject(
    ['何小满', '何小雨'].map((name) => ({ name, phone: A, fatherPhone: C })),
  );
  const { guardians } = await desk1.call(families.ofStudent, { studentId: second!.id });
  expect(guardians.map(({ relation, phone }) => `${relation} ${phone}`).toSorted()).toEqual([
    `father ${C}`,
    `fathersMother ${A}`,
    `other ${B}`,
  ]);
});

test("a lead's further phones go into the remark", async () => {
  await desk1.call(contract.leadSheets.import, { file: csvFile(HEADER.join(), `林可,${A}/${B}`) });
  const { records } = await desk1.call(contract.leads.list, { keyword: '林可' });
  expect(records).toMatchObject([{ phone: A, remark: `其他电话：${B}` }]);
});

test('an odd optional value is named, and costs only itself', async () => {
  const { warnings } = await desk1.call(studentSheets.import, {
    file: csvFile(
      '姓名,电话,出生年月,年级,住址',
      `何小满,${A},2017年4月,中班,`,
      `唐果,${B},,五(1)班,${'远'.repeat(201)}`,
    ),
  });
  expect(await stored()).toMatchObject([
    { birthday: null, grade: '中班' },
    { address: null, grade: '五年级' },
  ]);
  expect(warnings).toMatchObject([
    { message: expect.stringMatching(/^第 2 行 C 列生日：“2017年4月”缺少.*没有导入$/) },
    { message: expect.stringMatching(/^第 3 行 E 列家庭住址：.*没有导入/) },
  ]);
});

test('a short file whose encoding cannot be told stores no garbage', async () => {
  const answer = await answerTo(fileOf(gbk(`name,phone\r\n谢伟,${A}\r\n`)));
  expect([answer.message, await names()]).toEqual([expect.stringContaining('编码'), []]);
});

test("a class's days and times may be ranges, and 3:00 is in the afternoon", async () => {
  const lines = ['周二至周四,8:30~10:00,', ',周六日 晚上7:00-8:30,', '周一三五,3:00,4:30'];
  const { warnings } = await admin.call(classSheets.import, {
    file: csvFile(
      '班级,课程,校区,名额,起止日期,星期,上课时间,下课时间',
      ...lines.map((line, at) => `时段${at},创意美术,梧桐路,9,2027.3.1-2027.6.30,${line}`),
    ),
  });
  const { records } = await admin.call(classes.list, { keyword: '时段' });
  expect(
    records
      .map((one) => `${one.goCourseWeekTime} ${one.goCourseBeginTime} ${one.goCourseEndTime}`)
      .toSorted(),
  ).toEqual(['1,3,5 15:00 16:30', '2,3,4 08:30 10:00', '6,7 19:00 20:30']);
  expect(warnings).toMatchObject([{ row: 4, message: expect.stringMatching(/按 15:00 导入/) }]);
});
