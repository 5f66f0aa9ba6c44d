import type { ClassLesson } from '@shared/teaching';
import { Refusal, type Context, type Db } from '@server/platform';
import { requireClass, type ClassRow } from '../classes/view';
import { classLessonView, requireClassLesson, withClock } from './view';

export const LESSON = { table: 'classLesson', label: '课节' } as const;

export async function lessonsOf(db: Db, classId: string): Promise<ClassLesson[]> {
  const rows = await classLessonView(db)
    .where('class.id', '=', classId)
    .orderBy('classLesson.number')
    .execute();
  return rows.map(withClock);
}

export const startOf = ({ startDate, beginTime }: ClassLesson): string =>
  `${startDate} ${beginTime}`;

export const inTimeOrder = (lessons: readonly ClassLesson[]): ClassLesson[] =>
  lessons.toSorted((one, other) => startOf(one).localeCompare(startOf(other)));

/** Its day has ended, or its roll has been called. */
export const isHeld = (lesson: ClassLesson, today: string): boolean =>
  lesson.startDate < today || lesson.rollCallTime !== null;

export function requireNoRollCall(lesson: ClassLesson): void {
  if (lesson.rollCallTime) throw new Refusal(`第 ${lesson.number} 节已点名，不能再修改或取消`);
}

export function requireUnheld(lesson: ClassLesson, today: string): void {
  requireNoRollCall(lesson);
  if (isHeld(lesson, today)) throw new Refusal(`第 ${lesson.number} 节已过期，不能再修改`);
}

export function requireNotPast(day: string, today: string, field = 'startDate'): void {
  if (day < today) throw Refusal.at(field, '日期不能早于今天!');
}

/** The class of a lesson that may still be changed. */
export async function requireChangeable(context: Context, id: string): Promise<ClassRow> {
  const lesson = await requireClassLesson(context.db, id);
  requireUnheld(lesson, context.today);
  return requireClass(context, lesson.clazzId);
}

export interface Remaining {
  target: ClassRow;
  lessons: ClassLesson[];
}

/** The lessons still to be held, from the start of the lesson `id` on if one is named. */
export async function remainingLessons(
  context: Context,
  { classId, id }: { classId: string; id?: string | null },
): Promise<Remaining> {
  const { db, today } = context;
  const target = await requireClass(context, classId);
  const first = id ? await requireClassLesson(db, id, classId) : undefined;
  if (first) requireUnheld(first, today);
  const unheld = (await lessonsOf(db, classId)).filter((lesson) => !isHeld(lesson, today));
  const lessons = unheld.filter(
    ({ startDateTime }) => startDateTime >= (first?.startDateTime ?? ''),
  );
  return { target, lessons };
}
