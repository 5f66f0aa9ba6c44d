import { ClassLesson, overlapping } from '@shared/teaching';
import { everyCampus, findRows, foresee, Refusal, type Context } from '@server/platform';
import { isEnrolledFor, staysOf } from '../attendance/coverage';
import { dueLessonsOf } from '../attendance/due-lessons';
import type { ClassRow } from '../classes/view';
import { lessonsOf } from '../scheduling/lessons';
import { roomAt, type Room } from './places';
import { insertBookings } from './writes';

export interface Prospect extends ClassLesson {
  freePlaces: number;
  /** Why the student cannot book it, whatever would pay. */
  whyNot: string | null;
  /** The student's other lessons at that time. */
  clashes: string[];
}

/** How each of these lessons of ordinary classes stands for the student. */
export async function prospectsFor(
  { db, unruled, today }: Context,
  studentId: string,
  lessons: readonly ClassLesson[],
): Promise<Prospect[]> {
  const roomOf = await roomAt(unruled, lessons);
  const stays = await staysOf(unruled, studentId);
  const due = await dueLessonsOf(everyCampus(db), studentId);
  const pairs = overlapping(
    lessons,
    due.filter(({ mark }) => mark !== 'leave'),
  );
  const inReach = await findRows(db, 'class', { id: pairs.map(([, { clazzId }]) => clazzId) }, [
    'id',
  ]);

  function whyNot(lesson: ClassLesson, { takerIds, freePlaces }: Room): string | null {
    if (lesson.startDate < today) return '已经过去了';
    if (stays.some((stay) => isEnrolledFor(stay, lesson))) return '已在这个班级，不用约课';
    if (takerIds.has(studentId) || due.some(({ id }) => id === lesson.id)) return '已在名单里';
    return freePlaces === 0 ? '已满' : null;
  }
  function describe({ clazzId, clazzName, schoolName, beginTime, endTime }: ClassLesson): string {
    // What a child studies at another campus is that campus's to know.
    const name = inReach.some(({ id }) => id === clazzId) ? clazzName : `${schoolName}的其他班级`;
    return `${name} ${beginTime}–${endTime}`;
  }
  return lessons.map((lesson) => {
    const room = roomOf(lesson);
    const clashes = pairs.flatMap(([own, other]) => (own === lesson ? describe(other) : []));
    return { ...lesson, freePlaces: room.freePlaces, whyNot: whyNot(lesson, room), clashes };
  });
}

/** All of them or none. The places are counted in this transaction, which settles a race. */
export async function bookLessons(
  context: Context,
  target: ClassRow,
  studentId: string,
  lessonIds: readonly string[],
): Promise<string[]> {
  if (target.isOneToOne) throw Refusal.at('classId', '一对一的课不能再约给别的学员');
  const lessons = (await lessonsOf(context.db, target.id)).filter(({ id }) =>
    lessonIds.includes(id),
  );
  if (lessons.length < new Set(lessonIds).size) throw Refusal.missing('课节', 'lessonId');
  const prospects = await prospectsFor(context, studentId, lessons);
  const whenOf = ({ startDate, beginTime }: ClassLesson): string => `${startDate} ${beginTime}`;
  const barred = prospects.find(({ whyNot }) => whyNot);
  if (barred) throw Refusal.at('lessonId', `${whenOf(barred)} 的课不能约：${barred.whyNot}`);

  await foresee(context, () => [
    {
      title: `“${target.className}”与学员已有的课时间冲突`,
      affected: prospects.flatMap(({ startDate, clashes }) =>
        clashes.map((clash) => ({ text: `${startDate}：${clash}` })),
      ),
    },
    {
      title: '这节课已经点过名，约好后请老师在点名里补记',
      affected: lessons
        .filter(({ rollCallTime }) => rollCallTime)
        .map((lesson) => ({ text: whenOf(lesson), link: { to: 'rollCall', id: lesson.id } })),
    },
  ]);
  const ids = lessons.map(({ id }) => id);
  return insertBookings(context, { studentId, campusId: target.schoolId }, ids);
}
