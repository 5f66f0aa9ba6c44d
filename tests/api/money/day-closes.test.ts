import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { recordsIn } from '../../support/files/sheet-files';
import { startSchool } from '../../support/scenes/attendance';
import { paidInFull } from '../../support/servers/world';

const { dayCloses, reports, reportSheets, enrolments } = contract;
const { as, db, admin, desk1, desk2, teacher, campus1, ...school } = await startSchool();
const { dayOf, goToDay, openClass, addStudent } = school;
const manager = await as('manager1');
const art = await openClass();
const openDays = async () =>
  (await desk1.call(dayCloses.openDays, {})).records.map(({ day, netAmount }) => [day, netAmount]);

test('the sheet adds the day up by cashier and method, and each figure is its rows', async () => {
  await art.join({
    practicalAmount: null,
    goods: [{ name: '画册', unitPrice: 60.5, quantity: 1 }],
    payments: [
      { amount: 500, payMethod: 'cash' },
      { amount: 1000.01, payMethod: 'wechat' },
    ],
  });
  const studentId = (await addStudent()).id;
  await manager.call(enrolments.signUp, { studentId, classId: art.id, charge: paidInFull });

  const sheet = await desk1.call(dayCloses.sheet, {});
  expect(sheet).toMatchObject({
    close: null,
    netAmount: 3300.01,
    cashAmount: 2300,
    lines: [
      { cashierName: '林晓桐', payMethod: 'cash', tuitionAmount: 439.5, goodsAmount: 60.5 },
      { cashierName: '林晓桐', payMethod: 'wechat', netAmount: 1000.01 },
      { cashierName: '顾远山', payMethod: 'cash', netAmount: 1800 },
    ],
    methods: [{ netAmount: 2300 }, { netAmount: 1000.01 }],
  });
  for (const { cashierId, payMethod, netAmount } of sheet.lines) {
    const day = { from: sheet.day, to: sheet.day, cashierId, payMethod };
    expect((await desk1.call(reports.postings, day)).sums).toEqual({ amount: netAmount });
  }
  expect((await desk2.call(dayCloses.sheet, {})).lines).toEqual([]);
  expect(await openDays()).toEqual([[dayOf(1), 3300.01]]);
});

test('a close is refused for the future, a stale sheet, an unexplained gap or another campus', async () => {
  const count = { countedAmount: 2300 };
  const refused = async (input: object, by = desk1) =>
    (await by.refusal(dayCloses.close, { ...count, ...input })).message;
  expect(await refused({ day: dayOf(2) })).toContain('还没有到');
  expect(await refused({ postingCount: 1 })).toContain('新的收支');
  expect(await refused({ countedAmount: 2299.99 })).toContain('少 0.01 元');
  expect(await refused({ countedAmount: 2800, floatAmount: 300 })).toContain('多 200.00 元');
  expect(await refused({ countedAmount: -1 })).toContain('不能为负数');
  expect(await refused({ schoolId: campus1 }, desk2)).toContain('不属于您的校区');
  expect(await refused({}, teacher)).toContain('权限');
  expect(await refused({}, admin)).toBe('请选择校区');
});

test('two desks close once, and whatever follows counts for tomorrow', async () => {
  const count = { schoolId: campus1, floatAmount: 500, countedAmount: 2790, remark: '找错了钱' };
  const replies = await Promise.all([desk1, manager].map((by) => by.send(dayCloses.close, count)));
  expect(replies.filter(({ body }) => body?.success)).toHaveLength(1);
  const closed = await desk1.call(dayCloses.sheet, {});
  expect(closed.close).toMatchObject({ cashAmount: 2300, differenceAmount: -10 });

  await art.join({ practicalAmount: 900 });
  expect(await desk1.call(dayCloses.sheet, {})).toEqual(closed);
  expect(await openDays()).toEqual([[dayOf(2), 900]]);
  await expect(db.deleteFrom('dayClose').execute()).rejects.toThrow('append-only');
});

test('a forgotten day is closed later, without shifting today’s money', async () => {
  goToDay(3);
  expect(await desk1.call(dayCloses.sheet, { day: dayOf(2) })).toMatchObject({
    usualFloatAmount: 500,
  });
  await desk1.call(dayCloses.close, { day: dayOf(2), countedAmount: 900 });
  await art.join({ practicalAmount: 100 });
  expect(await openDays()).toEqual([[dayOf(3), 100]]);
  expect(recordsIn(await manager.call(reportSheets['dayCloses.exportXls'], {}))).toMatchObject([
    { 营业日: dayOf(2), 净收款: '900.00', 现金差额: '0.00' },
    { 营业日: dayOf(1), 净收款: '3,300.01', 现金差额: '-10.00', 差额说明: '找错了钱' },
  ]);
});
