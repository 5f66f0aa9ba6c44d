import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import type { CellKind } from '@shared/platform';
import {
  gbk,
  numberCell,
  rawXlsx,
  studentColumn,
  studentsIn,
  valueOf,
  workbook,
  xlsWithFormat,
  xmlRow,
} from '../../support/files/workbooks';

const fault = (words: string) => expect.stringMatching(`^!.*${words}`);
const columnOf = (name: string) => studentColumn(name) ?? { title: name, kind: name as CellKind };

function expectAll(name: string, expected: unknown, texts: string[]) {
  expect(texts.map((text) => valueOf(text, columnOf(name)))).toEqual(texts.map(() => expected));
}

test.each<[string, unknown, string[]]>([
  ['name', '何满', [' 何　满 ', '\u2068何满\u2069', '3. 何满']],
  ['name', '古丽·艾山', ['古丽•艾山', '古丽.艾山']],
  ['name', 'Nan', ['Nan']],
  ['name', fault('生僻字'), ['刘?', '刘\ufffd']],
  [
    'name',
    fault('乱码'),
    ['郑伟', '毛平', '钱志强', '谢伟'].map((name) => String(Buffer.from(gbk(name)))),
  ],
  ['name', fault('一个姓名'), ['何小满\n何小雨']],
  ['fatherName', fault('电话号码'), ['何大山13800000321']],
  ['fatherName', undefined, ['无', '/', '——', '(空)', '0']],
  [
    'phone',
    '13800000321',
    [
      "'13800000321",
      '13800000321.0',
      '1.3800000321E10',
      '13,800,000,321',
      '妈妈：138-0000-0321',
      '（妈妈）13800000321',
      '13800000321（微信同号）',
      '(+86) 138 0000 0321',
    ],
  ],
  ['phone', fault('四舍五入'), ['1.38E+10', '1.38000003E10']],
  ['phone', fault('不止一个'), ['13800000321/13900000654', '138 0000 0321，139 0000 0654']],
  ['phone', fault('隐去'), ['138****0321']],
  ['phone', fault('11 位'), ['1380000032', '13800000321，女']],
  ['phone', fault('改正公式'), ['#N/A', '####']],
  ['phone', fault('太长'), ['无'.repeat(100_000)]],
  ['no', '000482', ['０００４８２', "'000482", '="000482"']],
  ['no', '2E05', ['2E05']],
  ['no', fault('四舍五入'), ['1.10101E+17', '1.10101201603051008E17']],
  ['sex', '2', ['女', '女生', 'F', 'B.女']],
  ['sex', fault('男、女'), ['0', '是']],
  ['grade', '三年级', ['3', '３年级', '小三', '小学三年级', 'Grade 3']],
  ['grade', '七年级', ['初一', '初中七年级', '7年级']],
  ['grade', '高一', ['高1', '高中一年级', '十年级']],
  ['grade', '三年级', ['三(2)班', '三（2班）', '三年级2班', '三年级二班', '3.2班', '三年级上']],
  ['grade', '大班', ['幼儿园大班', '大(1)班', '大二班']],
  ['grade', fault('可选范围'), ['初四', '小七', '2016级', '3-4年级', '32班', '小1班']],
  ['name', fault('一个姓名'), ['何小满 李梅', '何小满/李梅', '何小满和何小雨', '何小满何小雨']],
  ['name', '欧阳方舟', ['欧阳 方舟']],
  ['name', '张和平', ['张和平']],
  ['quantity', -7.5, ['-7.5', '－7.50课时']],
  ['money', 886.67, ['886.666666666667']],
  ['money', fault('不是数字'), ['未知', '？', 'NaN']],
  ['money', fault('三位小数'), ['1.234']],
  ['money', fault('负数'), ['-300', '-¥300']],
  ['money', fault('直接写出来'), ['同上', '〃']],
  ['remark', '一\n二', ['一\r\n二', '一\r二', '一\v二']],
  ['time', '14:30', ['下午2点半', '2:30 PM', '14：30', '2:30', '两点半']],
  ['time', '00:30', ['12:30 AM']],
  ['money', 4800, ['￥4,800.00', '4800元/期', 'RMB 4800']],
  ['count', 0, ['0', '0人']],
])('%s reads as %o', expectAll);

test.each([
  'Zoë',
  'Đỗ Ý',
  'Rene\u0301e',
  'Ян',
  'Марʼя',
  'Өлзий',
  'Ζωή',
  'Անի',
  'שָׂרָה',
  'ئەلى·مەمەت',
  'مُحَمَّد',
  'བཀྲ་ཤིས',
  'ᠪᠠᠲᠤ',
  '김하늘',
  'さくら',
])('%s is a name', (name) => expectAll('name', name, [name]));

test('several choices share a cell, and namesakes are not guessed', () => {
  const options = ['甲', '乙', '丙', '丙'].map((text, at) => ({ value: `${at}`, text }));
  const read = (text: string) => valueOf(text, columnOf('choices'), options);
  expect(['甲、乙', '乙┋甲', '丙'].map(read)).toEqual(['0,1', '1,0', fault('重名')]);
});

describe.each([
  ['Asia/Shanghai', -480],
  ['America/Los_Angeles', 480],
])('dates in %s', (zone, offset) => {
  const DAY = '2016-03-05';
  const SERIAL = 42_434;
  const HEADER = ['姓名', '电话', '生日'];

  beforeAll(() => {
    vi.stubEnv('TZ', zone);
    expect(new Date(DAY).getTimezoneOffset()).toBe(offset);
  });
  afterAll(() => void vi.unstubAllEnvs());

  test.each<[unknown, string[]]>([
    [
      DAY,
      [
        '20160305',
        '20160305.0',
        '2016/3/5',
        '2016。3。5',
        '2016年3月5号',
        '2016 3 5',
        '2016\\3\\5',
        '二〇一六年三月五日',
        '2016/3/5 星期六',
        '2016/3/5 下午 11:59:59',
        '2016年3月5日 0时00分',
        '42434',
        '5-Mar-2016',
        'March 5th, 2016',
        'Sat Mar 05 00:00:00 CST 2016',
        '2016-03-04T16:00:00.000Z',
        '2016-03-05T00:00:00Z',
        '2016-03-05T20:00:00-08:00',
      ],
    ],
    ['2015-11-20', ['20/11/2015', '11/20/2015']],
    [fault('分不清是'), ['03/05/2016', '5.3.2016']],
    [fault('两位'), ['16/3/5', '5-Mar-16']],
    [fault('缺少'), ['2016.3', '2016年3月', '3月5日', '2016']],
    [fault('不是有效'), ['2016-02-30', '2016111', '2016年3月5日（农历）', '农历 5 Mar 2016']],
    [undefined, ['-', '不详', '0000-00-00']],
  ])('text reads as %o', (expected, texts) => expectAll('birthday', expected, texts));

  test.each<[number, string, unknown]>([
    [SERIAL, 'm/d/yy', DAY],
    [SERIAL, 'yyyy"年"m"月"d"日";@', DAY],
    [SERIAL, '[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy', DAY],
    [SERIAL + 86_399 / 86_400, 'yyyy/m/d', DAY],
    [SERIAL - 343 / 86_400, 'yyyy/m/d', DAY],
    [SERIAL + 0.5, 'yyyy/m/d h:mm', DAY],
    [20_160_305, 'yyyy/m/d', DAY],
    [2016, 'yyyy/m/d', fault('缺少')],
    [SERIAL - 4, 'yyyy"年"m"月"', fault('缺少')],
    [SERIAL, 'm"月"d"日"', fault('缺少')],
  ])('%d in the format %s', async (serial, format, expected) => {
    const rows = [HEADER, ['甲', '13800000321', numberCell(serial, format)]];
    for (const type of ['xlsx', 'biff8'] as const)
      expect((await studentsIn(workbook({ rows }, type)))[0]?.birthday).toEqual(expected);
  });

  test.each(['xlsx', 'biff8'] as const)('the 1904 system in %s', async (type) => {
    const rows = [HEADER, ['甲', '13800000321', numberCell(SERIAL - 1462, 'yyyy/m/d')]];
    expect((await studentsIn(workbook({ rows }, type, true)))[0]?.birthday).toBe(DAY);
  });

  test.each([
    [31, '2016-03-01'],
    [57, fault('缺少')],
    [58, fault('缺少')],
  ])('built-in format %d in an .xls', async (formatId, expected) => {
    const rows = [HEADER, ['甲', '13800000321', numberCell(SERIAL - 4, '0.00%')]];
    expect((await studentsIn(xlsWithFormat(rows, formatId)))[0]?.birthday).toEqual(expected);
  });

  test("Chinese Excel's built-in formats, and ISO cells", async () => {
    const cells = [
      `<c s="1"><v>${SERIAL}</v></c>`,
      `<c s="2"><v>${SERIAL - 4}</v></c>`,
      `<c s="3"><v>${SERIAL}</v></c>`,
      `<c t="d"><v>${DAY}T00:00:00</v></c>`,
    ];
    const sheet =
      xmlRow(...HEADER) + cells.map((cell) => xmlRow('甲', '13800000321', cell)).join('');
    const students = await studentsIn(rawXlsx(sheet, { formatIds: [31, 57, 58] }));
    expect(students.map(({ birthday }) => birthday)).toEqual([
      DAY,
      fault('缺少'),
      fault('缺少'),
      DAY,
    ]);
  });
});
