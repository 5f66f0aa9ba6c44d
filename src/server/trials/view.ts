import type { Trial, TrialChild } from '@shared/contract/trials';
import { classLessonView, withClock } from '../class-lessons/view';
import type { Db } from '../db/tables';

/** Latest booking first. */
export async function trialsOf(db: Db, leadId: string): Promise<Trial[]> {
  const trials = await db
    .selectFrom('trial')
    .select(['id', 'state', 'courseName', 'classLessonId as lessonId'])
    .where('leadId', '=', leadId)
    .orderBy('id', 'desc')
    .execute();
  const lessons = await classLessonView(db)
    .where('classLesson.id', 'in', ['', ...trials.flatMap(({ lessonId }) => lessonId ?? [])])
    .execute();
  const byId = new Map(lessons.map((lesson) => [lesson.id, withClock(lesson)]));
  return trials.map((trial) => ({ ...trial, lesson: byId.get(trial.lessonId ?? '') ?? null }));
}

/** The class that the child has tried, or failing that, meant to try. */
export function classToOffer(trials: readonly Trial[]): string | null {
  const placed = trials.filter(({ lesson }) => lesson);
  return (placed.find(({ state }) => state === 'attended') ?? placed[0])?.lesson?.clazzId ?? null;
}

export function childrenAt(
  db: Db,
  lessonIds: readonly string[],
): Promise<(TrialChild & { lessonId: string | null })[]> {
  return db
    .selectFrom('trial')
    .innerJoin('lead', 'lead.id', 'trial.leadId')
    .leftJoin('account', 'account.id', 'lead.ownerId')
    .select(['trial.id', 'trial.state', 'trial.leadId', 'trial.classLessonId as lessonId'])
    .select(['lead.name', 'lead.studentId', 'account.realname as ownerName'])
    .where('trial.classLessonId', 'in', ['', ...lessonIds])
    .orderBy('lead.pinyin')
    .orderBy('trial.id')
    .execute();
}
