import type { Trial, TrialChild } from '@shared/desk';
import { rowsWith, type Context, type Db } from '@server/platform';
import { classLessonView, withClock } from '@server/teaching';

export const TRIAL = { table: 'trial', label: '试听' } as const;

/** A trial that has not been attended has none of these. */
export const NOT_COME = { arriveTime: null, departTime: null, collector: null };

/** Latest booking first. */
export async function trialsOf(db: Db, leadId: string): Promise<Trial[]> {
  const trials = await rowsWith(db, 'trial', { leadId })
    .select(['id', 'state', 'courseName', 'classLessonId as lessonId'])
    .orderBy('id', 'desc')
    .execute();
  const lessons = await classLessonView(db)
    .where('classLesson.id', 'in', ['', ...trials.flatMap(({ lessonId }) => lessonId ?? [])])
    .execute();
  const byId = new Map(lessons.map((lesson) => [lesson.id, withClock(lesson)]));
  return trials.map((trial) => ({ ...trial, lesson: byId.get(trial.lessonId ?? '') ?? null }));
}

/** The class that the child has tried, or failing that meant to try, unless it has finished. */
export async function classToOffer({ db, today }: Context, leadId: string): Promise<string | null> {
  const tried = await db
    .selectFrom('trial')
    .innerJoin('classLesson', 'classLesson.id', 'trial.classLessonId')
    .innerJoin('class', 'class.id', 'classLesson.classId')
    .select(['class.id', 'trial.state'])
    .where('trial.leadId', '=', leadId)
    .where('class.endDate', '>=', today)
    .orderBy('trial.id', 'desc')
    .execute();
  return (tried.find(({ state }) => state === 'attended') ?? tried[0])?.id ?? null;
}

export function childrenAt(db: Db, lessonId: string): Promise<TrialChild[]> {
  return db
    .selectFrom('trial')
    .innerJoin('lead', 'lead.id', 'trial.leadId')
    .leftJoin('account', 'account.id', 'lead.ownerId')
    .select(['trial.id', 'trial.state', 'trial.leadId'])
    .select(['lead.name', 'lead.studentId', 'account.realname as ownerName'])
    .where('trial.classLessonId', '=', lessonId)
    .orderBy('lead.pinyin')
    .orderBy('trial.id')
    .execute();
}
