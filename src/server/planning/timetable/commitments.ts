// Like the clash rule, this looks at every campus. None of it is told to the caller as it is.
import { groupBy, memoize } from 'es-toolkit';
import { weekdayOf } from '@shared/platform';
import { minuteOf } from '@shared/planning';
import { everyCampus, findRows, inBatches, rowsWith, type Db } from '@server/platform';
import { dateOfDay, dayNumberOf } from './clock';
import type { Commitment, Task } from './solver/problem';

const DAY_MINUTES = 24 * 60;

interface Lesson {
  id: string;
  classId: string;
  campusId: string;
  day: string;
  beginTime: string;
  minutes: number;
}

type Taken = [whose: string, lesson: Lesson];

function summarise(taken: Taken[]): Map<string, Commitment[]> {
  const weekdayOn = memoize(weekdayOf);
  const all = new Map<string, Map<string, Commitment>>();
  for (const [whose, { classId, campusId, day, beginTime, minutes }] of taken) {
    const own = all.get(whose) ?? new Map<string, Commitment>();
    all.set(whose, own);
    // A lesson that runs past midnight takes up the next day too.
    for (let after = 0; after * DAY_MINUTES < minuteOf(beginTime) + minutes; after++) {
      const weekday = ((weekdayOn(day) + after - 1) % 7) + 1;
      const from = minuteOf(beginTime) - after * DAY_MINUTES;
      const key = `${classId} ${weekday} ${from} ${minutes}`;
      const known = own.get(key) ?? {
        classId,
        campusId,
        weekday,
        from,
        to: from + minutes,
        days: [],
      };
      known.days.push(dayNumberOf(day) + after);
      own.set(key, known);
    }
  }
  return new Map([...all].map(([whose, own]) => [whose, [...own.values()]]));
}

/** The lessons of the tasks' teachers, rooms and children, but for those that the `replaced` classes have to come. */
export async function commitmentsOf(
  scoped: Db,
  tasks: Task[],
  replaced: Set<string | null>,
): Promise<Map<string, Commitment[]>> {
  const db = everyCampus(scoped);
  const days = tasks.flatMap((task) => task.days.flatMap((own) => [own[0], own.at(-1)]));
  const ends = days.filter((day) => day !== undefined);
  if (ends.length === 0) return new Map();
  const [first, last] = [dateOfDay(Math.min(...ends) - 1), dateOfDay(Math.max(...ends))];
  const lessonsBy = async (
    column: 'id' | 'classId' | 'teacherId' | 'classroomId',
    ids: (string | null)[],
  ): Promise<Record<string, Lesson[]>> => {
    const found = await inBatches(
      ids.filter((id) => id !== null),
      (batch) =>
        rowsWith(db, 'classLesson', { [column]: batch })
          .select(['id', 'classId', 'campusId', 'day', 'beginTime', 'minutes'])
          .select(['teacherId', 'classroomId', 'rollCallTime'])
          .where('day', '>=', first)
          .where('day', '<=', last)
          .orderBy('day')
          .orderBy('id')
          .execute(),
    );
    const staying = found.filter((one) => one.rollCallTime ?? !replaced.has(one.classId));
    return groupBy(staying, (lesson) => lesson[column] ?? '');
  };

  const children = tasks.flatMap((task) => task.children);
  const places = await inBatches(children, (studentId) =>
    findRows(db, 'enrolment', { studentId }, ['studentId', 'classId', 'leaveTime']),
  );
  const visits = await inBatches(children, async (studentId) => [
    ...(await findRows(db, 'booking', { studentId }, ['studentId', 'classLessonId'])),
    ...(await rowsWith(db, 'absence', { studentId })
      .select(['studentId', 'makeUpLessonId as classLessonId'])
      .where('makeUpLessonId', 'is not', null)
      .execute()),
  ]);
  const ofClass = await lessonsBy(
    'classId',
    places.map(({ classId }) => classId),
  );
  const visited = await lessonsBy(
    'id',
    visits.map(({ classLessonId }) => classLessonId),
  );
  const offered = (kind: 'teachers' | 'rooms'): (string | null)[] =>
    tasks.flatMap((task) => task[kind].map(({ id }) => id));
  const used = {
    ...(await lessonsBy('teacherId', offered('teachers'))),
    ...(await lessonsBy('classroomId', offered('rooms'))),
  };

  const takenBy = (whose: string, lessons: Lesson[] = []): Taken[] =>
    lessons.map((lesson) => [whose, lesson]);
  return summarise([
    ...Object.entries(used).flatMap(([id, lessons]) => takenBy(id, lessons)),
    ...visits.flatMap((one) => takenBy(one.studentId, visited[one.classLessonId ?? ''])),
    ...places.flatMap(({ studentId, classId, leaveTime }) =>
      takenBy(studentId, ofClass[classId]).filter(
        ([, { day, beginTime }]) => leaveTime === null || `${day} ${beginTime}:00` < leaveTime,
      ),
    ),
  ]);
}
