import { beforeEach, expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { bindPlainly, startWechat } from '../../support/outside/wechat';
import { parentOf } from '../../support/scenes/family-page';
import { saturdays } from '../../support/scenes/scheduling';
import { startShop } from '../../support/scenes/shop';

const { bookings, closures, enrolments, familyHome, holidays, oneToOne, scheduling, terms } =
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

async function termFrom(startDate: string, fields = {}, goCourseWeekTime = '6') {
  const term = await shop.addClass({ lessonCount: 3, ...fields });
  await admin.call(terms.generate, { ...saturdays, classId: term.id, startDate, goCourseWeekTime });
  const days = async () =>
    (await admin.call(scheduling.scheduled, { classId: term.id })).records.map(
      ({ startDate: day }) => day.slice(5),
    );
  async function join() {
    const child = await shop.addStudent();
    await desk1.call(enrolments.signUp, { studentId: child.id, classId: term.id });
    return child;
  }
  return { ...term, days, join };
}

async function pianist(startDate: string, lessonNumber: number) {
  const { studentId } = await shop.sell(await shop.addPack({ courseIds: [piano.id] }));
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
  const { children } = await (await parentOf(shop, unbound)).call(familyHome.home);
  expect(children[0]!.closures).toEqual([text]);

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
