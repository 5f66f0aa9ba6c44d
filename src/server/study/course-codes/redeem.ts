import { codeKeyOf, type study } from '@shared/study';
import {
  hasRow,
  Refusal,
  updateRecord,
  type Db,
  type Handler,
  type StudentContext,
  type Tables,
} from '@server/platform';
import { countAttempt } from '@server/admin';
import { COURSE_CODE } from './view';

type Found = Tables['courseCode'] & { title: string };

async function requireCode(db: Db, typed: string): Promise<Found> {
  const found = await db
    .selectFrom('courseCode')
    .innerJoin('course', 'course.id', 'courseCode.courseId')
    .selectAll('courseCode')
    .select('course.title')
    .where('codeKey', '=', codeKeyOf(typed))
    .executeTakeFirst();
  if (!found) throw Refusal.at('code', '没有这个教材码，请核对后再试');
  return found;
}

async function claim(found: Found, context: StudentContext): Promise<void> {
  const { db, student, now } = context;
  if (!found.active) throw Refusal.at('code', '这个教材码已停用，请联系校区前台');
  // The answer to the first try may have been lost on its way.
  if (found.studentId === student.id) return;
  if (found.studentId) throw Refusal.at('code', '这个教材码已经被兑换过了');
  if (
    await hasRow(db, 'courseCode', { studentId: student.id, courseId: found.courseId, active: 1 })
  )
    throw Refusal.at('code', `你已经兑换过“${found.title}”，这个教材码没有被用掉`);
  await updateRecord(context, COURSE_CODE, found, { studentId: student.id, redeemTime: now });
}

export const redeem: Handler<typeof study.redeem> = {
  async prepare({ code }, outside) {
    // By student, so that neither a new link nor another network starts the count again.
    const takeBack = await countAttempt(outside, 'wrongCourseCode', outside.student.id);
    await requireCode(outside.db, code);
    await takeBack();
    return async (context) => {
      const found = await requireCode(context.db, code);
      await claim(found, context);
      return found;
    };
  },
};
