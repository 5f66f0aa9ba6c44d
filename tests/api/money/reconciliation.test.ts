import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile } from '../../support/files/sheet-files';
import { expectReconciled } from '../../support/scenes/finance';
import { startTill, usualOrder } from '../../support/scenes/money';

const { charges, classMoves, dayCloses, openingSheets, reports } = contract;
const { admin, desk1, finance, campus1, campus2, buy, dayOf, goToDay, ...till } = await startTill();
const SEPTEMBER = { from: '2026-09-01', to: '2026-09-30' };

test('a void leaves an open day’s takings, and a reversal leaves a closed day alone', async () => {
  const [voided, reversed] = [await buy(usualOrder), await buy(usualOrder)];
  goToDay(2);
  await desk1.call(charges.void, { chargeId: voided.chargeId, reason: '录错' });
  const closed = await desk1.call(dayCloses.close, { day: dayOf(1), countedAmount: 1520 });
  await finance.call(charges.void, { chargeId: reversed.chargeId, reason: '录错' });
  expect(await desk1.call(dayCloses.sheet, { day: dayOf(1) })).toEqual(closed);
  // Cash paid out beyond the day's takings comes from the float.
  const short = await desk1.call(dayCloses.close, { floatAmount: 2000, countedAmount: 480 });
  expect(short.close).toMatchObject({ cashAmount: -1520, differenceAmount: 0 });
});

test('refunds, transfers, write-offs and imported balances each have their line', async () => {
  await (await buy(usualOrder, 5)).refund({ deductAmount: 100 });

  const mover = await buy(usualOrder, 5);
  const cheaper = await till.addClass({ schoolId: campus2, lessonPrice: 110 });
  const place = { studentId: mover.studentId, oldClassId: mover.art.id };
  await admin.call(classMoves.change, { ...place, classId: cheaper.id });

  const leaveOwing = async () => {
    const debtor = await buy({ ...usualOrder, practicalAmount: 500 }, 5);
    await debtor.refund();
    return debtor.chargeId;
  };
  await finance.call(charges.writeOff, { chargeId: await leaveOwing(), reason: '联系不上' });
  const stillOwed = await leaveOwing();

  await till.openClass({ className: '迁入班' });
  await till.addStudent({ name: '沈迁' });
  const file = csvFile('姓名,班级,剩余课时,余额', '沈迁,迁入班,7,900');
  await finance.call(openingSheets.import, { file });

  expect((await admin.call(reports.finance, SEPTEMBER)).records).toMatchObject([
    {
      schoolId: campus1,
      tuitionAmount: 4040,
      broughtInAmount: 900,
      refundedAmount: 786.67,
      deductAmount: 100,
      writtenOffAmount: 133.33,
      transferInAmount: 0,
      transferOutAmount: 886.67,
      netAmount: 3253.33,
      closingAmount: 766.67,
    },
    { schoolId: campus2, transferInAmount: 886.67, netAmount: 0, closingAmount: 886.67 },
  ]);
  expect(await admin.call(reports.balanceSplit, { day: SEPTEMBER.to })).toMatchObject({
    remainingAmount: 1670,
    creditAmount: 116.67,
    owedAmount: 133.33,
  });
  await expectReconciled(admin, SEPTEMBER);
  expect(await desk1.call(reports.arrears, {})).toMatchObject({
    records: [{ id: stillOwed, status: 'refunded', arrearsAmount: 133.33 }],
    sums: { arrearsAmount: 133.33 },
  });
});
