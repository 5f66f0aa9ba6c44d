// Every filled cell is in a row of the table, or among what it says was left out.
import { expect, test } from 'vitest';
import { both, type Matching, type SheetDefinition, type Table } from '@shared/platform';
import { studentSheet } from '@shared/students';
import { sheetWork } from '@shared/node/sheet-work';
import {
  delimited,
  htmlRows,
  numberCell,
  rawXlsx,
  studentsIn,
  studentTable,
  workbook,
  xmlRow,
  type Cell,
  type Content,
} from '../../support/files/workbooks';

const balances: SheetDefinition = {
  label: '余额',
  columns: [
    both('name', '姓名', 'name', { isRequired: true }),
    both('class', '班级', 'choice', { isRequired: true, band: 'group' }),
    both('left', '剩余课时', 'quantity', { isRequired: true, unit: '课时' }),
    both('money', '剩余金额', 'money', { unit: '元' }),
  ],
};
const HEADER = ['姓名', '班级', '剩余课时', '剩余金额'];
const [one, two] = [
  ['何小满', '篆刻甲班', '12', '1800'],
  ['唐果', '篆刻甲班', '6', '900'],
] as [string[], string[]];
const [A, B, C] = ['13800000321', '13900000654', '13700000987'];

const read = (content: Content, amendments?: Partial<Matching>) =>
  sheetWork.table({
    file: new Blob([Buffer.from(content)]),
    definition: balances,
    matching: amendments && {
      sheet: '名单',
      headerRow: 1,
      columns: { name: 0, class: 1, left: 2, money: 3 },
      ...amendments,
    },
  });
const cellsOf = ({ rows }: Table) => rows.map(({ cells }) => cells);
const placesOf = ({ leftOut }: Table) => leftOut.map(({ row, weight }) => [row, weight]);
const struck = (text: string) => `<c s="1" t="inlineStr"><is><t>${text}</t></is></c>`;
const sheetOf = (...rows: string[][]) => rawXlsx(rows.map((row) => xmlRow(...row)).join(''));
const page = `<table>${htmlRows([HEADER, one, two])}</table>`;

test.each<[string, Content]>([
  ...(['xlsx', 'xlsb', 'xlml'] as const).map((type): [string, Content] => [
    `hidden in ${type}`,
    workbook({ name: '名单', rows: [HEADER, one, two], hiddenRows: [3] }, type),
  ]),
  ['struck through', sheetOf(HEADER, one, two.map(struck))],
  ['with its amount struck through', sheetOf(HEADER, one, [...two.slice(0, 3), struck('900')])],
  ['hidden in a web page', page.replace('<tr><td>唐', '<tr style="display:none"><td>唐')],
  ['struck in a web page', page.replace('唐果', '<del>唐果</del>')],
])('a row %s is left out until it is taken in', async (_name, file) => {
  const table = await read(file);
  expect(cellsOf(table)).toEqual([one]);
  expect(table.leftOut).toMatchObject([
    { row: 3, text: two.join('，'), weight: 'record', canBeTaken: true },
  ]);
  const taken = await read(file, { sheet: table.matching.sheet, takenRows: [3] });
  expect([cellsOf(taken), taken.leftOut]).toEqual([[one, two], []]);
});

test('a line through the cells of an .xls file is seen', async () => {
  const file = Buffer.from(workbook({ rows: [HEADER, one] }, 'biff8'));
  const onlyFont = file.indexOf(Buffer.from('31001a00', 'hex'));
  file[onlyFont + 6] = 0x08;
  expect((await read(file)).leftOut).toMatchObject([{ row: 2, reason: '有删除线' }]);
});

test('a figure struck out beside its correction is not read', async () => {
  const runs = '<r><rPr><strike/></rPr><t>2000</t></r><r><rPr/><t>1800</t></r>';
  const { rows } = await read(
    sheetOf(HEADER, [...one.slice(0, 3), `<c t="inlineStr"><is>${runs}</is></c>`]),
  );
  expect(rows).toMatchObject([
    { cells: one, remarks: [{ message: expect.stringMatching(/2000.*删除线/) }] },
  ]);
});

test('a merged name repeats, and a merged amount counts once', async () => {
  const rows = [HEADER, one, [null, '围棋班', 3, null], [null, '陶艺班', 4, 500]];
  const table = await read(workbook({ rows, merges: ['A2:A4', 'D2:D3'] }));
  expect(cellsOf(table)).toEqual([
    one,
    ['何小满', '围棋班', '3', ''],
    ['何小满', '陶艺班', '4', '500'],
  ]);
  expect(table.rows[1]!.remarks![0]!.message).toContain('只算在第 2 行');
});

test('a ditto mark repeats a name or a class, and never an amount', async () => {
  const table = await read(delimited([HEADER, one, ['唐果', '同上', 6, '〃'], ['〃', '〃', 2, 1]]));
  expect(cellsOf(table).slice(1)).toEqual([
    ['唐果', '篆刻甲班', '6', '〃'],
    ['唐果', '篆刻甲班', '2', '1'],
  ]);
});

test('band titles give the class, and totals are kept apart', async () => {
  const heading = '姓名,剩余课时,剩余金额';
  const table = await read(
    `篆刻甲班（1人）\n${heading}\n何小满,12,1800\n小计,12,1800\n班级：围棋班\n${heading}\n唐果,6,900\n合 计,18,2700`,
  );
  expect(cellsOf(table)).toEqual([one, ['唐果', '围棋班', '6', '900']]);
  expect(table.totals).toEqual([
    { number: 4, label: '小计', cells: ['小计', '', '12', '1800'] },
    { number: 8, label: '合 计', cells: ['合 计', '', '18', '2700'] },
  ]);
});

test('a correction is read in place of its cell', async () => {
  const file = sheetOf(HEADER, ['何小满', '篆刻甲班', '十来节', '1800']);
  const corrections = [{ row: 2, input: 'left', text: '12' }];
  expect(cellsOf(await read(file, { corrections }))).toEqual([one]);
});

test('a heading of two levels gives its main part, and names the other', async () => {
  const rows = [
    ['姓名', '班级', '剩余课时', null, '剩余金额'],
    [null, null, '赠课', '正课', null],
    ['何小满', '篆刻甲班', 3, 12, 1800],
  ];
  const merges = ['A1:A2', 'B1:B2', 'C1:D1', 'E1:E2'];
  for (const file of [workbook({ rows, merges }), delimited(rows)]) {
    const table = await read(file);
    expect([cellsOf(table), table.ignored, table.leftOut]).toEqual([[one], ['剩余课时赠课'], []]);
  }
  rows[1] = [null, null, '篆刻', '围棋', null];
  await expect(read(delimited(rows))).rejects.toThrow('分成了 C 列“篆刻”、D 列“围棋”');
});

test.each<[string, Cell[][], string]>([
  ['in a heading', [HEADER.with(2, '剩余课时（小时）'), one], '小时'],
  ['after a heading', [HEADER.with(3, '剩余金额/万元'), one], '万元'],
  ['above the heading', [['单位：万元'], HEADER, one], '万元'],
  ['in a title', [['余额表（千元）'], HEADER, one], '千元'],
  ['under the heading', [HEADER, [null, null, '课时', '万元'], one], '万元'],
  ['in a footnote', [HEADER, one, ['注：剩余课时以分钟计']], '分钟'],
])('another unit %s is named', async (_name, rows, unit) => {
  await expect(read(workbook({ rows }))).rejects.toThrow(new RegExp(`${unit}.*的单位不是`));
});

test("a row's own unit goes with its number", async () => {
  const table = await read(
    delimited([
      [...HEADER, '单位'],
      [...one, '课时'],
      [...two, '小时'],
    ]),
  );
  expect(cellsOf(table)).toEqual([one, two.with(2, '6小时')]);
});

test.each(['单位：元', '填报单位：万象书院', '单位：课时、元', '每次 90 分钟'])(
  '%s is no other unit',
  async (title) => {
    expect(cellsOf(await read(delimited([[title], HEADER, one])))).toEqual([one]);
  },
);

test.each([
  [766.666_666_7, '#,##0.00', '766.67'],
  [766.666_666_7, '"¥"#,##0.0_);[Red]\\("¥"#,##0.0\\)', '766.7'],
  [766.666_666_7, '0', '767'],
  [766.5, '0', '766.5'],
  [0.85, '0%', '85%'],
])('%d in the format %s is %s', async (value, format, shown) => {
  const rows = [HEADER, [...one.slice(0, 3), numberCell(value, format)]];
  expect(cellsOf(await read(workbook({ rows })))[0]![3]).toBe(shown);
});

test('two sheets of money are asked about, and any other is named', async () => {
  const first = { name: '篆刻', rows: [HEADER, one] };
  await expect(read(workbook([first, { name: '围棋', rows: [HEADER, two] }]))).rejects.toThrow(
    '“篆刻”和“围棋”',
  );
  const { leftOut } = await read(
    workbook([
      first,
      { name: '围棋', rows: [HEADER.with(2, '还剩'), two] },
      { name: '去年', rows: [HEADER, two], isHidden: true },
    ]),
  );
  expect(leftOut).toMatchObject(['围棋', '去年'].map((sheet) => ({ sheet, weight: 'record' })));
});

test('each table of a sheet is a grid of its own, in its true columns', async () => {
  const rows = [
    [...HEADER, null, ...HEADER],
    [...one, null, ...two],
    [],
    ['新生'],
    ['姓名', '电话'],
    ['林可', A],
  ];
  const file = new Blob([Buffer.from(workbook({ name: '总表', rows }))]);
  const grids = await sheetWork.grids({ file, definitions: [balances, studentSheet] });
  expect(grids.map(({ name, rows: own }) => [name, own.at(-1)!.cells.findIndex(Boolean)])).toEqual([
    ['总表', 0],
    ['总表（F 列起）', 5],
    ['总表（第 4 行起）', 0],
  ]);
});

const pair = [
  { name: '何小满', phone: A },
  { name: '唐果', phone: B },
];

test.each<[string, Content]>([
  ['side by side', `姓名,电话,姓名,电话\n何小满,${A},唐果,${B}`],
  ['under different headings', `姓名,电话\n何小满,${A}\n手机,学生\n${B},唐果`],
  [
    'with invisible marks',
    `姓\u2063名,电话\n何 小满\u2063,\u3164${A}\n唐\u200d果,${B}\u2063\n\u2063,`,
  ],
  ['in a chain', `#接龙\n周六篆刻课\n例 张三 ${C}\n\n1. 何小满${A}\n2、唐果，139 0000 0654`],
  ['on bare lines', `何小满 ${A}\n唐果：${B}`],
  ['in a chat', `李梅 10:01\n姓名：何小满，电话：${A}\n收到\n王兰 10:05\n姓名：唐果，电话：${B}`],
  ['under titles', `姓名,电话\n【篆刻】,\n何小满,${A}\n陶艺提高班,${C}\n唐果,${B}`],
  ['on labelled lines', `报名：\n姓名：何小满，电话：${A}\n姓名: 唐果 电话: ${B}`],
  ['in labelled blocks', `【姓名】何小满\n【电话】${A}\n\n【姓名】唐果\n【电话】${B}`],
  ['in a chain of labelled lines', `#接龙\n1.姓名：何小满；电话：${A}\n2.姓名：唐果；电话：${B}`],
])('finds two children %s', async (_name, content) => {
  expect(await studentsIn(content)).toEqual(pair);
});

test('a chain says what each word is by its look', async () => {
  const chain = `#接龙\n1. 满满妈妈 何小满 女 三年级 ${A} 想试听\n2. 唐果爸爸 ${B}\n3. 林可`;
  expect(await studentsIn(chain)).toEqual([
    { ...pair[0], sex: '2', grade: '三年级', motherPhone: A, remark: '满满妈妈 想试听' },
    { ...pair[1], fatherPhone: B },
    { name: '林可' },
  ]);
});

test.each([
  ['电话', `${A}/${B}`, { phone: A, morePhones: B }],
  ['电话', A + B, { phone: A, morePhones: B }],
  ['电话', `妈妈${A} 爸爸${B}`, { phone: A, motherPhone: A, fatherPhone: B }],
  ['电话', `${A}（父）${B}（母）`, { phone: A, fatherPhone: A, motherPhone: B }],
  ['电话', `${A} 爸：${B}；姥姥${C}`, { phone: A, fatherPhone: B, morePhones: `外婆${C}` }],
  ['爸爸电话,妈妈电话', `,${B}`, { phone: B, motherPhone: B }],
  ['电话,妈妈电话', `138000,${B}`, { phone: B, motherPhone: B }],
  ['学生联系电话,家长联系电话', `${A},${B}`, { phone: B, morePhones: A }],
  ['家长联系电话,学生联系电话', `,${B}`, { phone: B }],
  ['电话1,电话2,奶奶手机', `,${B},${C}`, { phone: B, morePhones: `奶奶${C}` }],
])('under %s, %s', async (headings, cells, phones) => {
  expect(await studentsIn(`姓名,${headings}\n何小满,${cells}`)).toEqual([
    { name: '何小满', ...phones },
  ]);
});

test('a child merged down a row for each parent is one child', async () => {
  const rows = [
    ['姓名', '电话'],
    ['何小满', A],
    [null, B],
  ];
  expect(await studentsIn(workbook({ rows, merges: ['A2:A3'] }))).toEqual([
    { ...pair[0], morePhones: B },
  ]);
});

test('two children in a cell share only what both can have', async () => {
  const rows = `姓名,电话,性别,生日,学号\n何小满、何小雨,${A},女/男,2016/3/5,\n唐果 唐糖,${B},,,007`;
  expect(await studentsIn(rows)).toEqual([
    { name: '何小满', phone: A, sex: '2' },
    { name: '何小雨', phone: A, sex: '1' },
    { name: expect.stringContaining('不止一个姓名'), phone: B, no: '007' },
  ]);
});

test('whatever is no record is accounted for', async () => {
  const rows = [
    ['秋季名单'],
    ['序号', '姓名', '电话'],
    ['示例', '张三', C],
    [1, '何小满', A, null, '林可', C],
    ['周日上午围棋班'],
    [`2 唐果 ${B}`],
    [3],
    ['制表人：李梅'],
  ];
  expect(placesOf(await studentTable(workbook({ rows })))).toEqual([
    [1, 'aside'],
    [3, 'value'],
    [4, 'record'],
    [5, 'value'],
    [6, 'record'],
    [8, 'aside'],
  ]);
});
