// When a teacher cannot teach. The server's warnings and the board both go by this.
import { MaybeText, weekdayOf, z } from '@shared/platform';
import type { LessonTime } from '@shared/teaching';
import { StoredOpenings } from './contract';
import { meets, minuteOf, openOn, remainderOf, WHOLE_DAY, type Stretch } from './stretches';

/** One unbroken span. Without its times, it takes its first and last day whole. */
export const LeaveSpan = z.object({
  startDate: z.string(),
  startTime: MaybeText,
  endDate: z.string(),
  endTime: MaybeText,
});
export type LeaveSpan = z.infer<typeof LeaveSpan>;

export const TeacherTimes = z.object({
  openings: StoredOpenings.nullable().describe('Null if any hour will do'),
  leaves: z.array(LeaveSpan),
});
export type TeacherTimes = z.infer<typeof TeacherTimes>;

const ON_LEAVE = '请假';
const OFF_HOURS = '不在可上课时间';

export function stretchOfLesson(lesson: Omit<LessonTime, 'startDate'>): Stretch {
  const start = minuteOf(lesson.beginTime);
  return { start, end: start + lesson.lessonDuration };
}

function leaveOn({ startDate, startTime, endDate, endTime }: LeaveSpan, day: string): Stretch[] {
  if (day < startDate || day > endDate) return [];
  const start = day === startDate && startTime ? minuteOf(startTime) : WHOLE_DAY.start;
  return [{ start, end: day === endDate && endTime ? minuteOf(endTime) : WHOLE_DAY.end }];
}

export const isInLeave = (leave: LeaveSpan, lesson: LessonTime): boolean =>
  leaveOn(leave, lesson.startDate).some((away) => meets(away, stretchOfLesson(lesson)));

/** Leave comes first. */
export function awayOn(
  { openings, leaves }: TeacherTimes,
  day: string,
): (Stretch & { label: string })[] {
  const onLeave = leaves.flatMap((leave) => leaveOn(leave, day));
  const off = openings
    ? remainderOf([WHOLE_DAY], [...openOn(openings, weekdayOf(day)), ...onLeave])
    : [];
  return [
    ...onLeave.map((stretch) => ({ ...stretch, label: ON_LEAVE })),
    ...off.map((stretch) => ({ ...stretch, label: OFF_HOURS })),
  ];
}

export function describeLeave({ startDate, startTime, endDate, endTime }: LeaveSpan): string {
  if (startDate !== endDate)
    return [startDate, startTime, '至', endDate, endTime].filter(Boolean).join(' ');
  if (startTime && endTime) return `${startDate} ${startTime}–${endTime}`;
  return `${startDate} ${startTime ? `${startTime} 起` : endTime ? `${endTime} 前` : '全天'}`;
}
