import { expect, test } from 'vitest';
import { contract } from '@shared/boot';
import { saturdays, startSchedulingWorld } from '../../support/scenes/scheduling';

const { admin, planner, campus1, campus2, campus3, addClass, addTerm, lessonsOf } =
  await startSchedulingWorld();
const { audit, holidays, holidayNotices, home, scheduling, terms } = contract;

async function periodsOf(year: number) {
  const { periods } = await planner.call(holidayNotices.get, { year });
  return periods.map(({ name, startDate, endDate, workingDays }) =>
    [name, startDate, endDate, ...workingDays].join(' ').replaceAll(`${year}-`, ''),
  );
}

const listed = async (by = admin) =>
  (await by.call(holidays.lessons, { pageSize: 100 })).records.map(
    ({ startDate, reason }) => `${startDate} ${reason}`,
  );

const springFestival = {
  name: '春节',
  startDate: '2028-01-25',
  endDate: '2028-02-01',
  workingDays: '2028-01-22、2028.2.5',
};

test('2027 follows its notice', async () => {
  expect(await periodsOf(2027)).toEqual([
    '元旦 01-01 01-03',
    '春节 02-05 02-13 01-31 02-14',
    '清明 04-03 04-05',
    '劳动节 05-01 05-05 05-08',
    '端午 06-09 06-09',
    '中秋 09-15 09-15',
    '国庆节 10-01 10-07 09-26 10-09',
  ]);
  const pattern = { ...saturdays, classId: (await addClass()).id, startDate: '2026-12-19' };
  expect(await planner.call(terms.preview, pattern)).toMatchObject({
    skipped: [
      { day: '2027-01-02', reason: '元旦放假' },
      { day: '2027-02-06', reason: '春节放假' },
      { day: '2027-02-13', reason: '春节放假' },
    ],
    warnings: [],
  });
});

test('a year with no notice skips its statutory days, and says that the swaps are unknown', async () => {
  expect(await periodsOf(2030)).toEqual([
    '元旦 01-01 01-01',
    '春节 02-02 02-05',
    '清明 04-05 04-05',
    '劳动节 05-01 05-02',
    '端午 06-05 06-05',
    '中秋 09-12 09-12',
    '国庆节 10-01 10-03',
  ]);
  // Its 端午 comes before a second fifth month, and its 中秋 within the National Day.
  expect(await periodsOf(2028)).toEqual([
    '元旦 01-01 01-01',
    '春节 01-25 01-28',
    '清明 04-04 04-04',
    '劳动节 05-01 05-02',
    '端午 05-28 05-28',
    '国庆节 10-01 10-03',
  ]);
  const pattern = { ...saturdays, classId: (await addClass()).id, startDate: '2030-01-05' };
  expect(await planner.call(terms.preview, pattern)).toMatchObject({
    skipped: [{ day: '2030-02-02', reason: '春节放假' }],
    warnings: [expect.stringMatching(/2030 年.*调休的日子还不知道/)],
  });
});

test('head office sees what a notice affects, and enters, corrects and withdraws it for every campus', async () => {
  const from = { startDate: '2028-01-22' };
  const made = [];
  for (const schoolId of [campus1, campus2, campus3])
    made.push(await addTerm({ schoolId, lessonCount: 2 }, from));
  const opened = { startDate: '2028-01-29', dayKind: 'open', name: '寒假班' } as const;
  await admin.call(holidays.set, { schoolId: campus3, ...opened });
  const notice = { year: 2028, version: 0, periods: [springFestival] };

  const effect = await admin.call(holidayNotices.preview, notice);
  expect(effect).toMatchObject({ lessonCount: 5, warnings: [expect.stringContaining('元旦')] });
  expect(effect.closedDays.map((day) => day.slice(5)).join()).toBe(
    '01-22,01-29,01-30,01-31,02-01,02-05',
  );
  expect(await listed()).toEqual([]);

  expect((await planner.refusal(holidayNotices.save, notice)).message).toContain('没有权限');
  await admin.call(holidayNotices.save, notice);
  expect(await listed()).toEqual(effect.lessons.map((row) => `${row.startDate} ${row.reason}`));
  expect(await listed(planner)).toEqual(['2028-01-22 春节调休上学', '2028-01-29 春节放假']);
  expect((await planner.call(holidays.year, { year: 2028 })).warnings).toEqual([]);
  const later = await addTerm({ schoolId: campus2, lessonCount: 1 }, from);
  expect(later.startClassTime).toBe('2028-02-12');
  const [entry] = (await admin.call(audit.list, { keyword: '放假通知' })).records;
  expect(entry).toMatchObject({ summary: '录入放假通知', subject: '放假通知 2028' });

  const corrected = { ...notice, periods: [{ ...springFestival, workingDays: '' }] };
  const { currentVersion } = await admin.refusal(holidayNotices.save, corrected);
  await admin.call(holidayNotices.save, { ...corrected, version: currentVersion });
  expect(await listed(planner)).toEqual(['2028-01-29 春节放假']);

  const undoing = await admin.call(holidayNotices.preview, { year: 2028 });
  expect(undoing).toMatchObject({ lessonCount: 0, openedDays: { length: 4 } });
  expect((await planner.refusal(holidayNotices.withdraw, { year: 2028 })).message).toContain(
    '没有权限',
  );
  await admin.call(holidayNotices.withdraw, { year: 2028 });
  expect((await admin.call(holidayNotices.get, { year: 2028 })).source).toBe('statutory');
  expect(await listed()).toEqual([]);
  expect((await lessonsOf(made[0]!.id))[0]!.startDate).toBe('2028-01-22');
});

test('a notice may begin in December, and one that cannot be right is refused at its field', async () => {
  for (const [field, value, why] of [
    ['startDate', '2027-01-25', '2027 年 12 月到'],
    ['startDate', '一月', '不是有效的日期'],
    ['endDate', '2028-01-24', '不能早于'],
    ['endDate', '2028-03-01', '最多 20 天'],
    ['workingDays', '2028-01-24', '不是周六或周日'],
    ['workingDays', '2028-01-29', '在放假的日子里'],
    ['workingDays', '下周六', '请按 2028-01-23 填写'],
  ] as const) {
    const periods = [{ ...springFestival, [field]: value }];
    const { fieldErrors } = await admin.refusal(holidayNotices.save, { year: 2028, periods });
    expect(fieldErrors).toEqual([
      { path: ['periods', 0, field], message: expect.stringContaining(why) },
    ]);
  }
  const periods = [{ name: '元旦', startDate: '2028-12-30', endDate: '2029-01-01' }];
  await admin.call(holidayNotices.save, { year: 2029, periods });
  expect((await planner.call(holidays.year, { year: 2028 })).days.at(-1)?.day).toBe('2028-12-31');
});

test('a lesson on a closed day is work for its campus until it is moved or said to go ahead', async () => {
  const toDo = async () => (await planner.call(home.work, {})).lessonsOnClosedDays;
  await addTerm({ lessonCount: 1 }, { startDate: '2027-02-06', ignoresHolidays: true });
  expect(await toDo()).toBe(0);

  const { id: classId } = await addTerm({ lessonCount: 2 }, { startDate: '2027-01-16' });
  const [first, second] = await lessonsOf(classId);
  const move = (id: string, startDate: string) =>
    planner.call(scheduling.setDate, { classId, id, startDate, startHour: 9, startMinute: 0 });
  await move(second!.id, '2027-02-13');
  await move(first!.id, '2027-01-02');
  expect(await toDo()).toBe(2);

  await planner.call(holidays.keep, { ids: first!.id });
  await planner.call(terms.postpone, { classId, id: second!.id });
  expect(await toDo()).toBe(0);
  await move(first!.id, '2027-01-03');
  expect(await listed(planner)).toEqual(['2027-01-03 元旦放假']);
});
