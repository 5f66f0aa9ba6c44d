import type { FeedbackPart, FeedbackSheet } from '@shared/family';
import { can, type Context } from '@server/platform';
import { requireClassLesson } from '@server/teaching';
import { requireCalledLesson, seatsOf, visibleStudents } from '@server/desk';
import { trialNamesAt, unconsentedAt } from './consent';
import { partsOf } from './view';

/** Whoever may call a lesson's roll may write of it. */
export const mayWriteOf = ({ caller }: Context, teacherId: string | null): boolean =>
  can(caller, 'feedback:write') && (teacherId === caller.id || can(caller, 'rollCall:any'));

export async function sheetOf({ id }: { id: string }, context: Context): Promise<FeedbackSheet> {
  const { db } = context;
  const called = await requireCalledLesson(db, id);
  const seats = (await seatsOf(db, called)).filter(({ saved }) => saved);
  const students = await visibleStudents(context, seats);
  const parts = await partsOf({ ...context, db: context.unruled }, [id]);
  const unconsented = await unconsentedAt(context, [id]);

  const partFor = (studentId: string | null, studentName: string | null): FeedbackPart => ({
    version: 0,
    text: null,
    pictures: [],
    teacherName: null,
    ...parts.find((part) => part.studentId === studentId),
    studentId,
    studentName,
  });
  const hidesSome = students.length < seats.length;
  return {
    lesson: await requireClassLesson(db, id),
    whyLocked:
      (!mayWriteOf(context, called.teacherId) && '这不是您的课，请任课教师或教务来写') ||
      (!called.rollCallId && '这节课还没有点名，点名后才能写反馈') ||
      (hidesSome && '名单里有学员不在您的数据范围内，请教务来写') ||
      null,
    whole: partFor(null, null),
    children: students.flatMap(({ id: studentId, name }) =>
      seats
        .filter((seat) => seat.studentId === studentId)
        .map(({ mark }) => ({
          ...partFor(studentId, name),
          mark,
          lacksConsent: unconsented.some((child) => child.id === studentId),
        })),
    ),
    keptOutNames: [
      ...unconsented
        .filter((child) => child.wasThere && students.some((one) => one.id === child.id))
        .map(({ name }) => name),
      ...(await trialNamesAt(db, id)),
    ],
  };
}
