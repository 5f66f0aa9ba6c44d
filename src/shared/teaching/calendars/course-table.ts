// What a printed course table says of lessons that differ from the class's usual arrangement.
import { weekdayOf } from '@shared/platform';
import type { ClassLesson } from '../scheduling/class-lessons';

type Timed = Pick<ClassLesson, 'startDate' | 'beginTime' | 'endTime'>;

export interface UsualTime {
  goCourseWeekTime: string;
  goCourseBeginTime: string;
  goCourseEndTime: string;
}

const weekdayFor = ({ startDate }: Timed): string => String(weekdayOf(startDate));

/** Taken from the lessons, since the class's own pattern can be edited without moving any. */
export function usualTimeOf(lessons: readonly Timed[]): UsualTime {
  const [commonest = []] = lessons
    .map((one) =>
      lessons.filter((other) => other.beginTime === one.beginTime && other.endTime === one.endTime),
    )
    .toSorted((some, others) => others.length - some.length);
  const weekdays = commonest.map(weekdayFor);
  const repeated = weekdays.filter((weekday, at) => weekdays.indexOf(weekday) < at);
  return {
    goCourseWeekTime: [...new Set(repeated.length > 0 ? repeated : weekdays)].toSorted().join(),
    goCourseBeginTime: commonest[0]?.beginTime ?? '',
    goCourseEndTime: commonest[0]?.endTime ?? '',
  };
}

export const isAtUsualTime = (lesson: Timed, usual: UsualTime): boolean =>
  usual.goCourseWeekTime.includes(weekdayFor(lesson)) &&
  lesson.beginTime === usual.goCourseBeginTime &&
  lesson.endTime === usual.goCourseEndTime;
