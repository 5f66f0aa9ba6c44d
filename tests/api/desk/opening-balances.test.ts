import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { csvFile } from '../../support/files/sheet-files';
import { startTill } from '../../support/scenes/money';

const { openingSheets, charges, credit } = contract;
const till = await startTill();
const { finance, desk1, admin, chargesOf, addStudent, addClass } = till;

/** Imports rows for one new child, whose name is put in front of each. */
async function bringIn(headings: string, ...rows: string[]) {
  const { id, name } = await addStudent();
  const again = (...lines: string[]) =>
    finance.call(openingSheets.preview, { file: fileOf(...lines) }).then(async (preview) => {
      if (preview.successCount > 0)
        await finance.call(openingSheets.import, { file: fileOf(...lines) });
      return preview.rows.map(({ verdict, remarks }) =>
        verdict === 'refused' ? remarks[0]!.message : verdict,
      );
    });
  const fileOf = (...lines: string[]) =>
    csvFile(`姓名,${headings}`, ...lines.map((line) => `${name},${line}`));
  const verdicts = await again(...rows);
  return {
    id,
    verdicts,
    again,
    charges: (await chargesOf(id)).toSorted((a, b) => a.id.localeCompare(b.id)),
  };
}

await addClass({ className: '书法甲班', lessonPrice: 150 });
await addClass({ className: '书法乙班' });
const USUAL = '班级,剩余课时,剩余金额,欠费';

test.each([
  ['0,0,300', { kind: 'class', residueLessonNumber: 0, residueAmount: -300, arrearsAmount: 300 }],
  ['-2,-300,', { residueLessonNumber: 0, arrearsAmount: 300, remark: '上了 2 课时未缴费' }],
  ['7.5,1500,', { kind: 'pack', residueLessonNumber: 7.5, residueAmount: 1500, arrearsAmount: 0 }],
  ['5,0,750', { kind: 'class', residueLessonNumber: 5, residueAmount: 0, arrearsAmount: 750 }],
  ['5,,750', { kind: 'class', residueLessonNumber: 5, residueAmount: 0, arrearsAmount: 750 }],
  ['5,-150,900', { residueLessonNumber: 5, residueAmount: -150, arrearsAmount: 900 }],
])('a balance of %s comes in as it is, with a place', async (figures, charge) => {
  const { id, charges: booked } = await bringIn(USUAL, `书法甲班,${figures}`);
  expect(booked).toMatchObject([{ origin: 'opening', receiptId: null, ...charge }]);
  expect(await desk1.call(contract.classes.ofStudent, { studentId: id })).toMatchObject([
    { className: '书法甲班' },
  ]);
});

test.each([
  ['5,,', '还剩多少钱'],
  ['5,,300', '还剩多少钱'],
  ['-2,,', '欠了多少钱'],
  ['-2,300,', '欠着课时却还有剩余'],
  ['5,-100,', '金额却是负数'],
  ['0,-300,500', '请只留一个'],
  [',1500,', '只有金额，没有课时'],
  [',,', '没有任何余额'],
])('%s is asked about, and nothing is booked', async (figures, question) => {
  expect(await bringIn(USUAL, `书法甲班,${figures}`)).toMatchObject({
    verdicts: [expect.stringContaining(question)],
    charges: [],
  });
});

test('a pack or a card comes in with its pause, which its last day includes', async () => {
  const { charges: booked, verdicts } = await bringIn(
    '课包,剩余课时,剩余金额,有效期至,暂停自,暂停至',
    '年课包,10,1000,2027-03-01,2026-08-01,2026-09-30',
    '月卡,,300,2026-10-15,2026-09-11,2026-09-20',
    '长期课包,10,1000,,,2026-09-30',
    '季课包,10,1000,2026-09-30,,2026-10-01',
  );
  expect(verdicts.slice(2).join()).toMatch(/才能暂停.*须早于有效期的最后一天/);
  expect(booked).toMatchObject([
    { endDate: '2027-03-01' },
    { endDate: '2026-10-15', residueLessonNumber: 30 },
  ]);
  const chargeId = booked[0]!.id;
  expect(
    await admin.call(contract.entitlements.resume, { chargeId, reason: '回来了' }),
  ).toMatchObject({
    endDate: '2027-02-03',
  });
});

test('gifts, expiry and sharing are kept, and lessons that take two 课时 use two', async () => {
  await addClass({ className: '油画班', unitsPerLesson: 2 });
  const { charges: booked } = await bringIn(
    '班级,课包,剩余课时,赠送课时,剩余金额,有效期至,家庭共用',
    ',年课包,10,2,1000,2027-03-01,是',
    '书法乙班,,10,2,1000,,',
    '油画班,,10,,750,,',
    ',旧课包,3,,300,2026-01-31,',
  );
  expect(booked).toMatchObject([
    {
      className: '年课包',
      residueLessonNumber: 12,
      giftLessonNumber: 2,
      endDate: '2027-03-01',
      isShared: 1,
    },
    { kind: 'class', residueLessonNumber: 12, giftLessonNumber: 2, residueAmount: 1000 },
    { kind: 'pack', residueLessonNumber: 10 },
    { endDate: '2026-01-31', residueAmount: 300 },
  ]);
});

test.each([
  ['24,4,10,18,1680', 18, 4],
  ['24,4,26,2,0', 2, 2],
  ['24,4,10,,1680', 18, 4],
  ['24,4,26,,0', 2, 2],
  [',4,,14,1680', 18, 4],
])('bought, given, used, left and money of %s count the gift once', async (figures, left, gift) => {
  const headings = '班级,购买课时,赠送课时,已上课时,剩余课时,剩余金额';
  expect((await bringIn(headings, `书法乙班,${figures}`)).charges).toMatchObject([
    { residueLessonNumber: left, giftLessonNumber: gift },
  ]);
});

test('a gift that is used up is no balance, and one that the sum leaves open is asked about', async () => {
  const headings = '总课时,赠送,已上,剩余,剩余金额';
  expect(await bringIn(headings, '24,4,28,0,0', '28,4,10,18,1680')).toMatchObject({
    verdicts: ['duplicate', expect.stringContaining('算没算在剩余课时里')],
    charges: [],
  });
});

test('lessons that are valued by their price are not worth their arrears as well', async () => {
  const { charges: booked } = await bringIn('剩余课时,单价,欠费', '12,120,300');
  expect(booked).toMatchObject([{ residueAmount: 1140, arrearsAmount: 300 }]);
});

test('a child who has paused keeps the lessons and no place, and one who was refunded is asked about', async () => {
  const {
    id,
    verdicts,
    charges: booked,
  } = await bringIn(
    '班级,状态,剩余课时,剩余金额,到期日期',
    '书法甲班,停课,4,480,不限',
    '书法乙班,已退费,10,1200,2099-12-31',
  );
  expect(verdicts).toEqual(['new', expect.stringContaining('却还有剩余')]);
  expect(booked).toMatchObject([{ residueAmount: 480, endDate: null, remark: '迁入时停课' }]);
  expect(await desk1.call(contract.classes.ofStudent, { studentId: id })).toEqual([]);
});

test('a balance that a later file says is used up does not pass for agreeing', async () => {
  const { again } = await bringIn(USUAL, '书法乙班,2,200,');
  expect(await again('书法乙班,0,0,')).toEqual([expect.stringContaining('对不上')]);
});

test('a row whose figures cannot be read is refused, and not taken for one that is there', async () => {
  const { verdicts } = await bringIn('剩余课时,剩余金额', '(2),(300)');
  expect(verdicts).toEqual([expect.stringContaining('不是数字')]);
});

test('a card pays for today’s lesson, and earns from tomorrow', async () => {
  const {
    id,
    charges: [card],
  } = await bringIn('课程,类型,剩余金额,有效期至', '创意美术,月卡,300,2026-09-15');
  expect(card).toMatchObject({
    kind: 'timeCard',
    residueLessonNumber: 10,
    residueAmount: 300,
    endDate: '2026-09-15',
  });
  const art = await addClass({ startClassTime: '2026-09-05' });
  const lessonId = await till.addLesson(art, 1, '2026-09-05');
  await desk1.call(contract.bookings.add, {
    studentId: id,
    classId: art.id,
    lessonIds: [lessonId],
  });
  expect((await desk1.call(contract.bookings.list, { studentId: id })).records).toMatchObject([
    { payment: { draws: [{ id: card!.id }] } },
  ]);
});

test('stored value and a deposit are credit, which pays for the next order', async () => {
  const { id: studentId } = await bringIn('类型,剩余金额,备注', '储值,200.5,', '定金,500,春季班');
  expect(await desk1.call(credit.balances, { studentId })).toMatchObject([
    { creditAmount: 700.5, deposits: ['迁入的定金：春季班 500.00 元'] },
  ]);
  const { id: classId } = await addClass();
  await desk1.call(contract.enrolments.signUp, {
    studentId,
    classId,
    charge: { chargeMode: 0, lessonNumber: 4, creditAmount: 600, practicalAmount: 0 },
  });
  expect(await till.creditOf(studentId)).toEqual([100.5]);
});

test('equal rows are two purchases, a repeat adds nothing, and a correction waits for a void', async () => {
  const row = '书法乙班,10,1500,';
  const { id, verdicts, again } = await bringIn(USUAL, row, row);
  expect(verdicts).toEqual(['new', 'new']);
  expect(await again(row, row)).toEqual(['duplicate', 'duplicate']);
  expect(await again(row, '书法乙班,9,1350,')).toEqual([
    'duplicate',
    expect.stringContaining('像是它的更正'),
  ]);
  expect(await chargesOf(id)).toHaveLength(2);

  await admin.call(charges.void, { chargeId: (await chargesOf(id))[0]!.id, reason: '数字错了' });
  expect(await again(row, '书法乙班,9,1350,')).toEqual(['duplicate', 'new']);
});

test('credit is booked once however often its row comes, and a wrong one can be voided', async () => {
  const {
    id,
    again,
    charges: [first],
  } = await bringIn(`${USUAL},储值余额`, '书法乙班,10,1500,,200');
  await admin.call(charges.void, { chargeId: first!.id, reason: '课时错了' });
  expect(await again('书法乙班,9,1350,,200')).toEqual(['new']);
  expect(await again('书法甲班,4,600,,200')).toEqual(['new']);
  expect(await again('书法乙班,9,1350,,20')).toEqual([expect.stringContaining('“储值” 200.00 元')]);
  expect(await till.creditOf(id)).toEqual([200]);

  const voiding = {
    openingId: (await till.statementOf(id)).find(({ openingId }) => openingId)!.openingId!,
    reason: '多了一个零',
  };
  expect((await desk1.refusal(credit.voidOpening, voiding)).message).toContain('权限');
  await finance.call(credit.voidOpening, voiding);
  expect((await finance.refusal(credit.voidOpening, voiding)).message).toContain('已经作废');
  expect(await again('书法乙班,9,1350,,20')).toEqual(['new']);
  expect(await till.creditOf(id)).toEqual([20]);
});

test('a debt is listed, written off or paid beside a renewal, and earns nothing', async () => {
  const {
    id: studentId,
    charges: [debt],
  } = await bringIn(USUAL, ',-2,-300,');
  const owing = async () =>
    (await finance.call(contract.reports.arrears, { pageSize: 100 })).records.filter(
      (one) => one.studentId === studentId,
    );
  expect(await owing()).toMatchObject([{ arrearsAmount: 300 }]);
  expect((await desk1.call(contract.refunds.preview, { chargeId: debt!.id })).whyBlocked).toContain(
    '没有可退',
  );
  await desk1.call(charges.payArrears, {
    chargeId: debt!.id,
    payments: [{ amount: 100, payMethod: 'cash' }],
  });
  await admin.call(charges.writeOff, { chargeId: debt!.id, reason: '联系不上' });
  expect(await owing()).toEqual([]);
  expect(await chargesOf(studentId)).toMatchObject([
    { paidAmount: 100, writtenOffAmount: 200, courseRemoveAmount: 0 },
  ]);
});
