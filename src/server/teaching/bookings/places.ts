// Who takes up a place at a lesson. Sign-ups, make-ups, trials and single lessons all count here.
import { sql } from 'kysely';
import { ClassLesson, type LessonTime } from '@shared/teaching';
import { findRows, foresee, type Context, type UnruledDb } from '@server/platform';
import { cutOffOf, isEnrolledFor, staysIn } from '../attendance/coverage';
import { absenceView, isAway } from '../leave/view';
import { lessonsOf } from '../scheduling/lessons';
import { withClock, type ClassLessonRow } from '../scheduling/view';

type Lesson = LessonTime & { id: string; clazzId: string };

export interface Room {
  capacity: number;
  /** Students, and the leads on trial who are not students yet. */
  takerIds: ReadonlySet<string>;
  freePlaces: number;
}

/** Whoever is on leave frees a place. A suspended member may come back, so keeps it. */
export async function roomAt(
  db: UnruledDb,
  lessons: readonly Lesson[],
): Promise<(lesson: Lesson) => Room> {
  const lessonIds = ['', ...lessons.map(({ id }) => id)];
  const classIds = [...new Set(lessons.map(({ clazzId }) => clazzId))];
  const classes = await findRows(db, 'class', { id: classIds }, ['id', 'capacity']);
  const stays = await staysIn(db, ...classIds);
  const booked = await findRows(db, 'booking', { classLessonId: lessonIds });
  const absences = await absenceView(db)
    .where((eb) =>
      eb('absence.classLessonId', 'in', lessonIds).or('absence.makeUpLessonId', 'in', lessonIds),
    )
    .execute();
  const onTrial = await db
    .selectFrom('trial')
    .innerJoin('lead', 'lead.id', 'trial.leadId')
    .select(['classLessonId', sql<string>`coalesce(lead."studentId", lead.id)`.as('studentId')])
    .where('classLessonId', 'in', lessonIds)
    .where('trial.state', '!=', 'missed')
    .execute();
  const [away, visitors] = [absences.filter(isAway), [...booked, ...onTrial]];

  return (lesson) => {
    const due = [
      ...stays.filter((stay) => isEnrolledFor(stay, lesson)),
      ...visitors.filter(({ classLessonId }) => classLessonId === lesson.id),
      ...away.filter(({ makeUpLessonId }) => makeUpLessonId === lesson.id),
    ];
    const takerIds = new Set(due.map(({ studentId }) => studentId));
    for (const { lessonId, studentId } of away)
      if (lessonId === lesson.id) takerIds.delete(studentId);
    const capacity = classes.find(({ id }) => id === lesson.clazzId)?.capacity ?? 0;
    return { capacity, takerIds, freePlaces: Math.max(0, capacity - takerIds.size) };
  };
}

export async function withFreePlaces<Row extends ClassLessonRow>(
  db: UnruledDb,
  lessons: readonly Row[],
): Promise<(Row & ClassLesson & { freePlaces: number })[]> {
  const roomOf = await roomAt(db, lessons);
  return lessons.map((lesson) => ({ ...withClock(lesson), freePlaces: roomOf(lesson).freePlaces }));
}

/** The class's lessons to come, or the one named, that hold too many once `joinerIds` are there too. */
export function foreseeCrowding(
  context: Context,
  classId: string,
  { joinerIds = [], lessonId }: { joinerIds?: readonly string[]; lessonId?: string } = {},
): Promise<void> {
  return foresee(context, async () => {
    const lessons = (await lessonsOf(context.db, classId)).filter(
      (lesson) => cutOffOf(lesson) >= context.now && lesson.id === (lessonId ?? lesson.id),
    );
    const roomOf = await roomAt(context.unruled, lessons);
    return {
      title: '算上约课、补课和试听的孩子，这些课会超过满班人数',
      advice: '继续即表示当天加座；也可以返回，先请约课的家长改期。',
      affected: lessons.flatMap((lesson) => {
        const { capacity, takerIds } = roomOf(lesson);
        const count = new Set([...takerIds, ...joinerIds]).size;
        const text = `${lesson.clazzName} ${lesson.startDate} ${lesson.beginTime}：${count} 人，满班 ${capacity} 人`;
        return count > capacity ? { text } : [];
      }),
    };
  });
}
