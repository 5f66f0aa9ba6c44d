// The lessons that a draft would have, and what is wrong with them.
import { groupBy, uniq } from 'es-toolkit';
import { addDays } from '@shared/platform';
import {
  findClashes,
  minutesBetween,
  weeklyDates,
  type Booking,
  type ClashKind,
} from '@shared/teaching';
import type { Rollover, Trouble } from '@shared/planning';
import { everyCampus, findRows, staffFor, type Context } from '@server/platform';
import { requireTerm } from '@server/curriculum';
import { bookingsAround, calendarOf, places } from '@server/teaching';
import { slotsOf, warnOfHours } from './usual-times';
import type { Successor } from './view';

export interface Forecast extends Successor {
  /** The first day on which it may meet. */
  from: string;
  days: string[];
  /** How many of them are after the term. */
  lateCount: number;
  troubles: Trouble[];
}

type Dated = Omit<Forecast, 'troubles'>;
type Lesson = Booking & { clazzName: string; schoolName?: string };

const SHARED_NAMES: Record<ClashKind, string> = {
  teacher: '教师',
  classroom: '教室',
  student: '学员',
};

const lessonsOf = ({
  id,
  name,
  days,
  beginTime,
  minutes,
  teacherId,
  classroomId,
}: Dated): Lesson[] =>
  days.map((startDate) => ({
    id: `${id} ${startDate}`,
    clazzId: id,
    clazzName: name,
    startDate,
    beginTime: beginTime ?? '',
    lessonDuration: minutes,
    teacherId,
    classroomId,
  }));

/** By the product's own rule, with each class's present students taken to have renewed. */
async function clashesIn(
  { db }: Context,
  rows: readonly Dated[],
): Promise<(id: string) => string[]> {
  const lessons = rows.flatMap(lessonsOf);
  const renewed = rows.flatMap(({ id: classId, pupils }) =>
    pupils.map(({ studentId }) => ({ classId, studentId, createTime: '', leaveTime: null })),
  );
  const joined = await places(everyCampus(db))
    .select(['classId', 'studentId', 'createTime', 'leaveTime'])
    .where('studentId', 'in', ['', ...uniq(renewed.map(({ studentId }) => studentId))])
    .execute();
  const there = await bookingsAround(db, lessons, {
    teacherId: rows.map(({ teacherId }) => teacherId),
    classroomId: rows.map(({ classroomId }) => classroomId),
    classId: joined.map(({ classId }) => classId),
  });
  const inReach = await findRows(db, 'class', { id: uniq(there.map(({ clazzId }) => clazzId)) }, [
    'id',
  ]);
  const named = new Set([...rows, ...inReach].map(({ id }) => id));
  const byDay = groupBy<Lesson, string>([...lessons, ...there], ({ startDate }) => startDate);
  const taken = [...renewed, ...joined];

  const found = lessons.flatMap((lesson) =>
    findClashes([lesson], byDay[lesson.startDate] ?? [], taken),
  );
  return (id) =>
    Object.values(
      groupBy(
        found.filter(({ lesson }) => lesson.clazzId === id),
        ({ other }) => other.clazzId,
      ),
    ).map((clashes) => {
      const shared = uniq(clashes.flatMap(({ kinds }) => kinds)).map((kind) => SHARED_NAMES[kind]);
      const [name] = clashes.map(({ other }) =>
        named.has(other.clazzId) ? `“${other.clazzName}”` : `${other.schoolName}的其他班级`,
      );
      return `${shared.join('、')}与${name}冲突 ${clashes.length} 节`;
    });
}

export async function forecastOf(
  context: Context,
  draft: Rollover,
  rows: readonly Successor[],
): Promise<Forecast[]> {
  const { db, today } = context;
  const { schoolId: campusId, startDate, holdUntil } = draft;
  const [term, calendar] = [await requireTerm(db, draft.termId), await calendarOf(db, campusId)];
  const rooms = await findRows(db, 'classroom', { campusId }, ['id', 'capacity']);
  const teachers = await staffFor(db, campusId, 'teacher').select('account.id').execute();

  const dated = rows.map((row): Dated => {
    // A class that runs a little into the term finishes first. One that runs all through it is not waited for.
    const afterSource =
      row.source.startClassEndTime < term.endDate ? addDays(row.source.startClassEndTime, 1) : '';
    const from = [startDate, today, afterSource].reduce((one, other) =>
      one > other ? one : other,
    );
    const weekdays = row.beginTime ? (row.weekdays?.split(',').map(Number) ?? []) : [];
    const { dates } = weeklyDates({ from, weekdays, count: row.lessonCount }, (day) =>
      calendar.isClosedOn(day),
    );
    return {
      ...row,
      from,
      days: dates,
      lateCount: dates.filter((day) => day > term.endDate).length,
    };
  });
  const clashesOf = await clashesIn(context, dated);
  const slotsIn = await slotsOf(
    db,
    rows.map(({ sourceId }) => sourceId),
  );

  return dated.map((row) => {
    const { id, days, capacity, pupils, teacherId, beginTime } = row;
    const room = rooms.find((one) => one.id === row.classroomId);
    const blocking = [
      !row.courseId && '请选择课程',
      days.length === 0 && '还没有上课时间',
      beginTime && row.minutes > minutesBetween(beginTime, '23:59') && '下课时间过了半夜',
      teacherId && teachers.every((one) => one.id !== teacherId) && '教师已不在本校区任教',
      row.classroomId && !room && '教室已不在本校区',
      room && room.capacity < capacity && `教室只能坐 ${room.capacity} 人`,
      holdUntil && pupils.length > capacity && `要为 ${pupils.length} 名学员保留名额，满班人数不够`,
    ];
    const doubtful = [
      ...clashesOf(id),
      !teacherId && '还没有教师',
      warnOfHours(slotsIn(row.sourceId)),
      rows.some((other) => other.id !== id && other.name === row.name) && '与另一个班同名',
    ];
    const troubles = [
      ...blocking.flatMap((text) => (text ? { text, isBlocking: true } : [])),
      ...doubtful.flatMap((text) => (text ? { text, isBlocking: false } : [])),
    ];
    return { ...row, troubles };
  });
}
