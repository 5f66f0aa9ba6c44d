import { labelOf, labels, weekdayOf } from '@shared/platform';
import { awayOn, openOn, stretchOfLesson, type BoardWeek } from '@shared/planning';
import type { Board } from '../grid/layout';
import { lanesOf, otherThan, type By } from '../lanes';

/** Some days of the week, as the grid draws them. */
export function boardOf(week: BoardWeek, days: string[], by: By, today: string): Board {
  const { openings, closedDays, rooms, teachers, elsewhere } = week;
  const lessons = week.lessons.filter(({ startDate }) => days.includes(startDate));
  const tiles = lessons.map((lesson) => ({
    ...stretchOfLesson(lesson),
    key: lesson.id,
    day: lesson.startDate,
    laneId: lesson[`${by}Id`],
    title: lesson.clazzName,
    note: `${lesson[`${otherThan(by)}Name`] ?? ''}${lesson.standInForId ? '（代）' : ''}`,
    isFixed: lesson.isHeld,
    trouble: lesson.troubles.join('；'),
  }));
  const used = lessons.map((lesson) => ({ id: lesson[`${by}Id`], name: lesson[`${by}Name`] }));

  return {
    tiles,
    lanes: lanesOf(by, by === 'teacher' ? teachers : rooms, used, tiles),
    days: days.map((day) => ({
      key: day,
      title: `${labelOf(labels.weekday, weekdayOf(day))} ${day.slice(5)}${day === today ? ' 今天' : ''}`,
      note: closedDays[day],
      isClosed: day in closedDays,
      open: openOn(openings, weekdayOf(day)),
    })),
    barsAt(day, laneId) {
      const teacher = teachers.find(({ value }) => by === 'teacher' && value === laneId);
      if (!teacher) return [];
      const others = elsewhere.filter((other) => other.day === day && other.teacherId === laneId);
      return [...awayOn(teacher, day), ...others];
    },
  };
}
