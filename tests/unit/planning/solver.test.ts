import { range } from 'es-toolkit';
import fc from 'fast-check';
import loadHighs from 'highs';
import { expect, test } from 'vitest';
import { weekdayOf } from '@shared/platform';
import { findClashes } from '@shared/teaching';
import { clockAt } from '@shared/planning';
import { dateOfDay } from '@server/planning/timetable/clock';
import type { Placed, Problem } from '@server/planning/timetable/solver/problem';
import { solve } from '@server/planning/timetable/solver/search';
import { plantedSchool } from '../../support/timetables/planted.mjs';
import {
  daysFrom,
  offers,
  plantedProblem,
  problemOf,
  taskOf,
  travelOf,
} from '../../support/timetables/problems';

const highs = await loadHighs();

function placedIn(problem: Problem) {
  const { outcomes, isCutShort } = solve(highs, problem, { seconds: 100 });
  expect(isCutShort).toBe(false);
  return outcomes.map((outcome) => ('ruledOut' in outcome ? undefined : outcome));
}

/** By the product's rule, on every lesson's own date, with each lengthened by the break that must follow it. */
function clashesIn(problem: Problem, placed: (Placed | undefined)[]) {
  const { tasks, gap, travel, commitments } = problem;
  const lessonsOf = (
    clazzId: string,
    campusId: string,
    days: number[],
    start: number,
    minutes: number,
    teacherId: string | null,
    classroomId: string | null,
  ) =>
    days.map((day) => ({
      id: `${clazzId} ${day}`,
      clazzId,
      campusId,
      startDate: dateOfDay(day),
      beginTime: clockAt(start),
      minutes,
      teacherId,
      classroomId,
    }));
  const proposed = tasks.flatMap(({ days, lessonCount, campusId, minutes }, at) => {
    const one = placed[at];
    if (!one) return [];
    const met = one.weekdays.flatMap((weekday) => days[weekday - 1]!).toSorted((a, b) => a - b);
    return lessonsOf(
      `${at}`,
      campusId,
      met.slice(0, lessonCount),
      one.start,
      minutes,
      one.teacherId,
      one.roomId,
    );
  });
  const fixed = [...commitments].flatMap(([id, all]) =>
    all.flatMap(({ classId, campusId, days, from, to }) =>
      lessonsOf(classId, campusId, days, from, to - from, id, id),
    ),
  );
  const places = [
    ...tasks.flatMap(({ children }, at) => children.map((id) => [`${at}`, id] as const)),
    ...[...commitments].flatMap(([id, all]) => all.map(({ classId }) => [classId, id] as const)),
  ].map(([classId, studentId]) => ({ classId, studentId, createTime: '', leaveTime: null }));

  const campusIds = [...new Set([...proposed, ...fixed].map(({ campusId }) => campusId))];
  return campusIds.flatMap((one) =>
    campusIds.flatMap((other) => {
      const pause = Math.max(gap, travel[one]![other]!);
      const at = (lessons: typeof proposed, id: string) =>
        lessons
          .filter(({ campusId }) => campusId === id)
          .map((lesson) => ({ ...lesson, lessonDuration: lesson.minutes + pause }));
      return findClashes(at(proposed, one), at([...proposed, ...fixed], other), places);
    }),
  );
}

const weekend = [6, 7].map((weekday) => ({ weekday, from: 540, to: 780 }));
const anyStart = fc.integer({ min: 36, max: 46 }).map((quarters) => quarters * 15);
const anyTask = fc
  .record({
    campusId: fc.constantFrom('c0', 'c1'),
    minutes: fc.constantFrom(45, 60, 90),
    timesAWeek: fc.constantFrom(1, 1, 2),
    week: fc.nat(4),
    teacherIds: fc.subarray(['t0', 't1', 't2'], { minLength: 1, maxLength: 2 }),
    roomIds: fc.subarray(['a', 'b'], { minLength: 1 }),
    children: fc.subarray(['s0', 's1', 's2', 's3'], { maxLength: 2 }),
    wish: fc.option(anyStart, { freq: 2 }),
    isPinned: fc.constantFrom(false, false, true),
  })
  .map(({ week, teacherIds, roomIds, wish, isPinned, ...task }) =>
    taskOf({
      ...task,
      lessonCount: 3,
      days: daysFrom(week, 3),
      openings: weekend,
      latestEnd: 765,
      teachers: offers(...teacherIds),
      rooms: offers(...roomIds.map((id) => task.campusId + id)),
      wished: wish ? { weekdays: [6, 7].slice(0, task.timesAWeek), start: wish } : null,
      isPinned: isPinned && wish !== null,
    }),
  );
const anyLesson = fc.record({
  id: fc.constantFrom('t0', 't1', 'c0a', 's0'),
  from: anyStart,
  week: fc.nat(6),
});

test('no timetable breaks the clash rule, the hours or a pin', () => {
  const anyTasks = fc.array(anyTask, { minLength: 5, maxLength: 10 });
  const anyLessons = fc.uniqueArray(anyLesson, { selector: ({ id }) => id });
  const holds = fc.property(anyTasks, anyLessons, fc.constantFrom(0, 15), (tasks, lessons, gap) => {
    const commitments = lessons.map(({ id, from, week }) => {
      const days = daysFrom(week, 1)[5]!;
      return [
        id,
        [
          {
            classId: id,
            campusId: 'c0',
            weekday: weekdayOf(dateOfDay(days[0]!)),
            from,
            to: from + 60,
            days,
          },
        ],
      ] as const;
    });
    const problem = problemOf(tasks, {
      gap,
      travel: travelOf(2, 45),
      commitments: new Map(commitments as never),
      teacherHours: new Map([['t2', [{ weekday: 6, from: 600, to: 780 }]]]),
    });
    const placed = placedIn(problem);
    expect(placed.some(Boolean)).toBe(true);
    expect(clashesIn(problem, placed)).toEqual([]);
    for (const [at, one] of placed.entries()) {
      const { minutes, timesAWeek, wished, isPinned } = tasks[at]!;
      if (!one) continue;
      expect(one.weekdays.filter((weekday) => weekday >= 6)).toHaveLength(timesAWeek);
      expect(one.start >= 540 && one.start + minutes <= 765).toBe(true);
      if (one.teacherId === 't2') expect([one.weekdays, one.start >= 600]).toEqual([[6], true]);
      if (isPinned) expect(one).toMatchObject(wished!);
    }
  });
  fc.assert(holds, { seed: 25, numRuns: 15 });
});

test.each([
  ['loose', 80],
  ['tight', 80],
  ['mixed', 80],
])('a planted timetable is found in a %s school of %i classes', (kind, count) => {
  const problem = plantedProblem(plantedSchool(kind, count, 4));
  for (const task of problem.tasks) task.lessonCount = 1;
  const placed = placedIn(problem);
  expect(placed.filter(Boolean)).toHaveLength(count);
  expect(clashesIn(problem, placed)).toEqual([]);
});

test('the same problem gets the same answer', () => {
  const problem = plantedProblem(plantedSchool('tight', 40, 3));
  expect(placedIn(problem)).toEqual(placedIn(problem));
});

const startsIn = (problem: Problem) => placedIn(problem).map((one) => one && clockAt(one.start));
const at = (start: number) => ({ weekdays: [6], start });

test('two short classes are placed rather than one long, unless it is pinned', () => {
  const tasks = (isPinned: boolean) => [
    taskOf({ minutes: 180, wished: at(540), isPinned }),
    ...range(2).map(() => taskOf({ minutes: 90 })),
  ];
  expect(startsIn(problemOf(tasks(false))).map(Boolean)).toEqual([false, true, true]);
  expect(startsIn(problemOf(tasks(true)))).toEqual(['09:00', undefined, undefined]);
});

test('last term’s slot is kept, its teacher’s next class follows on, and a sibling starts with it', () => {
  const openings = [{ weekday: 6, from: 540, to: 1080 }];
  const tasks = [
    taskOf({ openings, wished: at(1020), children: ['elder'] }),
    taskOf({ openings }),
    taskOf({ openings, teachers: offers('t1'), children: ['younger'] }),
  ];
  const families = new Map(['elder', 'younger'].map((id) => [id, 'family']));
  expect(startsIn(problemOf(tasks, { families }))).toEqual(['17:00', '16:00', '17:00']);
});

test('when the time is up, what is placed is still sound', () => {
  const problem = plantedProblem(plantedSchool('mixed', 40, 1));
  for (const task of problem.tasks) task.lessonCount = 1;
  const { outcomes, isCutShort } = solve(highs, problem, { seconds: 0 });
  const placed = outcomes.map((outcome) => ('ruledOut' in outcome ? undefined : outcome));
  expect([isCutShort, placed.filter(Boolean).length > 30]).toEqual([true, true]);
  expect(clashesIn(problem, placed)).toEqual([]);
});
