import { startOfDay, timestampOf } from '@shared/platform';

export interface LessonTime {
  startDate: string;
  beginTime: string;
  lessonDuration: number;
}

/** Epoch milliseconds; the end is exclusive. */
export function spanOf({ startDate, beginTime, lessonDuration }: LessonTime): {
  startMs: number;
  endMs: number;
} {
  const minutesIntoDay = Number(beginTime.slice(0, 2)) * 60 + Number(beginTime.slice(3));
  const startMs = startOfDay(startDate) + minutesIntoDay * 60_000;
  return { startMs, endMs: startMs + lessonDuration * 60_000 };
}

export const endTimeOf = (lesson: LessonTime): string =>
  timestampOf(spanOf(lesson).endMs).slice(11, 16);

export function overlap(one: LessonTime, other: LessonTime): boolean {
  const [a, b] = [spanOf(one), spanOf(other)];
  return a.startMs < b.endMs && b.startMs < a.endMs;
}
