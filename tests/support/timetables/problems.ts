import { range } from 'es-toolkit';
import type { Problem, Task } from '@server/planning/timetable/solver/problem';
import type { plantedSchool } from './planted.mjs';

/** A Monday. */
const FIRST_DAY = Date.parse('2027-03-08') / 86_400_000;

export const daysFrom = (week: number, count: number) =>
  range(7).map((day) => range(count).map((at) => FIRST_DAY + day + 7 * (week + at)));

export const offers = (...ids: string[]) => ids.map((id) => ({ id, cost: 0 }));

export const taskOf = (fields: Partial<Task>): Task => ({
  campusId: 'c0',
  minutes: 60,
  timesAWeek: 1,
  lessonCount: 12,
  days: daysFrom(0, 12),
  openings: [{ weekday: 6, from: 540, to: 720 }],
  latestEnd: 1230,
  teachers: offers('t0'),
  rooms: offers('r0', 'r1'),
  children: [],
  wished: null,
  isPinned: false,
  ...fields,
});

export const problemOf = (tasks: Task[], fields: Partial<Problem> = {}): Problem => ({
  tasks,
  gap: 0,
  travel: {},
  commitments: new Map(),
  teacherHours: new Map(),
  families: new Map(),
  ...fields,
});

export const travelOf = (campusCount: number, minutes: number) => {
  const ids = range(campusCount).map((at) => `c${at}`);
  const from = (one: string) => Object.fromEntries(ids.map((id) => [id, id === one ? 0 : minutes]));
  return Object.fromEntries(ids.map((id) => [id, from(id)]));
};

/** Without its answer. */
export function plantedProblem(school: ReturnType<typeof plantedSchool>): Problem {
  const { classes, rooms, openings, gap, campusCount, travel } = school;
  const tasks = classes.map(({ campus, minutes, capacity, teacher, children }) =>
    taskOf({
      campusId: `c${campus}`,
      minutes,
      openings,
      teachers: offers(`t${teacher}`),
      rooms: rooms.flatMap((room, at) =>
        room.campus === campus && room.capacity >= capacity
          ? { id: `r${at}`, cost: (room.capacity - capacity) / 50 }
          : [],
      ),
      children: children.map((child) => `s${child}`),
    }),
  );
  return problemOf(tasks, { gap, travel: travelOf(campusCount, travel) });
}
