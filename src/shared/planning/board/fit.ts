// What a move does to a series of lessons, and what stands in its way.
import { addDays, daysBetween, weekdayOf } from '@shared/platform';
import { awayOn } from '../hours/away';
import { liesWithin, meets, minuteOf, openOn } from '../hours/stretches';
import type { BoardWeek, SeriesLesson, Surroundings } from './contract';

export const OUTSIDE_OPENINGS = '不在校区的开放时间内';

type Staffing = Surroundings['usual'];
export type Destination = Staffing & { startDate: string };

/**
 * The first goes where it was put. The others shift as many days, and on by weeks past closed ones.
 * A new teacher or room goes to them all, except those that had an arrangement of their own.
 */
export function movedSeries<Lesson extends SeriesLesson>(
  series: readonly Lesson[],
  to: Destination,
  usual: Staffing,
  isClosed: (day: string) => boolean,
): Lesson[] {
  const [first] = series;
  if (!first) return [];
  const shift = daysBetween(first.startDate, to.startDate);
  let last = '';
  return series.map((lesson) => {
    let day = addDays(lesson.startDate, shift);
    if (shift !== 0 && lesson !== first) while (isClosed(day) || day <= last) day = addDays(day, 7);
    last = day;
    const given = (column: keyof Staffing): string | null =>
      to[column] !== first[column] && [first[column], usual[column], null].includes(lesson[column])
        ? to[column]
        : lesson[column];
    return {
      ...lesson,
      startDate: day,
      teacherId: given('teacherId'),
      classroomId: given('classroomId'),
    };
  });
}

/** Gives what is in the way at each time of the destination's day. A drag asks it thousands of times. */
export function obstaclesAt(
  { openings, rooms, teachers }: Pick<BoardWeek, 'openings' | 'rooms' | 'teachers'>,
  { series, usual, capacity, latestEnd, closedDays, taken }: Surroundings,
  to: Destination,
  today: string,
): (start: number) => string[] {
  const room = rooms.find(({ value }) => value === to.classroomId);
  const always = [
    to.startDate < today && '这一天已经过去',
    closedDays[to.startDate],
    room &&
      room.capacity < capacity &&
      `${room.text}只能坐 ${room.capacity} 人，本班 ${capacity} 人`,
  ];
  const open = openOn(openings, weekdayOf(to.startDate));

  const moved = movedSeries(series, to, usual, (day) => day in closedDays);
  const hindrances = moved.flatMap(({ startDate, lessonDuration, teacherId, classroomId }, at) => {
    const teacher = teachers.find(({ value }) => value === teacherId);
    const name = teacher?.text ?? '教师';
    const away = teacher ? awayOn(teacher, startDate) : [];
    const others = taken
      .filter(({ day }) => day === startDate)
      .flatMap(({ label, ...other }) => {
        const whose = [
          teacherId && other.teacherId === teacherId && name,
          classroomId && other.classroomId === classroomId && '教室',
          other.isOfStudents && '学员',
        ].filter(Boolean);
        return whose.length > 0 ? { ...other, label: `${whose.join('、')}有课：${label}` } : [];
      });
    return [...away.map((one) => ({ ...one, label: name + one.label })), ...others].map((one) => ({
      ...one,
      lessonDuration,
      since: at > 0 ? `${startDate.slice(5)} ` : '',
    }));
  });

  return (start) => {
    const end = start + (series[0]?.lessonDuration ?? 0);
    const reasons = new Map<string, string>();
    for (const { label, since, lessonDuration, ...stretch } of hindrances)
      if (!reasons.has(label) && meets(stretch, { start, end: start + lessonDuration }))
        reasons.set(label, since + label);
    return [
      ...always,
      ...reasons.values(),
      !liesWithin({ start, end }, open) && OUTSIDE_OPENINGS,
      end > minuteOf(latestEnd) && `晚于规定的 ${latestEnd} 下课`,
    ].filter((reason) => typeof reason === 'string');
  };
}
