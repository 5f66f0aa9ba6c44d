import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays, weekdayOf } from '@shared/platform';
import {
  findClashes,
  plannedEnd,
  pushedBack,
  termDates,
  weeklyDates,
  type Booking,
  type Place,
} from '@shared/teaching';

const seeded = { seed: 20_260_905, numRuns: 300 };
const dayAt = (index: number) => addDays('2026-12-29', index);
const clock = (half: number) => `${String(half >> 1).padStart(2, '0')}:${half % 2 ? '30' : '00'}`;
const stampAt = (half: number) => `${dayAt(Math.floor(half / 48))} ${clock(half % 48)}:00`;

// Time is counted in half hours, so that lessons often touch and now and then run past midnight.
const half = fc.integer({ min: 40, max: 60 });
const lessons = fc.array(
  fc.record({
    start: half,
    length: fc.integer({ min: 1, max: 8 }),
    clazzId: fc.constantFrom('a', 'b', 'c'),
    teacherId: fc.constantFrom('t', 'u', null),
    classroomId: fc.constantFrom('r', 's', null),
  }),
  { maxLength: 7 },
);
const enrolments = fc.array(
  fc.record({
    classId: fc.constantFrom('a', 'b', 'c'),
    studentId: fc.constantFrom('x', 'y'),
    from: half,
    to: fc.option(half),
  }),
);

test('clashes are those found by checking who is where in every half hour', () => {
  const property = fc.property(lessons, enrolments, (drawn, enrolled) => {
    const expected = new Set<string>();
    for (let now = 0; now < 70; now++) {
      const users = new Map<string, number[]>();
      for (const [id, { start, length, clazzId, teacherId, classroomId }] of drawn.entries()) {
        if (now < start || now >= start + length) continue;
        const present = enrolled.filter(
          ({ classId, from, to }) => classId === clazzId && from <= start && start < (to ?? 99),
        );
        const used = [
          teacherId && `teacher ${teacherId}`,
          classroomId && `classroom ${classroomId}`,
          `student of ${clazzId}`,
          ...present.map(({ studentId }) => `student ${studentId}`),
        ];
        for (const what of used) if (what) users.set(what, [...(users.get(what) ?? []), id]);
      }
      for (const [what, ids] of users)
        for (const one of ids)
          for (const other of ids)
            if (one !== other) expected.add(`${one} ${other} ${what.split(' ')[0]}`);
    }

    const bookings: Booking[] = drawn.map((lesson, id) => ({
      ...lesson,
      id: `${id}`,
      startDate: dayAt(Math.floor(lesson.start / 48)),
      beginTime: clock(lesson.start % 48),
      lessonDuration: lesson.length * 30,
    }));
    const places: Place[] = enrolled.map((place) => ({
      ...place,
      createTime: stampAt(place.from),
      leaveTime: place.to === null ? null : stampAt(place.to),
    }));
    const found = findClashes(bookings, bookings, places).flatMap(({ lesson, other, kinds }) =>
      kinds.map((kind) => `${lesson.id} ${other.id} ${kind}`),
    );
    expect(new Set(found)).toEqual(expected);
  });
  fc.assert(property, seeded);
});

test('pushing back keeps the weekday and the order, and lands on open days only', () => {
  const weeks = fc.uniqueArray(fc.nat(12));
  const property = fc.property(weeks, weeks, (held, closed) => {
    const isClosed = (day: string) => closed.some((week) => dayAt(week * 7) === day);
    const before = held.map((week) => dayAt(week * 7)).toSorted();
    const term = before.map((startDate) => ({ startDate, beginTime: '09:00' }));
    const after = pushedBack(term, isClosed).map(({ startDate }) => startDate);
    expect([...new Set(after)].toSorted()).toEqual(after);
    for (const [index, day] of after.entries()) {
      expect([day > before[index]!, weekdayOf(day), isClosed(day)]).toEqual([true, 2, false]);
    }
  });
  fc.assert(property, seeded);
});

test('a pattern of several weekdays runs across the new year', () => {
  const pattern = { from: '2026-12-29', weekdays: [5, 3], count: 3 };
  expect(weeklyDates(pattern, (day) => day === '2027-01-01')).toEqual({
    dates: ['2026-12-30', '2027-01-06', '2027-01-08'],
    skipped: ['2027-01-01'],
  });
});

test.each([
  [[], 12, '2027-02-20'],
  [[3, 6], 16, '2027-01-27'],
  [[6], 1e9, undefined],
])('a class on weekdays %j with %d lessons is planned to end on %s', (weekdays, count, end) => {
  expect(plannedEnd({ from: '2026-12-05', weekdays, count })).toBe(end);
});

test('a half-scheduled class keeps its planned end, and a scheduled one ends with its lessons', () => {
  const planned = { startDate: '2026-09-01', endDate: '2026-12-01', lessonCount: 2 };
  const first = { number: 1, startDate: '2026-09-05' };
  const second = { number: 2, startDate: '2026-09-12' };
  const datesOf = (...term: (typeof first)[]) => Object.values(termDates(planned, term));
  expect(datesOf()).toEqual(['2026-09-01', '2026-12-01']);
  expect(datesOf(first)).toEqual(['2026-09-05', '2026-12-01']);
  expect(datesOf(second)).toEqual(['2026-09-01', '2026-12-01']);
  expect(datesOf(first, second)).toEqual(['2026-09-05', '2026-09-12']);
});
