import { labelOf, labels, weekdayOf } from '@shared/platform';
import type { ClassLesson } from '@shared/teaching';

export function whenOf({ startDate, beginTime, endTime }: ClassLesson): string {
  return `${startDate} ${labelOf(labels.weekday, weekdayOf(startDate))} ${beginTime}–${endTime}`;
}

/** A lesson that its course has not written is titled by its number already. */
export function lessonNameOf(number: number, title: string): string {
  const ordinal = `第${number}课`;
  return title.startsWith(ordinal) ? title : `${ordinal} ${title}`;
}
