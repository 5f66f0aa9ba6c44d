import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { read } from 'xlsx';
import { writeWorkbook, type Value } from '@shared/platform';
import { studentSheet } from '@shared/students';
import { sheetWork } from '@shared/node/sheet-work';
import { studentColumn, studentsIn, studentTable } from '../../support/files/workbooks';

const PHONE = '057100001234';
const columns = ['name', 'phone', 'no', 'birthday', 'remark'].map(studentColumn);
const written = (rows: Value[][]) => writeWorkbook([{ name: '学员', columns, rows }]);

afterEach(() => void vi.unstubAllEnvs());

test.each(['Asia/Shanghai', 'America/Los_Angeles'])('an export reads back in %s', async (zone) => {
  vi.stubEnv('TZ', zone);
  const students = [
    ['𠮷小安', '2016-03-05', '=1+1'],
    ['合计', '1988-04-17', '一\n二'],
    ['备注：甲', '1900-01-01', '_x000D_ _x005F_x0041_'],
    ['姓名', '2016-02-29', '#N/A'],
    ['刘䶮', '1949-10-01', '-'],
    ['Total', '2016-03-13', '<img src=x> &amp; 👨‍👩‍👧'],
  ].map(([name, birthday, remark]) => ({ name, phone: PHONE, no: '000482', birthday, remark }));
  const file = written(students.map((student) => Object.values(student) as string[]));
  expect(await studentsIn(file)).toEqual(students);
});

test('any text comes back as it was written', async () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('_x', '000D', '_', '\r', '&', ']]>'),
  );
  const remarks = fc
    .sample(fc.array(piece), { seed: 4, numRuns: 3000 })
    .map((all) => `a${all.join('')}`);
  const table = await studentTable(written(remarks.map((text) => ['甲', PHONE, null, null, text])));
  expect(table.rows.map(({ cells }) => cells.at(-1))).toEqual(remarks);
});

test('refused cells are written as they were, and never as formulas', () => {
  const file = written([['=1+1', 13_800_000_321, '007', '2016-02-30', '长'.repeat(40_000)]]);
  const cells = read(file, { dense: true }).Sheets['学员']?.['!data']?.[1];
  expect(cells?.map(({ t, v, f }) => [t, v, f])).toEqual(
    ['=1+1', '13800000321', '007', '2016-02-30', '长'.repeat(32_767)].map((v) => [
      's',
      v,
      undefined,
    ]),
  );
});

test('an export keeps names and remarks that a typed sheet would lose', async () => {
  const saved = [
    { name: '1.何?', phone: PHONE, fatherName: '/', remark: '(空)' },
    { name: '无', phone: PHONE, fatherName: '何13800000321', remark: '#公式有误' },
  ];
  const lineOf = (student: Record<string, string>) =>
    JSON.stringify(studentSheet.columns.flatMap(({ field }) => (field ? [student[field]] : [])));
  const file = sheetWork.export({
    rows: Buffer.from(saved.map(lineOf).join('\n')),
    definition: studentSheet,
  });
  expect(await studentsIn(file)).toEqual(saved);
});
