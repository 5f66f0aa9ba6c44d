import { expect, test } from 'vitest';
import {
  delimited,
  HEADER,
  ROWS,
  STUDENTS,
  studentsIn,
  studentTable,
  workbook,
  type Cell,
  type Content,
} from '../../support/files/workbooks';

const [first, second] = ROWS as [string[], string[]];
const numbered = [['序号', ...HEADER], ...ROWS.map((row, at) => [at + 1, ...row])];
const headed = (header: string) => [header.split(','), ...ROWS];
const withAdult = (...headings: Cell[][]) => [
  ...headings,
  ...ROWS.map((row) => [...row, '何大山']),
];
const [phone, otherPhone] = ['13800000321', '13700000987'];

const sameStudents: [string, Cell[][]][] = [
  ['a title and blank rows', [['秋季班名单'], [], HEADER, first, [], ['\u200b'], second]],
  ['a title that names parents', [['家长联系表'], HEADER, ...ROWS]],
  ['a teacher above', [['班主任', '李老师', '教室', '301'], HEADER, ...ROWS]],
  [
    "a teacher's phone above",
    [['李老师', otherPhone], ['班级：三班', null, '老师：李梅'], HEADER, ...ROWS],
  ],
  ['notes in headings', headed('*姓 名（必填）,手机号码(11位),性别【男/女】,出生日期,就读年级：')],
  [
    'survey questions',
    headed('1、孩子的姓名,2、您的手机号码,3.孩子性别,4、宝贝的生日是？,Q5.请选择年级'),
  ],
  ['two languages', headed('姓名 Name,联系电话（家长）,Gender,Date of Birth,年級')],
  [
    'a second heading of field names',
    [HEADER, ['name', 'phone', 'sex', 'birthday', 'grade'], ...ROWS],
  ],
  ['a row counter called No.', [['No.', ...HEADER], ...numbered.slice(1)]],
  ['numbered empty rows and an example', [...numbered, [3], ['示例', '张三', otherPhone]]],
  ['totals and signatures', [...numbered, ['合计', 2], [null, '共2人'], ['制表人：', '李梅']]],
  ['a heading on each page', [HEADER, first, ['第 1 页'], HEADER, second]],
  ['a heading reworded', [HEADER, first, ['学生姓名', '电话', ...HEADER.slice(2)], second]],
  ["a parent's name", withAdult([...HEADER, '姓名（家长）'])],
  ["the respondent's name", withAdult([...HEADER, '您的姓名'])],
  ['a name in pinyin', withAdult([...HEADER, '姓名(拼音)'])],
  [
    'two rows of headings',
    withAdult(['学生信息', null, null, null, null, '家长信息'], [...HEADER, '姓名']),
  ],
];

test.each(sameStudents)('finds the students under %s', async (_name, rows) => {
  expect(await studentsIn(workbook({ rows }))).toEqual(STUDENTS);
  expect(await studentsIn(delimited(rows))).toEqual(STUDENTS);
});

test('merged headings and cells apply to all that they span', async () => {
  const rows = [
    ['姓名', '联系电话', '父亲', null, '母亲信息', null, null],
    [null, null, '姓名', '电话', '姓名', '手机', '性别'],
    ['何小满', phone, '何大山', phone, '李梅', otherPhone, '女'],
    ['何小雨', null, null, null, '无', '/', '男'],
  ];
  const merges = ['A1:A2', 'B1:B2', 'C1:D1', 'E1:F1', 'B3:B4', 'C3:C4'];
  const family = { phone, fatherName: '何大山' };
  const expected = [
    {
      ...family,
      name: '何小满',
      sex: '2',
      fatherPhone: phone,
      motherName: '李梅',
      motherPhone: otherPhone,
    },
    { ...family, name: '何小雨', sex: '1' },
  ];
  for (const type of ['xlsx', 'biff8', 'html'] as const)
    expect(await studentsIn(workbook({ rows, merges }, type))).toEqual(expected);
});

test('formulas dragged past the last student add no rows', async () => {
  const error = { t: 'e', v: 0x2a } as const;
  expect(await studentsIn(workbook({ rows: [HEADER, ...ROWS, [null, error]] }))).toEqual(STUDENTS);
});

test.each([
  ['a student named like a total', `姓名,电话\n合计,${phone}\nTotal,${phone}`, [2, 3]],
  ['a remark like a footnote', '备注,姓名,电话\n注：花生过敏,何小满,', [2]],
  ['a line break in a cell', `姓名,电话,备注\n甲,${phone},"一\n二"\n\n乙,${phone},`, [2, 4]],
])('keeps the row of %s', async (_name, text, numbers) => {
  expect((await studentTable(text)).rows.map(({ number }) => number)).toEqual(numbers);
});

test.each([
  ['a comma too many', `姓名,电话,备注\n甲,${phone},\n乙,${phone},一,二`],
  [
    'a comma too many before an empty cell',
    `姓名,电话,住址,备注\n甲,${phone},,\n乙,${phone},一号,二楼,`,
  ],
  ['a word too few', `姓名 电话 父亲 母亲\n甲 ${phone} 何大山 李梅\n乙 ${phone} 李梅`],
])('marks a line with %s', async (_name, text) => {
  expect((await studentTable(text)).rows.map(({ isShifted }) => isShifted)).toEqual([
    undefined,
    true,
  ]);
});

test.each<[string, Content, string]>([
  ['two names', `姓名,学生姓名,电话\n何大山,何小满,${phone}`, '第 1 行的 A、B 列都像是“姓名”'],
  ["only a parent's name", `娃,家长,\n,姓名,电话\n何小满,何大山,${phone}`, '找不到“姓名”'],
  ["only a teacher's phone", `姓名,电话（班主任）\n何小满,${phone}`, '找不到“联系电话”'],
  ['a heading sorted down', delimited([first, HEADER, second]), '第 1 行像是学员'],
  ['no heading', delimited(ROWS), '没有找到表头'],
  ['only a heading', HEADER.join(), '没有任何学员'],
])('asks about %s', async (_name, content, reason) => {
  await expect(studentTable(content)).rejects.toThrow(reason);
});

test('lists the headings that nothing is imported from', async () => {
  const table = await studentTable(`序号,姓名,电话,爱好,建档时间,错误原因\n1,甲,${phone}`);
  expect(table.ignored).toEqual(['爱好', '建档时间']);
});
