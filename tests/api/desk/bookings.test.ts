import { expect, onTestFinished, test } from 'vitest';
import { daysBetween, RuleVariable } from '@shared/platform';
import { CellIndex } from '@shared/teaching';
import { contract } from '@shared/boot';
import { expectReconciled } from '../../support/scenes/finance';
import { cash, startShop } from '../../support/scenes/shop';
import { expectTalliesRight } from '../../support/scenes/tallies';

const { bookings, calendars, entitlements, leave, rollCalls, studentCare, suspensions } = contract;
const shop = await startShop();
const { admin, desk1, desk2, manager, academic, teacher, db } = shop;
const { openClass, addPack, addCard, sell, place, goToDay, dayOf } = shop;

type Opened = Awaited<ReturnType<typeof openClass>>;
const asking = (target: Opened, studentId: string, ...numbers: number[]) => ({
  studentId,
  classId: target.id,
  lessonIds: numbers.map(target.lesson),
});
const book = (...asked: Parameters<typeof asking>) => desk1.call(bookings.add, asking(...asked));
const whyNot = async (...asked: Parameters<typeof asking>) =>
  (await desk1.refusal(bookings.add, asking(...asked))).message;
const holder = async (fields = {}) => sell(await addPack(fields));
const listed = async (studentId: string) =>
  (await admin.call(bookings.list, { studentId, scope: 'coming' })).records;
const daysOf = async (studentId: string) => (await listed(studentId)).map((one) => one.startDate);
const said = (list: { title: string; affected: { text: string }[] }[]) =>
  list
    .map(({ title, affected }) => [title, ...affected.map(({ text }) => text)].join(' '))
    .join('\n');

test('a booked lesson is on the roll, the calendar and the grid, and the pack pays for it', async () => {
  const art = await openClass({ unitsPerLesson: 1.5 });
  const { studentId, charge, chargeId } = await holder();
  await book(art, studentId, 2, 4);
  expect(await whyNot(art, studentId, 2)).toContain('已在名单里');
  expect((await desk1.call(contract.classes.get, { id: art.id })).studentNumber).toBe(0);
  expect(await desk1.call(bookings.balances, { studentId })).toMatchObject([
    { residueLessonNumber: 52, bookedNumber: 3 },
  ]);
  expect(
    (await desk1.call(calendars.ofStudent, { studentId })).map(({ number }) => number),
  ).toEqual([2, 4]);
  expect((await teacher.call(rollCalls.get, { id: art.lesson(1) })).entries).toEqual([]);
  expect((await teacher.call(rollCalls.get, { id: art.lesson(2) })).entries).toMatchObject([
    { studentId, isBooked: true, draws: [{ id: chargeId, lessonNumber: 1.5 }] },
  ]);

  goToDay(2);
  const preview = await manager.call(entitlements.previewCarry, { chargeId });
  expect(preview.whyBlocked).toContain(`${dayOf(2)} 的课还没有点名`);
  await art.call(2);
  expect((await charge()).residueLessonNumber).toBe(50.5);
  const { notEnrolled, present, notTaken } = CellIndex;
  expect((await art.cellsOf(studentId)).slice(0, 4)).toEqual([
    notEnrolled,
    present,
    notEnrolled,
    notTaken,
  ]);

  const [held] = (await desk1.call(bookings.list, { studentId, scope: 'marked' })).records;
  expect((await desk1.refusal(bookings.cancel, { id: held!.id })).message).toContain('已经点名');
  await desk1.call(bookings.cancel, { id: (await listed(studentId))[0]!.id });
  expect((await teacher.call(rollCalls.get, { id: art.lesson(4) })).entries).toEqual([]);
  expect(await whyNot(art, studentId, 1)).toContain('已经过去了');
});

test('what pays counts the family’s other bookings, and what cannot pay says why', async () => {
  const art = await openClass();
  const [elder, younger] = await shop.addSisters();
  await sell(await addPack({ units: 3, giftUnits: 0, isShared: true }), { studentId: elder });
  await book(art, elder, 5, 6);
  const choices = await desk1.call(bookings.choices, {
    studentId: younger,
    classId: art.id,
    lessonIds: art.lesson(2),
  });
  expect(choices.slice(0, 2).map(({ payment }) => payment.draws.length)).toEqual([0, 1]);
  expect(await whyNot(art, younger, 1, 2)).toContain('剩余的课时不够');
  expect(await listed(younger)).toEqual([]);

  const card = await sell(await addCard({ validDays: 30, weeklyCap: 1 }));
  await desk1.call(entitlements.pause, card.of({ firstDay: dayOf(2), lastDay: dayOf(2) }));
  expect(await whyNot(art, card.studentId, 2)).toContain('暂停中');
  expect(await whyNot(art, card.studentId, 3, 4)).toContain('每周限 1 次');
  const short = await sell(await addCard({ validDays: 2 }));
  expect(await whyNot(art, short.studentId, 6)).toContain('到期');
  const { id: penniless } = await shop.addStudent();
  expect(await whyNot(art, penniless, 1)).toContain('没有可用的');
});

test('members, bookings, trials and leave share one count of places, and a race has one winner', async () => {
  const art = await openClass({ capacity: 3 });
  const member = await art.join();
  const lead = await desk1.call(contract.leads.add, { name: '试听生', phone: '13700009001' });
  await desk1.call(contract.trials.book, { leadId: lead.id, lessonId: art.lesson(2) });
  const rivals = [(await holder()).studentId, (await holder()).studentId];
  const answers = await Promise.all(
    [desk1, manager].map((desk, at) => desk.send(bookings.add, asking(art, rivals[at]!, 2))),
  );
  expect(answers.filter(({ body }) => body!.success)).toHaveLength(1);
  const loser = rivals[answers.findIndex(({ body }) => !body!.success)]!;
  expect(await whyNot(art, loser, 2)).toContain('已满');

  const joining = { classId: art.id, studentIds: loser };
  expect(said(await desk1.consequences(contract.enrolments.signUpWithoutSeat, joining))).toContain(
    `${dayOf(2)} 09:00：4 人，满班 3 人`,
  );
  const away = await art.askLeave(member, 2);
  await book(art, loser, 2);
  expect(said(await desk1.consequences(leave.cancel, { id: away.id }))).toContain(
    '4 人，满班 3 人',
  );
});

test('a child’s clashes are shown when booking, and to whoever moves a lesson onto a booking', async () => {
  const [art, go, late] = [
    await openClass(),
    await openClass(),
    await openClass({}, { beginTime: '15:00' }),
  ];
  const { studentId } = await holder();
  await book(art, studentId, 2);
  const choices = await desk1.call(bookings.choices, { studentId, classId: go.id });
  expect(choices.map(({ clashes }) => clashes.length)).toEqual([0, 1, 0, 0, 0, 0]);
  expect(said(await desk1.consequences(bookings.add, asking(go, studentId, 2)))).toContain(
    art.className,
  );

  await book(late, studentId, 2);
  const moved = { id: late.lesson(2), startHour: 9, startMinute: 0 };
  const { clashes } = await academic.call(contract.scheduling.setTime, moved);
  expect(clashes.find(({ other }) => other.clazzId === art.id)!.kinds).toContain('student');
});

test('bookings keep their days when a class is postponed, and go when their lesson does', async () => {
  const art = await openClass({}, { lessons: 0 });
  const weeks = ['2026-10-17', '2026-10-24', '2026-10-31'];
  const ids: string[] = [];
  for (const [at, day] of weeks.entries()) ids.push(await shop.addLesson(art, at + 1, day));
  const [keeps, shifts] = [await holder(), await holder({ validDays: 52 })];
  await desk1.call(bookings.add, {
    studentId: keeps.studentId,
    classId: art.id,
    lessonIds: [ids[2]!],
  });
  await desk1.call(bookings.add, {
    studentId: shifts.studentId,
    classId: art.id,
    lessonIds: ids.slice(0, 2),
  });

  const told = said(await academic.consequences(contract.terms.postpone, { classId: art.id }));
  expect(told).toContain('1 名学员约的课改了时间');
  expect(told).toContain('2026-10-17 09:00 改到 2026-10-31 09:00');
  expect(told).toContain('到期');
  await academic.call(contract.terms.postpone, { classId: art.id });
  expect(await daysOf(keeps.studentId)).toEqual([weeks[2]]);
  expect(await daysOf(shifts.studentId)).toEqual(weeks.slice(1));

  const unscheduled = { id: ids[1]! };
  expect(said(await academic.consequences(contract.scheduling.cancel, unscheduled))).toContain(
    '2 名学员约的课随课节取消',
  );
  await academic.call(contract.scheduling.cancel, unscheduled);
  expect(await daysOf(shifts.studentId)).toEqual([weeks[1]]);
});

test('joining the class, archiving and merging leave no booking that should not be there', async () => {
  const art = await openClass();
  const [joiner, leaver, kept, twin] = [
    await holder(),
    await holder(),
    await holder(),
    await holder(),
  ];
  for (const { studentId } of [joiner, leaver, kept, twin]) await book(art, studentId, 3);
  await book(art, twin.studentId, 4);

  const joining = { classId: art.id, studentIds: joiner.studentId };
  expect(said(await desk1.consequences(contract.enrolments.signUpWithoutSeat, joining))).toContain(
    '并入班级',
  );
  await place(art, joiner.studentId);
  expect(await listed(joiner.studentId)).toEqual([]);
  expect(await whyNot(art, joiner.studentId, 3)).toContain('已在这个班级');

  const archiving = { id: leaver.studentId };
  expect(said(await manager.consequences(studentCare.archive, archiving))).toContain(
    '已约好的课会被取消',
  );
  await manager.call(studentCare.archive, archiving);
  expect(await whyNot(art, leaver.studentId, 3)).toContain('归档');

  const pair = { keptId: kept.studentId, duplicateId: twin.studentId };
  expect((await admin.call(studentCare.previewMerge, pair)).conflicts.join()).toContain(
    '多余的约课',
  );
  await admin.call(studentCare.merge, pair);
  expect(await daysOf(kept.studentId)).toEqual([dayOf(3), dayOf(4)]);
  expect((await teacher.call(rollCalls.get, { id: art.lesson(3) })).entries).toHaveLength(2);
});

test('a campus sees a child who is booked there, for as long as the booking lasts', async () => {
  const away = await openClass({ schoolId: shop.campus2, teacherId: null });
  const { studentId } = await holder();
  const isSeen = async () =>
    (await desk2.send(contract.students.get, { id: studentId })).body!.success;
  expect(await isSeen()).toBe(false);
  const { ids } = await admin.call(bookings.add, asking(away, studentId, 2));
  expect(await isSeen()).toBe(true);
  expect((await manager.refusal(studentCare.archive, { id: studentId })).message).toContain(
    '其他校区',
  );
  await desk2.call(bookings.cancel, { id: ids[0]! });
  expect(await isSeen()).toBe(false);
});

test('a teacher who sees only her own students can call a roll that has a booked child', async () => {
  const [art, others] = [await openClass(), await openClass({ teacherId: null })];
  const [booked, stranger] = [await holder(), await holder()];
  await book(art, booked.studentId, 1);
  await book(others, stranger.studentId, 1);
  const rule = await admin.call(contract.dataRules.add, {
    permissionId: 'menu:students',
    ruleName: '自己的学员',
    ruleColumn: 'teacherId',
    ruleConditions: '=',
    ruleValue: RuleVariable.user,
  });
  const role = (await admin.call(contract.roles.all)).find(
    ({ roleCode }) => roleCode === 'teacher',
  );
  await admin.call(contract.roles.saveGrants, { roleId: role!.id, ruleIds: rule.id });
  onTestFinished(async () => {
    await db.deleteFrom('roleDataRule').execute();
  });

  goToDay(2);
  await teacher.call(rollCalls.save, { id: art.lesson(1) });
  expect((await booked.charge()).pastLessonNumber).toBe(1);
  expect((await teacher.call(contract.attendance.list, { classId: others.id })).total).toBe(0);
});

test('a walk-in pays for one lesson and takes no place, and keeps the money on a change of mind', async () => {
  const art = await openClass({ capacity: 1 });
  const [{ id: studentId }, { id: second }] = [await shop.addStudent(), await shop.addStudent()];
  const lines = [{ clazzId: art.id, lessonId: art.lesson(2) }];
  const sold = await shop.order(studentId, lines, { payments: cash(art.lessonPrice) });
  expect(sold).toMatchObject({ arrearsAmount: 0, charges: [{ lessonNumber: 1, classId: art.id }] });
  expect((await desk1.call(contract.classes.get, { id: art.id })).studentNumber).toBe(0);
  const full = await desk1.refusal(contract.checkout.add, { studentId: second, lines });
  expect([full.field, full.message]).toEqual(['lines.0.lessonId', expect.stringContaining('已满')]);

  const [{ id }] = (await listed(studentId)) as [Awaited<ReturnType<typeof listed>>[0]];
  expect(said(await desk1.consequences(bookings.cancel, { id }))).toContain('不会自动退还');
  await desk1.call(bookings.cancel, { id });
  expect(await whyNot(art, studentId, 3, 4)).toContain('剩余的课时不够');
  await book(art, studentId, 3);
  await art.call(3);
  expect(await shop.usedBy(studentId)).toEqual([1]);
});

test('a roll says why nothing pays, and warns of a correction that leaves a lesson unpaid', async () => {
  const art = await openClass();
  const [card, pack] = [
    await sell(await addCard({ validDays: 1 })),
    await holder({ units: 1, giftUnits: 0 }),
  ];
  await place(art, card.studentId, pack.studentId);
  await art.call(3);
  const { entries, version } = await teacher.call(rollCalls.get, { id: art.lesson(3) });
  const entry = entries.find(({ studentId }) => studentId === card.studentId)!;
  expect(entry.whyUnpaid).toContain('到期');
  expect(entry.usingMarks).not.toContain('leave');
  const marks = [{ studentId: pack.studentId, mark: 'present' as const, units: 2 }];
  expect(
    said(await teacher.consequences(rollCalls.save, { id: art.lesson(3), version, marks })),
  ).toContain('未缴费');
});

test('a suspension offers to pause the card for its days, and to resume it on an early return', async () => {
  const art = await openClass();
  const { studentId, charge } = await sell(await addCard());
  await place(art, studentId);
  const { endDate } = await charge();
  const asked = { studentId, classId: art.id, firstDay: dayOf(3), reason: '骨折' };
  const [openEnded] = await desk1.consequences(suspensions.add, asked);
  expect(openEnded).toMatchObject({ title: expect.stringContaining('照常计算'), waysOut: [] });

  const dated = { ...asked, lastDay: dayOf(12) };
  const [{ waysOut }] = (await desk1.consequences(suspensions.add, dated)) as [
    typeof openEnded & {},
  ];
  const { id } = await desk1.call(suspensions.add, { ...dated, ...waysOut![0]!.input });
  const gained = async () => daysBetween(endDate!, (await charge()).endDate!);
  expect(await gained()).toBe(10);

  const back = { id, resumeDay: dayOf(7) };
  expect(said(await desk1.consequences(suspensions.resume, back))).toContain(`暂停到 ${dayOf(12)}`);
  await desk1.call(suspensions.resume, { ...back, movesPacks: true });
  expect(await gained()).toBe(4);
  await desk1.call(suspensions.withdraw, { id, movesPacks: true });
  expect(await gained()).toBe(0);
});

test('one child’s suspension does not pause the pack that her sister is using', async () => {
  const art = await openClass();
  const [studentId] = await shop.addSisters();
  const { charge } = await sell(await addPack({ isShared: true, validDays: 90 }), { studentId });
  await place(art, studentId);
  const { endDate } = await charge();
  const asked = {
    studentId,
    classId: art.id,
    firstDay: dayOf(3),
    lastDay: dayOf(5),
    reason: '骨折',
  };
  expect(said(await desk1.consequences(suspensions.add, asked))).toContain('全家共用');
  await desk1.call(suspensions.add, { ...asked, movesPacks: true });
  expect((await charge()).endDate).toBe(endDate);
});

test('the ledgers and the running totals still agree', async () => {
  await expectTalliesRight(db);
  await expectReconciled(admin, { from: '2026-09-01', to: '2026-09-30' });
});

test('taking from a pack names the bookings that it strands, unless another pack takes over', async () => {
  const art = await openClass();
  const { studentId, chargeId, of } = await holder({ validDays: 90 });
  await book(art, studentId, 2, 4);
  const strandedBy = async (...call: Parameters<typeof manager.consequences>) =>
    (await manager.consequences(...call))
      .filter(({ title }) => title.includes('约好的课'))
      .flatMap(({ affected }) => affected.map(({ text }) => /\d{4}-\d\d-\d\d/.exec(text)![0]));
  const [second, fourth] = await daysOf(studentId);

  expect(await strandedBy(contract.refunds.add, of())).toEqual([second, fourth]);
  expect(await strandedBy(entitlements.carry, of({ lessonNumber: 51 }))).toEqual([fourth]);
  expect(await strandedBy(entitlements.pause, of({ firstDay: second, lastDay: second }))).toEqual([
    second,
  ]);
  const lines = [{ productId: (await addPack()).id }];
  expect(
    await strandedBy(contract.checkout.add, { studentId, lines, carries: [{ chargeId }] }),
  ).toEqual([]);
});
