// A check-in is to a lesson. What a family wants to hear of is the door: once in, and once out.
import { minutesBetween } from '@shared/teaching';
import type { Visitor } from '@shared/desk';
import { runHooks, type Context } from '@server/platform';
import type { Sitter } from './presence';

export interface Passage {
  kind: 'arrival' | 'departure';
  studentId: string;
  lesson: Record<'id' | 'campusId' | 'classId', string>;
  time: string;
  collector?: string;
}

declare module '@server/platform' {
  interface Hooks {
    /** A child has come into the building, or left it. */
    doorPassed(context: Context, passage: Passage): Promise<void>;
    /** That was a mistake. */
    passageUndone(context: Context, passage: Passage): Promise<void>;
  }
}

type Lessons = Pick<Visitor['lessons'][number], 'id' | 'endTime' | 'arriveTime' | 'departTime'>[];

/** Few schools note every leaving. This long after a lesson, its children are taken to have gone. */
const LINGERING_MINUTES = 45;

export const passageOf = (
  kind: Passage['kind'],
  { lesson, seat }: Sitter,
  time: string,
): Passage => ({ kind, studentId: seat.studentId, lesson, time });

/** For the sake of another of their lessons. */
const isInBuilding = ({ lesson, time }: Passage, lessons: Lessons): boolean =>
  lessons.some(
    ({ id, arriveTime, departTime, endTime }) =>
      id !== lesson.id &&
      arriveTime &&
      !departTime &&
      minutesBetween(endTime, time.slice(11, 16)) <= LINGERING_MINUTES,
  );

/** A check-in after its lesson has ended only mends the record. */
export async function tellOfArrival(
  context: Context,
  passage: Passage,
  lessons: Lessons,
): Promise<void> {
  const isOver = lessons.some(
    ({ id, endTime }) => id === passage.lesson.id && endTime < passage.time.slice(11, 16),
  );
  if (!isOver && !isInBuilding(passage, lessons)) await runHooks('doorPassed', context, passage);
}

/** A child who was checked in to the wrong lesson as well as the right one has still arrived. */
export async function takeBackArrival(
  context: Context,
  passage: Passage,
  lessons: Lessons,
): Promise<void> {
  if (!isInBuilding(passage, lessons)) await runHooks('passageUndone', context, passage);
}
