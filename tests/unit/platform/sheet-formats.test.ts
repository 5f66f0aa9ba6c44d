import { expect, test } from 'vitest';
import { sheetLimits } from '@shared/platform';
import {
  container,
  delimited,
  gbk,
  HEADER,
  htmlRows,
  numberCell,
  rawXlsx,
  ROWS,
  STUDENTS,
  studentsIn,
  studentTable,
  webArchive,
  workbook,
  xmlRow,
  type Cell,
  type Content,
} from '../../support/files/workbooks';

const rows = [HEADER, ...ROWS];
const csv = delimited(rows);
const page = `<html><body><table>${htmlRows(rows)}</table></body></html>`;
const typed: Cell[][] = [
  HEADER,
  ['何小满', 13_800_000_321, '女', numberCell(42_434, 'yyyy-mm-dd'), 3],
  ['古丽·艾山', 13_900_000_654, '男', numberCell(42_328, 'yyyy-mm-dd'), 7],
];
const quoted = rows.map((cells) => cells.map((cell) => `"${cell}"`));

test.each<[string, Content]>([
  ...(['xlsx', 'xlsm', 'xlsb', 'biff8', 'xlml', 'ods', 'fods'] as const).map(
    (type): [string, Content] => [type, workbook({ rows: typed }, type)],
  ),
  ['UTF-8', csv],
  ['UTF-8 with a mark, CRLF and an end-of-file', `\ufeff${delimited(rows, ',', '\r\n')}\r\n\u001a`],
  ['GBK with CR', gbk(delimited(rows, ',', '\r'))],
  ['UTF-16 with tabs', Buffer.from(`\ufeff${delimited(rows, '\t')}`, 'utf16le')],
  ['big-endian UTF-16 with no mark', Buffer.from(csv, 'utf16le').swap16()],
  ['a declared separator', `sep=^\n${delimited(rows, '^')}`],
  ['tabs under a title with spaces', `2026 秋季 名单\n${delimited(rows, '\t')}`],
  ['semicolons and quotes', delimited(quoted, ';')],
  ['quotes after spaces', delimited(quoted, ', ')],
  ['guarded digits', csv.replace(/1\d{10}/, '="$&"').replace(/139\d{8}/, '\t$&')],
  ['a separator that ends each record', `${HEADER.join()}\n${delimited(ROWS, ',', ',\n')},`],
  ['a Markdown table', `|${delimited([HEADER, HEADER.map(() => '---'), ...ROWS], ' | ', '|\n|')}|`],
  ['spaces, also within a phone', `${delimited(rows, '　 ').replace('0000321', '000 0321')} `],
  [
    'a separator for each line',
    `${HEADER.join('，')}\n${ROWS[0]!.join('、')}\n${ROWS[1]!.join(' ')}`,
  ],
  ['lines pasted into one column', workbook({ rows: rows.map((cells) => [null, cells.join()]) })],
  ['a web page in GBK', gbk(page)],
  ['a web page without end tags', page.replace(/<\/t[dr]>/g, '').toUpperCase()],
  [
    'a web page with entities',
    page.replace('何', '&nbsp;<b>&#20309;</b>').replace('·', '&middot;'),
  ],
  [
    'a web page with a script',
    page.replace('<tr>', '<script>"<tr><td>甲"</script><!-- <td> --><tr>'),
  ],
  ['a web page that leaves its fonts open', page.replace('<tr>', `${'<font>'.repeat(20_000)}<tr>`)],
  ['a heading in a table of its own', page.replace('</tr>', '</tr></table><table>')],
  ['digits in an attribute', page.replace('<td>13800000321', '<td x:num="13800000321">1.38E+10')],
  ['a quoted-printable web archive', webArchive(page, 'quoted-printable')],
  ['a base64 web archive', webArchive(page, 'base64')],
  ['inline strings with no cell addresses', rawXlsx(rows.map((row) => xmlRow(...row)).join(''))],
  ['prefixed XML', rawXlsx(rows.map((row) => xmlRow(...row).replace(/<\/?/g, '$&x:')).join('\n'))],
  [
    'a hidden sheet and a sheet of notes',
    workbook([{ rows: [HEADER, ROWS[0]!], isHidden: true }, { rows: [['"姓名"必填']] }, { rows }]),
  ],
  ['a hidden sheet in an .xls', workbook([{ rows, isHidden: true }, { rows }], 'biff8')],
])('reads %s', async (_name, content) => {
  expect(await studentsIn(content)).toEqual(STUDENTS);
});

const fault = (words: string) => expect.stringMatching(`^!.*${words}`);

test.each([
  ['rich text with a phonetic guide', '<c t="s"><v>1</v></c>', '何小满'],
  ['an astral entity', '<c t="inlineStr"><is><t>&#134071;小安</t></is></c>', '𠮷小安'],
  ['CDATA', '<c t="inlineStr"><is><t><![CDATA[<a>&amp;]]></t></is></c>', '<a>&amp;'],
  ['a formula', '<c t="str"><f>A1&amp;B1</f><v>&amp;lt;</v></c>', '&lt;'],
  ['a formula that gives nothing', '<c t="str"><f>""</f><v></v></c>', undefined],
  ['a formula with no value', '<c><f>A1</f><v/></c>', fault('没有算出')],
  ['an error', '<c t="e"><v>#N/A</v></c>', fault('改正公式')],
  ['a number too long to keep', '<c><v>1.10101201603051E+17</v></c>', fault('四舍五入')],
])('an .xlsx cell with %s', async (_name, cell, remark) => {
  const strings =
    '<si/><si><r><rPr><b/></rPr><t>何</t></r><r><t>小满</t></r><rPh><t>he</t></rPh></si>';
  const sheet = xmlRow('姓名', '电话', '备注') + xmlRow('甲', '13800000321', cell);
  expect((await studentsIn(rawXlsx(sheet, { strings })))[0]?.remark).toEqual(remark);
});

test.each(['xlsx', 'biff8', 'xlml'] as const)('identifiers in %s are as shown', async (type) => {
  const cells = [
    numberCell(482, '000000'),
    numberCell(482, '"S"0000'),
    numberCell(482, '0.00_ '),
    '007',
    numberCell(2.01603e11, '0.00E+00'),
  ];
  const file = workbook(
    { rows: [['姓名', '电话', '学号'], ...cells.map((no) => ['甲', 13_800_000_321, no])] },
    type,
  );
  expect((await studentsIn(file)).map(({ no }) => no)).toEqual([
    '000482',
    'S0482',
    '482',
    '007',
    fault('四舍五入'),
  ]);
});

test('half a character in UTF-8 spoils only its own cell', async () => {
  const damaged = Buffer.concat([
    Buffer.from(`${csv}\n李`),
    Buffer.from('小').subarray(0, 2),
    Buffer.from(',13800000001'),
  ]);
  expect(await studentsIn(damaged)).toMatchObject([...STUDENTS, { name: fault('生僻字') }]);
});

test('XML 2003 keeps an astral entity', async () => {
  const xml = Buffer.from(workbook({ rows }, 'xlml')).toString().replace('何', '&#x20BB7;');
  expect((await studentsIn(xml))[0]?.name).toBe('𠮷小满');
});

test('formatted empty cells count towards no limit, and rows keep their numbers', async () => {
  const empty = `<row r="1048576">${'<c s="1"/>'.repeat(16_384)}</row>`;
  const sheet = `${xmlRow(...HEADER)}<row r="7"/>${xmlRow(...ROWS[0]!)}${empty}`;
  const table = await studentTable(rawXlsx(sheet, { formatIds: [14] }));
  expect(table.rows.map(({ number }) => number)).toEqual([8]);
});

function declaringSize(size: number) {
  const zip = rawXlsx(xmlRow(...HEADER));
  const entry = zip.lastIndexOf('PK\u0001\u0002');
  // Only a deflated entry may declare another size than the one stored.
  zip.writeUInt16LE(8, entry + 10);
  zip.writeUInt32LE(size, entry + 24);
  return zip;
}

const wide = Array.from({ length: sheetLimits.columns + 1 }, () => '1');
const tooMany = sheetLimits.rows + 1;

test.each<[string, () => Content, string]>([
  ['a big file', () => new Uint8Array(sheetLimits.fileBytes + 1), '20 MB'],
  ['a big archive', () => declaringSize(sheetLimits.unpackedBytes + 1), '200 MB'],
  ['a long CSV', () => `姓名,电话\n${'甲,13800000321\n'.repeat(tooMany)}`, '100000 行'],
  ['a long sheet', () => rawXlsx('<row><c><v>1</v></c></row>'.repeat(tooMany + 100)), '100000 行'],
  ['a wide CSV', () => `${csv}\n${wide.join()}`, '200 列'],
  ['a wide sheet', () => workbook({ rows: [wide] }), '200 列'],
  ['a wide web page', () => `<table>${htmlRows([wide])}`, '200 列'],
  ['endless nesting', () => rawXlsx('<a>'.repeat(1_000_000)), '已损坏'],
  ['GBK with half a character', () => Uint8Array.of(...gbk(csv), 0xd0, 0x2c), '另存为'],
  ['a document in RTF', () => '{\\rtf1 a,b}', '不是表格'],
  ['half a workbook', () => workbook({ rows }).subarray(0, 3000), '已损坏'],
  ['a damaged part', () => declaringSize(10), '已损坏'],
  ['another kind of zip', () => container({ 'word/document.xml': '<a/>' }), '不是表格'],
  ['a PDF', () => '%PDF-1.7', '不是表格'],
  ['a page with no table', () => '<html><body>请登录</body></html>', '不是表格'],
  [
    'a password',
    () =>
      container({ EncryptionInfo: '\u0004\u0000\u0004\u0000', EncryptedPackage: '\u0000' }, 'cfb'),
    '密码',
  ],
  ['an open quote', () => csv.replace('古丽', '"古丽'), '第 3 行的引号'],
  ['blank lines', () => '\n \n', '没有任何内容'],
])('refuses %s', async (_name, build, reason) => {
  await expect(studentTable(build())).rejects.toThrow(reason);
});
