import type { ClassLesson } from '@shared/teaching';
import { dayWithWeekday } from '@kit/calendar';

export function whenOf({
  startDate,
  beginTime,
  endTime,
}: Pick<ClassLesson, 'startDate' | 'beginTime' | 'endTime'>): string {
  return `${dayWithWeekday(startDate)} ${beginTime}–${endTime}`;
}

/** A lesson that its course has not written is titled by its number already. */
export function lessonNameOf(number: number, title: string): string {
  const ordinal = `第${number}课`;
  return title.startsWith(ordinal) ? title : `${ordinal} ${title}`;
}
