// Sheets as commercial systems export them, and as owners keep them.
import { afterEach, expect, test } from 'vitest';
import { isEven } from '@shared/moving';
import { contract } from '@shared/boot';
import { startNewSchool } from '../../support/scenes/moving';
import { workbook } from '../../support/scenes/old-school';

const { owner, db, drop, students, charges } = await startNewSchool();
const cells = (...lines: string[]) => lines.map((line) => line.split('|'));
const sheet = (name: string, ...lines: string[]) =>
  workbook(`${name}.xlsx`, { Sheet1: cells(...lines) });

let move: Awaited<ReturnType<typeof drop>>;
afterEach(() => move.discard());

/** Gives the proof, which must be the one that was shown. */
async function book() {
  const { proof: ahead } = await move.survey();
  expect((await move.book()).proof).toEqual(ahead);
  return ahead;
}

test('a commercial system’s exports move in untouched, and its roster’s sums are only a check', async () => {
  move = await drop(
    sheet(
      '学员列表',
      '学员姓名|手机号|手机号身份|学员状态|所在班级|就读学校|剩余课时|账户余额|欠费金额',
      '安小禾|13800000001|妈妈|在读|书法乙班,围棋班|-|34|200|0',
      '丁一诺|13800000004|爸爸|退费|书法乙班|-|0|0|0',
      '方晴|13800000005|妈妈|在读|书法乙班|-|12|0|300',
    ),
    sheet(
      '报读课程',
      '学员姓名|手机号|课程名称|所在班级|课程类型|购买数量|赠送数量|消耗数量|剩余数量|剩余课消金额|欠费金额|到期日期',
      '安小禾|13800000001|书法|书法乙班|一对多|24课时|2课时|4课时|22课时|2400|0|不限',
      '安小禾|13800000001|围棋|围棋班|一对多|16课时|0课时|4课时|12课时|1800|0|永久有效',
      '方晴|13800000005|书法|书法乙班|一对多|12课时|0课时|0课时|12课时|1440|300|不限',
      '高远|13800000006|晚托|未分班|一对多|3个月|0天|30天|61天|2000|0|2026-11-05',
    ),
    sheet(
      '班级列表',
      '班级名称|关联课程|班级老师|人数/容量|上课教室|上课时间|开班日期|结班日期',
      '书法乙班|书法|林晓|3/12|待定|周六 09:00-10:30|2026-03-01|-',
      '围棋班|围棋|韩东,林晓|2/未设置|102|每周三 16:30~18:00;每周六 14:00~15:30|2026-03-01|2027-01-30',
    ),
    sheet('员工列表', '员工姓名|角色|在职状态', '林晓|老师|在职', '王芳|课程顾问|离职'),
  );
  expect(await book()).toMatchObject({
    differences: [],
    whole: { ours: { units: 46, heldAmount: 7540, arrearsAmount: 300 } },
  });
  expect(await charges()).toMatchObject([
    { residueLessonNumber: 22, giftLessonNumber: 2, residueAmount: 2400 },
    { residueLessonNumber: 12, residueAmount: 1800 },
    { residueLessonNumber: 12, residueAmount: 1140, arrearsAmount: 300 },
    { kind: 'timeCard', residueAmount: 2000, endDate: '2026-11-05' },
  ]);
  expect((await owner.call(contract.classes.list, {})).records.toReversed()).toMatchObject([
    { className: '书法乙班', studentNumber: 2, capacity: 12, lessonPrice: 120, classroomId: null },
    { className: '围棋班', studentNumber: 1, teacherName: '韩东' },
  ]);
});

test('a list of debtors adds no debt that the balances have, and a sum that differs is asked about', async () => {
  move = await drop(
    sheet('欠费名单', '姓名|欠费金额', '安小禾|300', '常子墨|150'),
    sheet('学员汇总', '姓名|剩余课时|剩余金额', '白思远|9|1080'),
    sheet(
      '余额',
      '姓名|班级|剩余课时|剩余金额|欠费',
      '安小禾|书法班|10|900|300',
      '白思远|书法班|10|1200|0',
    ),
  );
  expect(await book()).toMatchObject({
    whole: { ours: { units: 20, heldAmount: 2100, arrearsAmount: 450 } },
    differences: [{ name: '白思远', reason: expect.stringContaining('对不上') }],
  });
});

test('a proof does not agree while a column of balances is unread', async () => {
  move = await drop(sheet('学生', '姓名|班级|还剩几节|年龄', '安小禾|书法班|10|8'));
  const proof = await book();
  expect(isEven(proof)).toBe(false);
  expect(proof.differences).toMatchObject([{ name: 'C 列“还剩几节”' }]);
});

test('balances without names do not pass for a list of classes', async () => {
  move = await drop(sheet('导出', '班级|课程|剩余金额', '书法班|书法|900'));
  expect((await book()).differences).toMatchObject([{ name: 'C 列“剩余金额”' }]);
});

test('a row of a class whose lessons are blank says that it becomes a card', async () => {
  move = await drop(
    sheet('余额', '姓名|班级|剩余课时|剩余金额|有效期至', '安小禾|书法班||900|2026-12-01'),
  );
  expect(JSON.stringify((await move.survey()).sheets[0]!.preview)).toContain('按时段卡迁入');
  await book();
});

test('of a sheet for each month, only the last is booked', async () => {
  const heading = '姓名|班级|剩余课时|剩余金额';
  move = await drop(
    workbook('课时.xlsx', {
      '12月': cells(heading, '安小禾|书法班|10|1000', '白思远|书法班|2|200', '常子墨|书法班|2|200'),
      '1月': cells(heading, '安小禾|书法班|6|600', '白思远|书法班|0|0'),
    }),
  );
  expect((await book()).differences).toMatchObject([
    { reason: expect.stringContaining('没有常子墨') },
  ]);
  expect(await charges()).toMatchObject([{ studentName: '安小禾', residueAmount: 600 }]);
});

test('a second campus’s export of the same name does not replace the first', async () => {
  const of = (child: string) =>
    sheet('余额', '姓名|班级|课程|状态|剩余课时|剩余金额', `${child}|书法班|书法|在读|1|90`);
  move = await drop(of('安小禾'), of('白思远'));
  expect((await book()).whole.ours.heldAmount).toBe(180);
});

test('namesakes with only a parent’s name are asked about, and no row of theirs is booked until then', async () => {
  move = await drop(
    workbook('学生.xlsx', {
      周六书法: cells(
        '姓名|联系方式|剩余课时|剩余金额',
        '王子涵|王强|15|1800',
        '李想|李想妈妈|1|120',
        '王子涵|刘梅|18|2160',
      ),
    }),
  );
  expect((await book()).differences).toMatchObject([{ row: 2 }, { row: 4 }]);
  expect(await students()).toMatchObject([{ name: '李想', remark: '联系人：李想妈妈' }]);

  const { matching } = (await move.survey()).sheets[0]!.source!.settings;
  const corrections = [2, 4].map((row) => ({ row, input: 'studentNo', text: `W${row}` }));
  await move.set({ matching: { ...matching, corrections } });
  expect((await book()).differences).toEqual([]);
  expect(await students()).toHaveLength(3);
  expect(await charges('王子涵')).toMatchObject([
    { className: '周六书法' },
    { className: '周六书法' },
  ]);
});

test('a log of lessons or payments is not read as balances, and a purchase alone is no balance', async () => {
  move = await drop(
    sheet(
      '导出1',
      '日期|姓名|班级|剩余课时|剩余金额',
      '2026-08-01|高远|书法班|10|1000',
      '2026-08-08|高远|书法班|9|900',
    ),
    sheet(
      '导出2',
      '学员姓名|手机号|缴费日期|课程|购买课时|缴费金额',
      '安小禾|13800000001|2026-03-01|书法|24|2880',
    ),
    sheet(
      '导出3',
      '姓名|电话|班级|总课时|已上|余额',
      '安小禾|13800000001|书法班|24||',
      '白思远||书法班|20|5|15',
    ),
  );
  expect((await move.survey()).sheets[1]!.kind).toBe('pastPayment');
  expect(JSON.stringify((await book()).differences)).toMatch(/没有写还剩多少.*像是课时而不是钱/);
  expect(await charges()).toEqual([]);
});

test('a family’s credit on two classes’ sheets is asked about, and a file may name its campus', async () => {
  const of = (child: string) => cells('姓名|电话|账户余额', `${child}|13800000001|500`);
  move = await drop(
    workbook('2026西岭校区账本.xlsx', { 书法班: of('安小禾'), 围棋班: of('安小苗') }),
  );
  expect((await book()).differences).toMatchObject([{ name: '安小苗' }]);
  await move.set({ repeatedCredit: 'once' }, 1);
  expect(await book()).toMatchObject({ differences: [], whole: { ours: { heldAmount: 500 } } });
  expect(await students()).toMatchObject([{ schoolName: '西岭校区' }, { schoolName: '西岭校区' }]);
});

test('namesakes with nothing to tell them apart are one child only if the user says so', async () => {
  const of = (...rows: string[]) => cells('姓名|剩余课时|剩余金额', ...rows);
  move = await drop(
    workbook('学生.xlsx', {
      书法班: of('王子涵|15|1800', '李想|1|120', '高远|2|240'),
      围棋班: of('王子涵|18|2700', '李想|2|300'),
    }),
  );
  expect((await book()).differences).toHaveLength(4);
  expect(await students()).toMatchObject([{ name: '高远' }]);

  for (const [at, { asks, source }] of (await move.survey()).sheets.slice(0, 2).entries()) {
    expect(asks).toContain('namesakes');
    const corrections = [{ row: 2, input: 'studentNo', text: `W${at}` }];
    await move.set(
      { namesakes: 'one', matching: { ...source!.settings.matching, corrections } },
      at,
    );
  }
  expect((await book()).differences).toEqual([]);
  expect((await students()).map(({ name }) => name).toSorted()).toEqual([
    '李想',
    '王子涵',
    '王子涵',
    '高远',
  ]);
});

test('a roster that has a name once says that it is one child, and twice that it may be two', async () => {
  move = await drop(
    sheet('学员名单', '姓名|性别', '李想|男', '王子涵|女', '王子涵|女'),
    sheet(
      '余额',
      '姓名|班级|剩余课时|剩余金额',
      '李想|书法班|1|120',
      '李想|围棋班|2|300',
      '王子涵|书法班|3|360',
    ),
  );
  await book();
  expect(await students()).toMatchObject([{ name: '李想' }]);
  expect(await charges()).toHaveLength(2);
});

test('a masked phone finds its child, or is kept in the remark, and never lands on a namesake', async () => {
  move = await drop(
    sheet('学员名单', '姓名|电话', '王子涵|13800000001', '王子涵|13900000002', '李想|13800000003'),
    sheet(
      '余额',
      '姓名|电话|储值余额',
      '王子涵|139****0002|200',
      '李想|137****0009|300',
      '高远|136****0004|400',
    ),
  );
  expect((await book()).differences).toMatchObject([
    { name: '李想', reason: expect.stringContaining('电话对不上') },
  ]);
  const credited = await db
    .selectFrom('posting')
    .innerJoin('student', 'student.id', 'studentId')
    .select(['phone', 'student.remark', 'amount'])
    .orderBy('amount')
    .execute();
  expect(credited).toEqual([
    { phone: '13900000002', remark: null, amount: 20_000 },
    { phone: '', remark: '联系人：136****0004', amount: 40_000 },
  ]);
});

test.each([
  ['before', ['姓名|电话|书法剩余课时|书法剩余金额|围棋剩余课时|围棋剩余金额|储值余额']],
  [
    'in brackets',
    ['姓名|电话|剩余课时（书法）|剩余金额（书法）|剩余课时（围棋）|剩余金额（围棋）|储值余额'],
  ],
  ['above', ['姓名|电话|书法||围棋||储值余额', '||剩余课时|剩余金额|剩余课时|剩余金额|']],
])('each course may have its own columns, with its name %s', async (_where, heading) => {
  move = await drop(
    sheet(
      '课时',
      ...heading,
      '安小禾|13800000001|10|1200|4|600|50',
      '白思远|13800000002|-|-|2|300|',
      '常子墨|13800000003|||||',
      '合计||10|1200|6|900|50',
    ),
  );
  const proof = await book();
  expect(isEven(proof)).toBe(true);
  expect(proof.lines.filter(({ ours }) => ours.heldAmount > 0)).toMatchObject([
    { course: '书法', ours: { units: 10, heldAmount: 1200 } },
    { course: '围棋', ours: { units: 6, heldAmount: 900 } },
    { course: '储值与定金', ours: { heldAmount: 50 } },
  ]);
  expect(await students()).toHaveLength(3);
});

test('money for all the courses together is not booked beside them as credit', async () => {
  move = await drop(
    sheet('课时', '姓名|电话|书法剩余课时|围棋剩余课时|剩余金额', '安小禾|13800000001|10|4|1800'),
  );
  for (const at of [1, 2]) await move.set({ valuation: 'none' }, at);
  expect(await book()).toMatchObject({
    whole: { ours: { units: 14, heldAmount: 0 } },
    differences: [{ name: 'E 列“各课程合计的剩余金额”' }],
  });
});

test('a price and a last day for all the courses hold for each, and a ditto mark keeps its row', async () => {
  move = await drop(
    sheet(
      '课时',
      '姓名|电话|书法剩余|围棋剩余|单价|有效期至',
      '高远|13800000009||1|100|',
      '安小禾|13800000001|10||100|2027-03-01',
      '安小苗|同上||4|150|2027-04-01',
    ),
  );
  await book();
  expect(await students()).toHaveLength(3);
  expect([...(await charges('安小禾')), ...(await charges('安小苗'))]).toMatchObject([
    { kind: 'pack', residueAmount: 1000, endDate: '2027-03-01' },
    { kind: 'pack', residueAmount: 600, endDate: '2027-04-01' },
  ]);
});

test('columns for two months are not taken for two courses', async () => {
  move = await drop(sheet('课时', '姓名|8月书法剩余课时|9月书法剩余课时', '安小禾|10|6'));
  expect(isEven(await book())).toBe(false);
  expect(await charges()).toEqual([]);
});

test('a class may list its pupils in a cell, who are no siblings, and meet at two hours', async () => {
  move = await drop(
    sheet(
      '班级表',
      '班级|老师|上课时间|学员名单',
      '书法班|林晓|每周三 16:30~18:00;周六晚上7:00-8:00|安小禾、白思远，常子墨',
      '围棋班|韩东|周日 9:00-10:30|丁一诺 方 晴',
    ),
  );
  expect((await book()).differences).toEqual([]);
  expect((await owner.call(contract.classes.list, {})).records.toReversed()).toMatchObject([
    { className: '书法班', studentNumber: 3, goCourseWeekTime: '3,6' },
    { className: '围棋班', studentNumber: 2 },
  ]);
  expect(await db.selectFrom('student').select('familyId').distinct().execute()).toHaveLength(5);
  const first = db.selectFrom('classLesson').select(['day', 'beginTime', 'minutes']).orderBy('day');
  expect(await first.limit(3).execute()).toEqual([
    { day: '2026-09-05', beginTime: '19:00', minutes: 60 },
    { day: '2026-09-06', beginTime: '09:00', minutes: 90 },
    { day: '2026-09-09', beginTime: '16:30', minutes: 90 },
  ]);
});

test('the proof has a row that names no campus at the campus of its child', async () => {
  move = await drop(sheet('学员名单', '姓名|电话|校区', '安小禾|13800000001|西岭校区'));
  await book();
  await drop(sheet('余额', '姓名|电话|储值余额', '安小禾|13800000001|200'));
  expect((await book()).lines).toMatchObject([{ campus: '西岭校区', ours: { heldAmount: 200 } }]);
});
