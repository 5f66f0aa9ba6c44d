import { describe, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { recordsIn } from '../../support/files/sheet-files';
import { startSchool } from '../../support/scenes/attendance';
import { expectReconciled } from '../../support/scenes/finance';
import { paidInFull } from '../../support/servers/world';

const { reports, reportSheets, enrolments, classMoves, dataRules, roles } = contract;
const AUTUMN = { from: '2026-09-01', to: '2026-10-31' };

describe('money', async () => {
  const { as, admin, desk1, desk2, campus1, campus2, goToDay, openClass, ...school } =
    await startSchool();
  const art = await openClass();
  const finance = await as('finance1');
  await school.db.updateTable('session').set({ expireTime: '2099-01-01 00:00:00' }).execute();
  const discounted = { discountAmount: 280 };
  const goods = [{ name: '画册', unitPrice: 60, quantity: 1 }];
  const paid = await art.join({ ...discounted, goods, practicalAmount: 1580 });
  const owing = await art.join({ ...discounted, practicalAmount: 500 });
  await desk2.call(enrolments.signUp, {
    studentId: (await school.addStudent({}, desk2)).id,
    classId: (await school.addClass({ schoolId: campus2 })).id,
    charge: paidInFull,
  });
  for (const number of [1, 2, 3, 4, 5]) await art.call(number);
  goToDay(30);
  await art.call(5, { [paid]: 'leave' });

  test('a correction counts in the month it was made, and each month opens where the last closed', async () => {
    expect((await finance.call(reports.finance, AUTUMN)).records).toMatchObject([
      { month: '2026-10', openingAmount: 753.34, usedAmount: -126.67, closingAmount: 880.01 },
      {
        month: '2026-09',
        openingAmount: 0,
        tuitionAmount: 2020,
        goodsAmount: 60,
        netAmount: 2080,
        usedAmount: 1266.66,
        usedLessons: 10,
        closingAmount: 753.34,
      },
    ]);
    expect(await finance.call(reports.balanceSplit, { day: '2026-09-30' })).toEqual({
      remainingAmount: 886.67,
      creditAmount: 0,
      owedAmount: 133.33,
      amount: 753.34,
    });
    const owed = await finance.call(reports.balances, { part: 'owedAmount' });
    expect(owed.records).toMatchObject([{ studentId: owing, amount: -133.33 }]);
    await expectReconciled(admin, { from: '2026-09-07', to: '2026-10-04', schoolId: campus1 });
  });

  test('head office sees campuses side by side, or added up by month', async () => {
    const closing = async (input: object) =>
      (await admin.call(reports.finance, { ...AUTUMN, ...input })).records.map(
        (row) => row.closingAmount,
      );
    expect(await closing({ groupBy: 'campus' })).toEqual([880.01, 1800, 0]);
    expect(await closing({ groupBy: 'month' })).toEqual([2680.01, 2553.34]);
    expect(await closing({ schoolId: campus2 })).toEqual([1800, 1800]);
    expect(await closing({ pageNo: 2, pageSize: 2 })).toEqual([753.34, 1800]);
    expect((await finance.call(reports.finance, { ...AUTUMN, schoolId: campus2 })).total).toBe(0);
  });

  test('a period must run forwards, and not for ever; a cashier sees only cash', async () => {
    const refused = async (period: object) =>
      (await admin.refusal(reports.finance, period)).message;
    expect(await refused({ from: '2026-10-02', to: '2026-10-01' })).toContain('不能早于');
    expect(await refused({ from: '2001-01-01' })).toContain('60 个月');
    expect(
      (await desk1.refusal(reports.postings, { figure: 'writtenOffAmount' })).message,
    ).toContain('权限');
  });

  test('arrears list what is unpaid, and how much of it is for lessons taken', async () => {
    expect(await desk1.call(reports.arrears, {})).toMatchObject({
      records: [{ studentId: owing, arrearsAmount: 1020, owedAmount: 133.33 }],
      sums: { arrearsAmount: 1020 },
    });
    expect((await desk2.call(reports.arrears, {})).total).toBe(0);
  });

  test('exports hold the same rows, in words, with phones masked as on screen', async () => {
    const exported = async (name: keyof typeof reportSheets, input: object = AUTUMN) =>
      recordsIn(await finance.call(reportSheets[name], input));
    expect(await exported('finance.exportXls')).toMatchObject([
      { 开始日期: '2026-10-01', 期末预收: '880.01' },
      { 开始日期: '2026-09-01', 课消金额: '1,266.66' },
    ]);
    expect(
      await exported('postings.exportXls', { ...AUTUMN, figure: 'goodsAmount' }),
    ).toMatchObject([{ 类别: '教材杂费', 支付方式: '现金', 金额: '60.00' }]);
    expect(await exported('uses.exportXls')).toHaveLength(11);
    expect(await exported('balances.exportXls')).toHaveLength(2);
    expect(await exported('arrears.exportXls')).toMatchObject([
      { 欠费: '1,020.00', 状态: '正常', 联系电话: expect.stringContaining('****') },
    ]);
  });

  test('under a data rule the report covers the visible charges, and still reconciles', async () => {
    await admin.call(contract.students.edit, { id: paid, grade: '一年级' });
    const rule = await admin.call(dataRules.add, {
      permissionId: 'menu:students',
      ruleName: '一年级',
      ruleColumn: 'grade',
      ruleConditions: '=',
      ruleValue: '一年级',
    });
    const role = (await admin.call(roles.all)).find(({ roleCode }) => roleCode === 'finance')!;
    await admin.call(roles.saveGrants, { roleId: role.id, ruleIds: rule.id });
    expect((await finance.call(reports.finance, AUTUMN)).sums?.closingAmount).toBe(1013.34);
    await expectReconciled(finance, AUTUMN);
    expect((await finance.call(contract.dayCloses.sheet, { day: '2026-09-05' })).netAmount).toBe(
      2080,
    );
  });
});

describe('lessons', async () => {
  const { desk1, academic, userIds, goToDay, openClass, addLesson, dayOf } = await startSchool();
  const nextTerm = await openClass({ startClassEndTime: '2027-01-30' }, { lessons: 0 });
  const art = await openClass();
  const short = { lessonNumber: 4 };
  const [due, spent] = [await art.join(short), await art.join({ lessonNumber: 1 })];
  const [renewed, movedUp, left] = [
    await art.join(short),
    await art.join(short),
    await art.join(short),
  ];
  const [plenty, unpaid] = [await art.join(), await art.join(null)];
  await addLesson(art, 7, dayOf(1), {
    beginTime: '14:00',
    teacherId: userIds.get('teacher2'),
    minutes: 50,
  });
  await art.call(1);
  await art.call(2, { [plenty]: 'leave', [unpaid]: 'late' });

  test('teachers are credited with the lessons held; those not roll-called are counted apart', async () => {
    goToDay(3, 8);
    const { records, sums } = await academic.call(reports.teacherHours, {});
    expect(records).toMatchObject([
      {
        teacherName: '未指定教师',
        heldLessons: 2,
        minutes: 180,
        hours: 4,
        attendances: 13,
        pendingLessons: 0,
      },
      { teacherName: '单文澈', heldLessons: 0, hours: 0, pendingLessons: 1 },
    ]);
    expect(sums).toMatchObject({ hours: 4, pendingLessons: 1 });
    const behind = await academic.call(reports.taughtLessons, {
      teacherId: records[0]!.teacherId,
      state: 'held',
    });
    expect(behind).toMatchObject({ total: 2, sums: { minutes: 180, attendances: 13 } });
    expect((await academic.call(reports.teacherHours, { keyword: 'swc' })).total).toBe(1);
  });

  test('renewals are due from those with few lessons left who have neither renewed nor left', async () => {
    const dueFrom = async (atMost?: number) =>
      (await desk1.call(reports.lowBalances, { atMost })).records.map(({ studentId }) => studentId);
    expect(await dueFrom()).toHaveLength(5);
    await art.pay(renewed);
    await nextTerm.pay(movedUp);
    await desk1.call(classMoves.quit, { studentId: left, classId: art.id });
    expect(await dueFrom()).toEqual([spent, due]);
    expect(await dueFrom(0)).toEqual([spent]);
    goToDay(115);
    expect(await dueFrom()).toEqual([spent, due]);
    goToDay(116);
    expect(await dueFrom()).toEqual([]);
  });
});
