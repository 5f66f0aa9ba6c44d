import { expect, test } from 'vitest';
import type { SheetDefinition } from '@shared/platform';
import { chargeSheet, openingSheet } from '@shared/money';
import { leadSheet } from '@shared/desk';
import { chapterSheet, lessonSheet } from '@shared/curriculum/courses/content-sheet';
import { sheetWork } from '@shared/node/sheet-work';
import { valueOf } from '../../support/files/workbooks';

const fault = (words: string) => expect.stringMatching(`^!.*${words}`);
const tableOf = (definition: SheetDefinition, ...lines: string[]) =>
  sheetWork.table({ file: new Blob([lines.join('\n')]), definition });

test.each<[string, unknown, SheetDefinition, string[]]>([
  ['sortNo', 12, chapterSheet, ['第12章', '第十二单元', '十二', '12、', '第 12 课', '（12）']],
  ['sortNo', fault('不是数字'), lessonSheet, ['1-2', '第1、2课', '一百零五']],
  ['lessonDuration', 90, lessonSheet, ['90分钟', '90 分', '90min']],
  ['lessonDuration', fault('不是“分钟”'), lessonSheet, ['2课时', '1.5小时', '2节', '2 h']],
  ['residueAmount', 1520, openingSheet, ['￥1,520元', '1520元/期']],
  ['residueAmount', fault('不是“元”'), openingSheet, ['150元/节', '1.5万']],
  ['receivableAmount', fault('不是“元”'), chargeSheet, ['150元/节']],
  ['discountAmount', fault('不是“元”'), chargeSheet, ['10元每节']],
  ['practicalAmount', fault('不是“元”'), chargeSheet, ['1.5万']],
  ['lessonNumber', fault('不是数字'), openingSheet, ['第3节']],
  ['lessonNumber', fault('不是“课时”'), openingSheet, ['90分钟']],
])('reads %s as %s', (input, expected, { columns }, texts) => {
  const column = columns.find((one) => one.input === input)!;
  expect(texts.map((text) => valueOf(text, column))).toEqual(texts.map(() => expected));
});

test("a lead's interest may be a lettered class", () => {
  const column = leadSheet.columns.find(({ input }) => input === 'interestLevel')!;
  expect(['A类', 'b级', 'C'].map((text) => valueOf(text, column))).toEqual(['1', '2', '3']);
});

test('a heading that names another unit refuses the file', async () => {
  await expect(
    tableOf(chargeSheet, '姓名,班级,课节数,实收金额（万元）', '王安,围棋,10,1.5'),
  ).rejects.toThrow('的单位不是“元”');
  await expect(tableOf(lessonSheet, '序号,课题,时长（小时）', '1,线条,2')).rejects.toThrow(
    'C 列“时长（小时）”的单位不是“分钟”',
  );
  await expect(
    tableOf(openingSheet, '姓名,班级,剩余课时,余额(万元)', '甲,一班,9,1'),
  ).rejects.toThrow('不是“元”');
  const { inputs } = await tableOf(lessonSheet, '序号,课题,课节时长（每节分钟数）', '1,线条,90');
  expect(inputs).toContain('lessonDuration');
});

test('an amount split at its thousands is not a balance and a debt', async () => {
  const { rows } = await tableOf(
    openingSheet,
    '姓名,班级,剩余课时,余额,欠费',
    '甲,一班,12,1,520.00,',
    '乙,一班,12,¥1,450,',
    '丙,一班,3,450,200',
    '丁,一班,3,"1,520",200',
  );
  expect(rows.map(({ isShifted }) => isShifted)).toEqual([true, true, undefined, undefined]);
});

test('a lesson whose title reads like a footnote is kept, and a total is not', async () => {
  const titles = ['示例：画苹果', '说明：怎样写', '共 3 种颜色'];
  const lines = [...titles.map((title, at) => `${title},${at + 1}`), '合计,3', '说明：每周一节,'];
  const { rows } = await tableOf(lessonSheet, '课题,课次', ...lines);
  expect(rows.map(({ cells }) => cells[0])).toEqual(titles);
});
