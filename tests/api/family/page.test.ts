import { expect, test } from 'vitest';
import { FAMILY_LINK_CLOSED } from '@shared/platform';
import { contract } from '@shared/boot';
import { examsIn } from '../../support/scenes/exams';
import { parentOf } from '../../support/scenes/family-page';
import { cash, startShop } from '../../support/scenes/shop';

const { familyHome, familyLinks, familyRecords } = contract;
const shop = await startShop();
const { url, admin, desk1, openClass, goToDay } = shop;

test('the lessons to come, and each one taken, with what it used after corrections', async () => {
  const art = await openClass();
  const studentId = await art.join({ practicalAmount: 1500 });
  const parent = await parentOf(shop, { id: studentId });
  await art.call(1);
  await art.call(2);
  await art.call(2, { [studentId]: 'leave' });
  await art.askLeave(studentId, 5, '只给老师看的备注');
  goToDay(3, 8.75);
  await desk1.call(contract.checkIn.add, { id: art.lesson(3), studentId });

  const [child] = (await parent.call(familyHome.home)).children;
  expect(child).toMatchObject({
    charges: [{ residueLessonNumber: 10, residueAmount: 1200, arrearsAmount: 300 }],
    arrearsAmount: 300,
    lastPassage: { arriveTime: '2026-09-07 08:45:00' },
  });
  expect(await parent.call(familyRecords.history, { studentId })).toMatchObject([
    {
      id: art.lesson(3),
      mark: 'present',
      uses: [{ lessonNumber: 1 }],
      arriveTime: '2026-09-07 08:45:00',
    },
    { id: art.lesson(2), mark: 'leave', uses: [] },
    { id: art.lesson(1), mark: 'present', uses: [{ lessonNumber: 1 }] },
  ]);
  goToDay(3, 11);
  const { lessons } = await parent.call(familyHome.lessons, { studentId });
  expect(lessons.map(({ id, mark }) => [id, mark])).toEqual([
    [art.lesson(4), null],
    [art.lesson(5), 'leave'],
    [art.lesson(6), null],
  ]);
});

test('a suspension says why lessons are missing, without its reason, until it is over', async () => {
  const art = await openClass();
  const studentId = await art.join();
  const days = { firstDay: shop.dayOf(2), lastDay: shop.dayOf(3) };
  await desk1.call(contract.suspensions.add, {
    ...days,
    studentId,
    classId: art.id,
    reason: '欠费',
  });
  const parent = await parentOf(shop, { id: studentId });
  const shown = async () => (await parent.call(familyHome.home)).children[0]!.suspensions;
  expect(await shown()).toEqual([{ ...days, className: art.className }]);
  goToDay(4);
  expect(await shown()).toEqual([]);
});

test('the calendar has the lessons without those on leave, keeps names as text, and closes with the link', async () => {
  const art = await openClass({ className: '美术;甲,班' }, { lessons: 2 });
  const studentId = await art.join();
  await art.askLeave(studentId, 2);
  const parent = await parentOf(shop, { id: studentId });
  const { calendarPath } = await parent.call(familyHome.lessons, { studentId });
  const feed = async (path = calendarPath) => (await fetch(url + path)).text();

  expect(calendarPath).not.toContain(parent.secret);
  expect((await feed()).match(/^DT(START|END):\w+/gm)).toEqual([
    'DTSTART:20260905T010000Z',
    'DTEND:20260905T023000Z',
  ]);
  expect(await feed()).toContain(String.raw`美术\;甲\,班`);
  expect(await feed(calendarPath.replace('/lessons', 'x/lessons'))).toContain(FAMILY_LINK_CLOSED);
  const [{ guardianId } = { guardianId: '' }] = await desk1.call(familyLinks.ofStudent, {
    studentId,
  });
  await desk1.call(familyLinks.revoke, { studentId, guardianId });
  expect(await feed()).toContain(FAMILY_LINK_CLOSED);
});

test("sisters' orders and shared pack, and what is left of them to a family that has parted", async () => {
  const art = await openClass();
  const [elder, younger] = await shop.addSisters();
  const pack = await shop.addPack({ isShared: true });
  const lines = [{ productId: pack.id }, { clazzId: art.id, lessonNumber: 2, studentId: younger }];
  await shop.order(elder, lines, { payments: cash(5000), remark: '内部备注' });
  const parent = await parentOf(shop, { id: younger });

  expect((await parent.call(familyHome.home)).children[1]).toMatchObject({
    sharedPacks: [{ className: pack.name, residueLessonNumber: 52 }],
  });
  const together = await parent.call(familyRecords.orders, { studentId: younger });
  expect(together.orders).toMatchObject([
    { charges: [{}, {}], receipts: [{ amount: 5000, methods: ['现金'] }] },
  ]);
  expect(JSON.stringify(together)).not.toContain('内部备注');

  await admin.call(contract.families.leave, { studentId: younger });
  expect((await parent.call(familyHome.home)).children).toMatchObject([
    { studentId: younger, sharedPacks: [] },
  ]);
  expect((await parent.call(familyRecords.orders, { studentId: younger })).orders).toMatchObject([
    { charges: [{ receivableAmount: 300 }], receipts: [] },
  ]);
});

test('an exam shows its ticket, and its result and certificate only while it is published', async () => {
  const { exam, sitters } = await examsIn(shop).sitExam([[95.5, 60]]);
  const seenBy = async ({ studentId }: { studentId: string }) =>
    (await (await parentOf(shop, { id: studentId })).call(familyRecords.exams, { studentId }))[0]!;
  const [winner, other] = [sitters[0]!, sitters[1]!];
  expect(await seenBy(winner)).toMatchObject({
    candidateNumber: winner.examinationNumber,
    result: null,
  });
  expect(JSON.stringify(await seenBy(winner))).not.toContain('95.5');

  const id = exam.examinationId;
  await admin.call(contract.exams.publish, { id });
  const [ranked] = (await admin.call(contract.examResults.ranking, exam)).records;
  expect((await seenBy(winner)).result).toMatchObject({
    total: 95.5,
    extraScore: ranked!.extraScore,
    fullMark: 100,
    awardName: '一等奖',
    certificateNumber: ranked!.certificateNumber,
  });
  expect((await seenBy(other)).result).toMatchObject({
    total: 60,
    awardName: null,
    certificateNumber: null,
  });
  await admin.call(contract.exams.withdraw, { id, reason: '复核' });
  expect((await seenBy(winner)).result).toBeNull();
});

test('a paused pack says so, to a sister too, until the pause is over', async () => {
  const [studentId] = await shop.addSisters();
  shop.goToDate('2026-09-05');
  const pack = await shop.sell(await shop.addPack({ isShared: true, validDays: 90 }), {
    studentId,
  });
  const pause = { from: '2026-09-07', to: '2026-09-20' };
  await admin.call(contract.entitlements.pause, {
    ...pack.of(),
    firstDay: pause.from,
    lastDay: pause.to,
  });
  const parent = await parentOf(shop, { id: studentId });
  expect((await parent.call(familyHome.home)).children).toMatchObject([
    { charges: [{ pause }] },
    { sharedPacks: [{ pause }] },
  ]);
  shop.goToDate('2026-09-21');
  expect((await parent.call(familyHome.home)).children[0]!.charges).toMatchObject([
    { pause: null },
  ]);
});

test('a class that the child has moved out of is not offered for renewal', async () => {
  const art = await openClass();
  const studentId = await art.join();
  const parent = await parentOf(shop, { id: studentId });
  const next = await openClass();
  await desk1.call(contract.classMoves.change, { studentId, oldClassId: art.id, classId: next.id });
  expect(await parent.call(contract.familyChoices.renewalChoices, { studentId })).toMatchObject([
    { name: next.className },
  ]);
  expect((await parent.call(familyRecords.orders, { studentId })).orders).toMatchObject([
    { charges: [{ status: 'open' }] },
    { charges: [{ status: 'transferred' }] },
  ]);
});

test("a sister's pack that is only for another campus is neither shown nor offered for renewal", async () => {
  const [studentId, there] = [
    (await shop.addStudent()).id,
    (await shop.addStudent({}, shop.desk2)).id,
  ];
  await admin.call(contract.families.join, { studentId, siblingId: there });
  const pack = await shop.addPack({ isShared: true, schoolIds: [shop.campus2] });
  await shop.order(there, [{ productId: pack.id }], { payments: cash(pack.price) }, shop.desk2);
  const parent = await parentOf({ url, admin: desk1 }, { id: studentId });
  expect((await parent.call(familyHome.home)).children).toMatchObject([{ sharedPacks: [] }]);
  expect(await parent.call(contract.familyChoices.renewalChoices, { studentId })).toEqual([]);
});
