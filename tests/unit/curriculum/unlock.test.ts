import { expect, test } from 'vitest';
import { lockedUntil, unlockDayOf } from '@shared/curriculum';

const twoAWeek = { startDate: '2026-12-26', unlockEveryDays: 7, unlockLessons: 2 };
const noRule = { startDate: '2027-03-01', unlockEveryDays: null, unlockLessons: null };

test('the first lessons open on the first day of the class, and the next every N days', () => {
  expect([0, 1, 2, 3, 4].map((index) => unlockDayOf(twoAWeek, index))).toEqual([
    '2026-12-26',
    '2026-12-26',
    '2027-01-02',
    '2027-01-02',
    '2027-01-09',
  ]);
});

test('a lesson is locked until its day, and open on it', () => {
  expect(lockedUntil([twoAWeek], 2, '2027-01-01')).toBe('2027-01-02');
  expect(lockedUntil([twoAWeek], 2, '2027-01-02')).toBeNull();
});

test('of several classes the earliest counts, and no rule locks nothing', () => {
  const later = { ...twoAWeek, startDate: '2027-02-01' };
  expect(lockedUntil([later, twoAWeek], 4, '2026-12-01')).toBe('2027-01-09');
  expect(lockedUntil([later, noRule], 4, '2026-12-01')).toBeNull();
  expect(lockedUntil([], 4, '2026-12-01')).toBeNull();
});
