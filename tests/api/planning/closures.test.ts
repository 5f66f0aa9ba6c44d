import { beforeEach, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { bindPlainly, startWechat } from '../../support/outside/wechat';
import { parentOf } from '../../support/scenes/family-page';
import { saturdays } from '../../support/scenes/scheduling';
import { startShop } from '../../support/scenes/shop';

const { bookings, closures, enrolments, familyHome, holidays, leave, oneToOne, scheduling, terms } =
  contract;
const shop = await startShop();
const { url, db, outbox, clock, admin, desk1, campus1, campus2, userIds } = shop;
const planner = await shop.as('jiaowu1');
const wechat = await startWechat(() => clock.now);
await wechat.switchOn(admin, url, {
  timeChangeTemplate: 'timeChange',
  timeChangeFields: 'thing1,thing2,time3,thing4',
});
const piano = await admin.call(contract.courses.add, {
  title: '钢琴',
  lessonPrice: 260,
  lessonCount: 20,
  isOneToOne: 1,
});
beforeEach(() => void (wechat.delivered.length = 0));

const CONSENTING = { consentGuardian: '家长' };

async function termFrom(startDate: string, fields = {}, goCourseWeekTime = '6') {
  const term = await shop.addClass({ lessonCount: 3, ...fields });
  await admin.call(terms.generate, { ...saturdays, classId: term.id, startDate, goCourseWeekTime });
  const days = async () =>
    (await admin.call(scheduling.scheduled, { classId: term.id })).records.map(
      ({ startDate: day }) => day.slice(5),
    );
  async function join(details: object = CONSENTING) {
    const child = await shop.addStudent(details);
    await desk1.call(enrolments.signUp, { studentId: child.id, classId: term.id });
    return child;
  }
  const ids = (await admin.call(scheduling.scheduled, { classId: term.id })).records.map(
    ({ id }) => id,
  );
  return { ...term, days, join, ids };
}

async function pianist(startDate: string, lessonNumber: number) {
  const { id: studentId } = await shop.addStudent(CONSENTING);
  await shop.sell(await shop.addPack({ courseIds: [piano.id] }), { studentId });
  const slot = {
    teacherId: userIds.get('teacher1')!,
    startDate,
    beginTime: '14:00',
    endTime: '15:00',
  };
  await desk1.call(oneToOne.add, { studentId, courseId: piano.id, ...slot, lessonNumber });
  const days = async () =>
    (await admin.call(bookings.list, { studentId, scope: 'coming' })).records.map(
      ({ startDate: day }) => day.slice(5),
    );
  return { studentId, days };
}

const typhoon = { schoolIds: [campus1], reason: '台风', way: 'postpone' as const };

const callsOf = async ([closure]: { id: string }[]) =>
  desk1.call(closures.calls, { id: closure!.id });
const onPageOf = async (child: { id: string }) =>
  (await (await parentOf(shop, child)).call(familyHome.home)).children[0]!.closures;

test('closing postpones every lesson, tells the families before eight, and happens once', async () => {
  const [art, far] = [
    await termFrom('2026-09-05'),
    await termFrom('2026-09-05', { schoolId: campus2 }),
  ];
  const [bound, unbound] = [await art.join(), await art.join()];
  await bindPlainly(db, bound.id, 'parent');
  const pupil = await pianist('2026-09-05', 2);
  const asked = { ...typhoon, schoolIds: [campus1, campus2], startDate: '2026-09-05' };

  expect((await admin.consequences(closures.add, asked)).map(({ title }) => title)).toEqual([
    '校历上这些日子改为放假',
    '1 名学员的家长会马上收到微信通知',
    '2 名学员的家长要打电话通知',
    '3 节课顺延到期末',
    '请留意',
  ]);
  expect(await art.days()).toEqual(['09-05', '09-12', '09-19']);

  const answers = await Promise.all([
    admin.send(closures.add, asked),
    planner.send(closures.add, { ...asked, schoolIds: [campus1] }),
  ]);
  expect(answers[0].body?.success).toBe(true);
  // 26 September and 3 October are holidays, and 10 October a working day.
  for (const term of [art, far]) expect(await term.days()).toEqual(['09-12', '09-19', '10-17']);
  expect(await pupil.days()).toEqual(['09-12', '09-19']);
  expect(
    (await planner.refusal(closures.add, { ...asked, schoolIds: [campus1] })).message,
  ).toContain('已经停课');
  expect((await planner.call(holidays.year, { year: 2026 })).days).toContainEqual({
    day: '2026-09-05',
    kind: 'holiday',
    name: '台风',
    isOwn: true,
  });

  await outbox.flush();
  expect(wechat.delivered.map(({ data }) => data['thing4']!.value)).toEqual([
    '台风停课，改期请看课表',
  ]);
  expect(await db.selectFrom('news').selectAll().execute()).toEqual([]);
  const text = `因台风停课，${art.className}原定 9月5日 09:00-10:30 的课改到 10月17日 09:00-10:30`;
  expect(await onPageOf(unbound)).toEqual([text]);

  const { records } = await desk1.call(closures.list, {});
  expect(records).toMatchObject([{ lessonCount: 2, toCallCount: 2 }]);
  const calls = await desk1.call(closures.calls, { id: records[0]!.id });
  const call = calls.find(({ name }) => name === unbound.name)!;
  expect(call).toMatchObject({ text, phones: [unbound.phone] });
  await desk1.call(closures.markCalled, { id: call.id, isCalled: true });
  expect((await planner.call(closures.list, {})).records).toMatchObject([{ toCallCount: 1 }]);
});

test('a class that meets twice a week makes up on its next days, and a lesson that is over stays', async () => {
  const twice = await termFrom('2026-11-03', { lessonCount: 6 }, '2,4');
  await planner.call(closures.add, {
    ...typhoon,
    startDate: '2026-11-03',
    startTime: '12:00',
    endDate: '2026-11-05',
  });
  expect(await twice.days()).toEqual(['11-03', '11-10', '11-12', '11-17', '11-19', '11-24']);
  expect((await planner.call(holidays.lessons, {})).total).toBe(0);
});

test('lessons moved to one day show their clashes there, and that day must be open', async () => {
  const teacherId = userIds.get('teacher2');
  const [moved, host] = [
    await termFrom('2026-12-05', { teacherId }),
    await termFrom('2026-12-06', { teacherId }, '7'),
  ];
  const asked = {
    ...typhoon,
    way: 'move',
    startDate: '2026-12-05',
    makeUpDate: '2026-12-06',
  } as const;
  const [, clashes] = await planner.consequences(closures.add, asked);
  expect(clashes!.affected).toMatchObject([
    { text: `${moved.className} 2026-12-06 09:00：与${host.className}教师冲突` },
  ]);
  expect(await planner.refusal(closures.add, { ...asked, makeUpDate: '2027-01-01' })).toMatchObject(
    { field: 'makeUpDate' },
  );
  await planner.call(closures.add, { ...asked, makeUpDate: '2026-12-07' });
  expect(await moved.days()).toEqual(['12-07', '12-12', '12-19']);
});

test("cancelling uses up nothing, and tells even of a child's only lesson", async () => {
  const art = await termFrom('2027-03-06');
  const pupil = await pianist('2027-03-06', 1);
  await bindPlainly(db, pupil.studentId, 'pianist');
  const [booked] = (await admin.call(bookings.list, { studentId: pupil.studentId })).records;
  await planner.call(closures.add, { ...typhoon, way: 'cancel', startDate: '2027-03-06' });
  expect(await art.days()).toEqual(['03-13', '03-20']);
  expect((await admin.call(scheduling.unscheduled, { classId: art.id })).total).toBe(1);
  expect(await pupil.days()).toEqual([]);
  expect((await admin.refusal(contract.classes.get, { id: booked!.clazzId })).message).toContain(
    '不存在',
  );
  expect(await db.selectFrom('lessonUse').selectAll().execute()).toEqual([]);
  await outbox.flush();
  expect(wechat.delivered.map(({ data }) => data['thing4']!.value)).toEqual(['台风停课，不扣课时']);
});

test('the desk rings those who have not consented, and those whom WeChat is slow to reach', async () => {
  const art = await termFrom('2027-04-10');
  const [unsigned, waiting] = [await art.join({}), await art.join()];
  for (const { id } of [unsigned, waiting]) await bindPlainly(db, id, id);
  const BUSY = -1;
  wechat.mishaps.push(BUSY);
  const closed = await planner.call(closures.add, { ...typhoon, startDate: '2027-04-10' });
  await outbox.flush();
  expect(wechat.delivered).toEqual([]);
  expect(await callsOf(closed)).toMatchObject([
    { name: unsigned.name, whyUnsent: '还没有登记监护人的同意' },
    { name: waiting.name, whyUnsent: '微信通知没有发成' },
  ]);
});

test.each([
  ['postpone', '2027-05-15', '2027-05-16', '改到 2027-05-22 09:00'],
  ['cancel', '2027-06-12', '2027-06-13', '取消，请另约时间'],
] as const)(
  'to %s tells what becomes of a trial and of a make-up',
  async (way, day, next, fate) => {
    const [art, host] = [await termFrom(day), await termFrom(next, {}, '7')];
    const child = await art.join();
    const place = { studentId: child.id, classId: art.id };
    await desk1.call(leave.add, { studentId: child.id, lessonId: art.ids[0]!, leaveDate: day });
    const [absence] = await desk1.call(leave.ofStudent, place);
    await desk1.call(leave.bookMakeUp, { id: absence!.id, lessonId: host.ids[0]! });
    const lead = await desk1.call(contract.leads.add, {
      name: way,
      phone: `1360000${day.slice(5).replace('-', '')}`,
    });
    await desk1.call(contract.trials.book, { leadId: lead.id, lessonId: art.ids[0]! });

    const calls = await callsOf(
      await planner.call(closures.add, { ...typhoon, way, startDate: day }),
    );
    const makeUp = `因台风停课，${day} 请假的课不用补了，原约 ${next} 09:00 在${host.className}的补课取消`;
    expect(calls.map(({ text }) => text)).toEqual(
      expect.arrayContaining([
        makeUp,
        `因台风停课，${art.className}原定 ${day} 09:00 的试听${fate}`,
      ]),
    );
    expect(await onPageOf(child)).toContain(makeUp);

    const later = await planner.call(closures.add, { ...typhoon, startDate: next });
    expect(await callsOf(later)).toEqual([]);
  },
);

test('a notice shows on a public holiday too, and says when its times have changed again', async () => {
  const art = await termFrom('2027-09-18');
  const child = await art.join();
  const to = (startDate: string) =>
    planner.call(contract.board.move, { id: art.ids[2]!, startDate, beginTime: '09:00' });
  await to('2027-10-02');
  await planner.call(closures.add, {
    ...typhoon,
    way: 'move',
    startDate: '2027-10-02',
    makeUpDate: '2027-10-17',
  });
  const text = `因台风停课，${art.className}原定 10月2日 09:00-10:30 的课改到 10月17日 09:00-10:30`;
  await planner.call(scheduling.setTeacher, {
    id: art.ids[2]!,
    teacherId: userIds.get('teacher2')!,
  });
  expect(await onPageOf(child)).toEqual([text]);
  for (const day of ['2027-10-23', '2027-10-24']) await to(day);
  expect(await onPageOf(child)).toEqual([`${text}（之后又调过课，请以课表为准）`]);
});

test('no lesson moves onto its own class or into the past, and one that has begun is pointed out', async () => {
  const [daily, weekly] = [await termFrom('2027-11-06', {}, '6,7'), await termFrom('2027-11-06')];
  const moving = {
    ...typhoon,
    way: 'move',
    startDate: '2027-11-06',
    makeUpDate: '2027-11-07',
  } as const;
  await db.updateTable('session').set({ expireTime: '2099-01-01 00:00:00' }).execute();
  shop.goToDate('2027-11-06');
  const [, begun] = await planner.consequences(closures.add, moving);
  expect(begun!.title).toBe('2 节课已经过了上课时间，还没有点名，也会停掉');
  await planner.call(closures.add, moving);
  expect(await daily.days()).toEqual(['11-07', '11-13', '11-20']);
  expect(await weekly.days()).toEqual(['11-07', '11-13', '11-20']);

  shop.goToDate('2027-11-19');
  await planner.call(closures.add, {
    ...moving,
    startDate: '2027-11-20',
    makeUpDate: '2027-11-19',
  });
  expect(await weekly.days()).toEqual(['11-07', '11-13', '11-27']);
});
