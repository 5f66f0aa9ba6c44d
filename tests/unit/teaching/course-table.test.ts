import { expect, test } from 'vitest';
import { runsOf } from '@shared/curriculum';
import { isAtUsualTime, usualTimeOf } from '@shared/teaching';

const lesson = { startDate: '2026-09-05', beginTime: '09:00', endTime: '10:30' };

test.each([
  [{}, true],
  [{ startDate: '2026-09-06' }, false],
  [{ beginTime: '09:30' }, false],
  [{ endTime: '11:00' }, false],
])('a lesson with %j is at the usual time: %s', (change, expected) => {
  const first = { ...lesson, ...change };
  const usual = usualTimeOf([
    first,
    ...['2026-09-12', '2026-09-19'].map((startDate) => ({ ...lesson, startDate })),
  ]);
  expect(usual).toEqual({
    goCourseWeekTime: '6',
    goCourseBeginTime: '09:00',
    goCourseEndTime: '10:30',
  });
  expect(isAtUsualTime(first, usual)).toBe(expected);
});

test('lesson numbers are given in runs', () => {
  expect(runsOf([7, 1, 2, 3, 9, 10])).toBe('1–3、7、9–10');
});
