// The lessons that a class is to have, whether or not they have been scheduled.
import { minutesBetween, type CatalogueEntry, type UnscheduledLesson } from '@shared/teaching';
import { findRows, Refusal, rowsWith, type Db } from '@server/platform';
import { lessonsOfCourse } from '@server/curriculum';
import type { ClassRow } from '../classes/view';
import { lessonsOf } from './lessons';

export type Slot = UnscheduledLesson & { lessonId: string | null };

/** The id of an unscheduled lesson that the course has not written. */
export const numberedId = (number: number): string => `number-${number}`;

/** The numbers that have no lesson yet, each with what the class's timetable suggests for it. */
export async function unscheduledOf(db: Db, target: ClassRow): Promise<Slot[]> {
  const { goCourseBeginTime: usualBegin, goCourseEndTime: usualEnd } = target;
  const usualMinutes = usualBegin && usualEnd ? minutesBetween(usualBegin, usualEnd) : null;
  const taken = await findRows(db, 'classLesson', { classId: target.id }, ['number', 'lessonId']);
  const written = await lessonsOfCourse(db, target.courseId);
  const events = await rowsWith(db, 'timetableEvent', { timetableId: target.courseTableId ?? '' })
    .select(['lessonId', 'day', 'beginTime', 'minutes'])
    .execute();

  // Not simply the Nth: a lesson taught before the course was reordered has kept its number.
  const untaken = written.filter(({ id }) => !taken.some(({ lessonId }) => lessonId === id));
  return Array.from({ length: target.lessonCount }, (_, index) => index + 1)
    .filter((number) => !taken.some((row) => row.number === number))
    .map((number, at) => {
      const lesson = untaken[at];
      const event = events.find(({ lessonId }) => lessonId === lesson?.id);
      const beginTime = event?.beginTime ?? usualBegin;
      const [startHour = null, startMinute = null] = beginTime?.split(':').map(Number) ?? [];
      // A length goes with the start that it was set beside.
      const minutes = event?.beginTime ? event.minutes : usualMinutes;
      return {
        id: lesson?.id ?? numberedId(number),
        number,
        lessonId: lesson?.id ?? null,
        lessonTitle: lesson?.title ?? `第${number}课`,
        chapterName: lesson?.chapterName ?? null,
        lessonDuration: minutes ?? event?.minutes ?? lesson?.lessonDuration ?? null,
        startDate: event?.day ?? null,
        beginTime,
        startHour,
        startMinute,
      };
    });
}

export async function requireUnscheduled(db: Db, target: ClassRow, id: string): Promise<Slot> {
  const slot = (await unscheduledOf(db, target)).find((found) => found.id === id);
  if (!slot) throw new Refusal('这节课已经排过了，或不属于这个班级');
  return slot;
}

export async function catalogueOf(db: Db, target: ClassRow): Promise<CatalogueEntry[]> {
  const scheduled = (await lessonsOf(db, target.id)).map((lesson) => ({
    ...lesson,
    title: lesson.lessonTitle,
    scheduled: lesson,
  }));
  // A timetable's date is only a suggestion, so the catalogue does not show it.
  const noTime = { startDate: null, beginTime: null, startHour: null, startMinute: null };
  const waiting = (await unscheduledOf(db, target)).map((slot) => ({
    ...slot,
    ...noTime,
    title: slot.lessonTitle,
    scheduled: null,
  }));
  return [...scheduled, ...waiting].toSorted((one, other) => one.number - other.number);
}
