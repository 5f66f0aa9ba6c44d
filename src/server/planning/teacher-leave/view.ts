import type { Post } from '@shared/platform';
import { overlap, type ClassLesson } from '@shared/teaching';
import { isInLeave, type LeaveLesson, type TeacherLeave } from '@shared/planning';
import {
  can,
  everyCampus,
  lookUp,
  requireRow,
  rowsWith,
  staffFor,
  type Context,
  type Db,
  type Query,
} from '@server/platform';
import { bookingsAround, classLessonView, isHeld, whyAwayAmong, withClock } from '@server/teaching';
import { atCampus } from '@server/overview';
import { lessonsBetween } from '../board/lessons';
import { teachersInReach } from '../hours/view';

/** Who seldom teaches, and so is proposed last. */
const PRINCIPAL: Post = 'a';

export type Leave = Omit<TeacherLeave, 'openCount'>;

export async function leaveView(
  context: Context,
  schoolId?: string | null,
): Promise<Query<'teacherLeave', Leave>> {
  const teachers = (await teachersInReach(context, schoolId)).clearSelect().select('account.id');
  // The desk needs to know who is away, but the reason may be an illness.
  const isPrivy = can(context.caller, 'teacherTime:edit');
  return context.db
    .selectFrom('teacherLeave')
    .select(['id', 'createTime', 'teacherId', 'startDate', 'startTime', 'endDate', 'endTime'])
    .select((eb) =>
      eb
        .case()
        .when(eb.or([eb.lit(isPrivy), eb('teacherId', '=', context.caller.id)]))
        .then(eb.ref('reason'))
        .end()
        .as('reason'),
    )
    .select(lookUp('account', 'realname', 'teacherLeave.teacherId').as('teacherName'))
    .where('teacherId', 'in', teachers);
}

export const requireLeave = async (context: Context, id: string): Promise<Leave> =>
  requireRow(context.db, await leaveView(context), id, '请假记录');

/** The teacher's, and those at which someone stands in for them. */
export async function lessonsIn(db: Db, leave: Leave): Promise<ClassLesson[]> {
  const { teacherId, startDate, endDate } = leave;
  const lessons = await lessonsBetween(db, startDate, endDate)
    .where((eb) =>
      eb('classLesson.teacherId', '=', teacherId).or('classLesson.standInForId', '=', teacherId),
    )
    .execute();
  return lessons.filter((lesson) => isInLeave(leave, lesson)).map(withClock);
}

export const isOpenIn = (leave: Leave, lesson: ClassLesson, today: string): boolean =>
  lesson.teacherId === leave.teacherId && !isHeld(lesson, today);

export const openLessonsIn = async (db: Db, leave: Leave, today: string): Promise<ClassLesson[]> =>
  (await lessonsIn(db, leave)).filter((lesson) => isOpenIn(leave, lesson, today));

export async function countLessonsInLeave(
  { db, today }: Context,
  campusId?: string | null,
): Promise<number> {
  const leaves = await db
    .selectFrom('teacherLeave')
    .selectAll()
    .where('endDate', '>=', today)
    .execute();
  if (leaves.length === 0) return 0;
  const lessons = await classLessonView(db)
    .where(
      'classLesson.teacherId',
      'in',
      leaves.map(({ teacherId }) => teacherId),
    )
    .where('classLesson.day', '>=', today)
    .where('classLesson.rollCallTime', 'is', null)
    .where(atCampus('classLesson', campusId))
    .execute();
  return lessons.filter((lesson) =>
    leaves.some((leave) => leave.teacherId === lesson.teacherId && isInLeave(leave, lesson)),
  ).length;
}

/** For each of the lessons, the free teachers of its campus. Those who teach its course come first. */
export async function standInsFor(
  context: Context,
  lessons: readonly ClassLesson[],
): Promise<(lesson: ClassLesson) => LeaveLesson['standIns']> {
  const { db } = context;
  const staff: { value: string; text: string; lastDay: string | null; campusId: string }[] = [];
  for (const campusId of new Set(lessons.map(({ schoolId }) => schoolId)))
    staff.push(
      ...(await staffFor(db, campusId, 'teacher')
        .select(['account.id as value', 'realname as text', 'lastDay', 'departmentId as campusId'])
        .orderBy((eb) => eb('account.post', '=', PRINCIPAL))
        .orderBy('pinyin')
        .execute()),
    );
  const ids = staff.map(({ value }) => value);
  const busy = await bookingsAround(db, lessons, { teacherId: ['', ...ids] });
  const whyAway = await whyAwayAmong(context, ids);
  const taught = await rowsWith(everyCampus(db), 'class', { teacherId: ids })
    .select(['teacherId', 'courseId'])
    .distinct()
    .execute();

  return (lesson) =>
    staff
      .filter(
        ({ campusId, lastDay }) =>
          campusId === lesson.schoolId && (lastDay ?? lesson.startDate) >= lesson.startDate,
      )
      .filter(({ value }) => value !== lesson.teacherId && !whyAway(value, lesson))
      .filter(
        ({ value }) => !busy.some((other) => other.teacherId === value && overlap(other, lesson)),
      )
      .map(({ value, text }) => ({
        value,
        text,
        teachesCourse: taught.some(
          (one) => one.teacherId === value && one.courseId === lesson.courseId,
        ),
      }))
      .toSorted((one, other) => Number(other.teachesCourse) - Number(one.teachesCourse));
}
