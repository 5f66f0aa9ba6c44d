import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { startTill, usualOrder } from '../../support/scenes/money';

const { classMoves, home, leads } = contract;
const till = await startTill();
const { admin, desk1, desk2, finance, teacher, campus1, buy, dayOf, goToDay } = till;

const debtor = await buy({ ...usualOrder, practicalAmount: 500 });
await buy({ lessonNumber: 2, practicalAmount: 300 }, 1, { teacherId: null });
await (await buy({ lessonNumber: 24, practicalAmount: 3600 }, 0, { teacherId: null })).refund();
const { id: classId } = await till.addClass();
await desk1.call(classMoves.change, {
  studentId: debtor.studentId,
  oldClassId: debtor.art.id,
  classId,
});
await desk1.call(leads.add, { name: '钟小满', phone: '13544440001', nextFollowDate: dayOf(2) });
goToDay(2, 8);

test('each role is shown its own work, and nothing that it may not open', async () => {
  expect(await desk1.call(home.work, {})).toMatchObject({
    lessonCount: 3,
    uncalledRolls: null,
    followUps: 1,
    arrears: { count: 1, amount: 1020 },
    renewals: 1,
    refundsToApprove: null,
    openDays: 1,
  });
  expect(await teacher.call(home.work, {})).toMatchObject({
    lessons: [{ clazzId: debtor.art.id }],
    uncalledRolls: 1,
    arrears: null,
    followUps: null,
  });
  expect(await finance.call(home.work, {})).toMatchObject({ lessons: null, refundsToApprove: 1 });
  expect(await desk2.call(home.work, { schoolId: campus1 })).toMatchObject({
    lessonCount: 0,
    arrears: { count: 0 },
    openDays: 0,
  });
});

test('the charts cover six months, and a change of class is neither income nor an enrolment', async () => {
  const { income, enrolments, funnel, campuses } = await admin.call(home.trends, {});
  expect(income!.map(({ netAmount }) => netAmount)).toEqual([0, 0, 0, 0, 0, 4400]);
  expect([enrolments![0], enrolments![5]]).toEqual([
    { month: '2026-04', count: 0 },
    { month: '2026-09', count: 3 },
  ]);
  expect(funnel).toMatchObject({ leads: 1, paid: 0 });
  expect(campuses).toMatchObject([
    { students: 3, netAmount: 4400, usedAmount: 150, closingAmount: 4250 },
    { students: 0 },
    { students: 0 },
  ]);
  expect(await teacher.call(home.trends, {})).toEqual({
    income: null,
    enrolments: null,
    funnel: null,
    campuses: null,
  });
  expect(await desk1.call(home.trends, {})).toMatchObject({ income: null, campuses: null });
});
