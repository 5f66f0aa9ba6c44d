// Reads all that the solver needs to know of some wishes.
import { range, uniq } from 'es-toolkit';
import { ONLINE_ONLY } from '@shared/platform';
import { weeklyDates } from '@shared/teaching';
import { minuteOf, type Opening, type Wish } from '@shared/planning';
import { everyCampus, findRows, inBatches, rowsWith, staffFor, type Db } from '@server/platform';
import { calendarOf } from '@server/teaching';
import { moneyRulesOf } from '@server/money';
import { hoursOf, openingsOf } from '../hours/view';
import { travelTimes } from '../travel/view';
import { dayNumberOf, joinedHours } from './clock';
import { commitmentsOf } from './commitments';
import type { Hours, Offer, Problem, Task } from './solver/problem';

const COST = { newToCourse: 150, otherRoom: 10, spareSeat: 0.02 };
const NONE: Offer[] = [{ id: null, cost: 0 }];

export interface Conditions {
  /** By default, each campus's own. */
  openings?: readonly Opening[] | null;
  /** The least break for a teacher, a room and a child. By default there is none. */
  gapMinutes?: number | null;
}

interface Campus {
  openings: Hours[];
  teachers: { id: string; lastDay: string | null }[];
  rooms: { id: string; capacity: number }[];
  daysFrom: (startDate: string, count: number) => number[][];
}

async function campusOf(db: Db, campusId: string, { openings }: Conditions): Promise<Campus> {
  const calendar = await calendarOf(db, campusId);
  const known = new Map<string, number[][]>();
  return {
    openings: joinedHours(openings ?? (await openingsOf(db, campusId))),
    teachers: await staffFor(db, campusId, 'teacher')
      .select(['account.id', 'account.lastDay'])
      .orderBy('account.pinyin')
      .orderBy('account.id')
      .execute(),
    rooms: await rowsWith(db, 'classroom', { campusId })
      .select(['id', 'capacity'])
      .orderBy('pinyin')
      .orderBy('id')
      .execute(),
    daysFrom(from, count) {
      const days =
        known.get(`${from} ${count}`) ??
        range(1, 8).map((weekday) =>
          weeklyDates({ from, weekdays: [weekday], count }, (day) =>
            calendar.isClosedOn(day),
          ).dates.map(dayNumberOf),
        );
      known.set(`${from} ${count}`, days);
      return days;
    },
  };
}

/** A campus that has entered no teachers plans without them. */
function teachersFor(wish: Wish, campus: Campus, hasTaught: Set<string>): Offer[] {
  if (wish.teacherId) return [{ id: wish.teacherId, cost: 0 }];
  if (campus.teachers.length === 0) return NONE;
  const weeks = Math.ceil(wish.lessonCount / wish.timesAWeek);
  const end = Math.max(...campus.daysFrom(wish.startDate, weeks).flat());
  return campus.teachers
    .filter(({ lastDay }) => !lastDay || dayNumberOf(lastDay) >= end)
    .map(({ id }) => ({
      id,
      cost: hasTaught.has(`${id} ${wish.courseId}`) ? 0 : COST.newToCourse,
    }));
}

/** Likewise without rooms. A class that is only online needs none, unless it has one. */
function roomsFor(wish: Wish, { rooms }: Campus, isOnline: boolean): Offer[] {
  if (rooms.length === 0 || (isOnline && !wish.classroomId)) return NONE;
  return rooms
    .filter(({ capacity }) => capacity >= wish.capacity)
    .filter(({ id }) => !wish.isPinned || id === (wish.classroomId ?? id))
    .map(({ id, capacity }) => {
      const spare = Math.min(COST.otherRoom, (capacity - wish.capacity) * COST.spareSeat);
      return { id, cost: id === wish.classroomId ? 0 : COST.otherRoom + spare };
    })
    .toSorted((one, other) => one.cost - other.cost);
}

async function tasksOf(db: Db, wishes: Wish[], conditions: Conditions): Promise<Task[]> {
  const rules = await moneyRulesOf(db);
  const courseId = uniq(wishes.map((wish) => wish.courseId));
  const online = await findRows(db, 'course', { id: courseId, includeOnLineType: ONLINE_ONLY }, [
    'id',
  ]);
  const taught = await rowsWith(everyCampus(db), 'class', { courseId })
    .select(['teacherId', 'courseId'])
    .distinct()
    .execute();
  const hasTaught = new Set(
    [...taught, ...wishes].map((one) => `${one.teacherId} ${one.courseId}`),
  );

  const campuses = new Map<string, Campus>();
  const tasks: Task[] = [];
  for (const wish of wishes) {
    const { campusId, minutes, timesAWeek, lessonCount, time } = wish;
    const campus = campuses.get(campusId) ?? (await campusOf(db, campusId, conditions));
    campuses.set(campusId, campus);
    const isOnline = online.some(({ id }) => id === wish.courseId);
    tasks.push({
      campusId,
      minutes,
      timesAWeek,
      lessonCount,
      days: campus.daysFrom(wish.startDate, lessonCount),
      openings: campus.openings,
      latestEnd: minuteOf(isOnline ? rules.latestEndOnline : rules.latestEnd),
      teachers: teachersFor(wish, campus, hasTaught),
      rooms: roomsFor(wish, campus, isOnline),
      children: uniq(wish.studentIds).toSorted(),
      wished: time && {
        weekdays: uniq(time.weekdays).toSorted((a, b) => a - b),
        start: minuteOf(time.startTime),
      },
      isPinned: wish.isPinned && time !== null,
    });
  }
  return tasks;
}

export async function problemOf(db: Db, wishes: Wish[], conditions: Conditions): Promise<Problem> {
  const tasks = await tasksOf(db, wishes, conditions);
  const commitments = await commitmentsOf(db, tasks, new Set(wishes.map((wish) => wish.classId)));
  const teacherIds = uniq(tasks.flatMap(({ teachers }) => teachers.flatMap(({ id }) => id ?? [])));
  const hours = [...(await hoursOf(db, teacherIds))];
  const children = await inBatches(
    wishes.flatMap((wish) => wish.studentIds),
    (id) => findRows(everyCampus(db), 'student', { id }, ['id', 'familyId']),
  );
  const campusIds = [...tasks, ...[...commitments.values()].flat()].map((one) => one.campusId);
  return {
    tasks,
    gap: conditions.gapMinutes ?? 0,
    travel: await travelTimes(db, uniq(campusIds)),
    commitments,
    teacherHours: new Map(hours.map(([id, openings]) => [id, joinedHours(openings)])),
    families: new Map(children.flatMap(({ id, familyId }) => (familyId ? [[id, familyId]] : []))),
  };
}
