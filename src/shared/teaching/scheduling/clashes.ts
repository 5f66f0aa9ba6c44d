import { spanOf, type LessonTime } from './lesson-time';

export const clashKinds = ['teacher', 'classroom', 'student'] as const;
export type ClashKind = (typeof clashKinds)[number];

/** What a lesson takes up. */
export interface Booking extends LessonTime {
  id: string;
  clazzId: string;
  teacherId: string | null;
  classroomId: string | null;
}

/** An enrolment, which takes up the student for lessons that start between its two times. */
export interface Place {
  classId: string;
  studentId: string;
  createTime: string;
  leaveTime: string | null;
}

/** A make-up or a booking, which takes up the student for one lesson of a class that is not theirs. */
export interface Visit {
  lessonId: string;
  studentId: string;
}

export interface FoundClash<Own, Other> {
  lesson: Own;
  other: Other;
  kinds: ClashKind[];
  studentIds: string[];
}

/** The pairs that run at once. One that starts as the other ends does not. */
export function overlapping<Own extends Booking, Other extends Booking>(
  lessons: readonly Own[],
  others: readonly Other[],
): [Own, Other][] {
  const spans = others.map((other) => ({ other, ...spanOf(other) }));
  return lessons.flatMap((lesson) => {
    const own = spanOf(lesson);
    return spans
      .filter(({ startMs, endMs }) => startMs < own.endMs && own.startMs < endMs)
      .filter(({ other }) => other.id !== lesson.id)
      .map(({ other }): [Own, Other] => [lesson, other]);
  });
}

function studentsAt(
  { id, clazzId, startDate, beginTime }: Booking,
  places: readonly Place[],
  visits: readonly Visit[],
): string[] {
  const start = `${startDate} ${beginTime}:00`;
  const members = places
    .filter(({ classId, createTime }) => classId === clazzId && createTime <= start)
    .filter(({ leaveTime }) => leaveTime === null || start < leaveTime);
  const guests = visits.filter(({ lessonId }) => lessonId === id);
  return [...members, ...guests].map(({ studentId }) => studentId);
}

/** Two lessons of one class always clash: whoever joins it could not attend both. */
export function findClashes<Own extends Booking, Other extends Booking>(
  lessons: readonly Own[],
  others: readonly Other[],
  places: readonly Place[],
  visits: readonly Visit[] = [],
): FoundClash<Own, Other>[] {
  return overlapping(lessons, others).flatMap(([lesson, other]) => {
    const theirs = new Set(studentsAt(other, places, visits));
    const studentIds = [...new Set(studentsAt(lesson, places, visits))].filter((id) =>
      theirs.has(id),
    );
    const shares: Record<ClashKind, boolean> = {
      teacher: lesson.teacherId !== null && lesson.teacherId === other.teacherId,
      classroom: lesson.classroomId !== null && lesson.classroomId === other.classroomId,
      student: studentIds.length > 0 || lesson.clazzId === other.clazzId,
    };
    const kinds = clashKinds.filter((kind) => shares[kind]);
    return kinds.length > 0 ? [{ lesson, other, kinds, studentIds }] : [];
  });
}
