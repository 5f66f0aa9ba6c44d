import { randomBytes } from 'node:crypto';
import { STUDY_PATH } from '@shared/platform';
import type { studentLinks } from '@shared/study';
import { hashToken, newId, Refusal, worksAt, type Context, type Handlers } from '@server/platform';
import { familyAddressOf } from '@server/admin';
import { refuseIfArchived, requireStudent, type StudentRow } from '@server/students';

const SECRET_BYTES = 24;

/** Under the student, whose campus then finds it in its log. */
function log({ changes }: Context, { id, schoolId }: StudentRow, studyLink: string): void {
  changes.push({ table: 'student', id, campusId: schoolId, before: null, after: { studyLink } });
}

export const studentLinkHandlers: Handlers<typeof studentLinks> = {
  async get({ studentId }, { db }) {
    await requireStudent(db, studentId);
    const link = await db
      .selectFrom('studentLink')
      .select('createTime')
      .where('studentId', '=', studentId)
      .executeTakeFirst();
    return link ?? { createTime: null };
  },

  async make({ studentId }, context) {
    const { db, caller, now, origin } = context;
    const student = await requireStudent(db, studentId);
    // A link opens the student's work at every campus, which one that is only visited may not see.
    if (!worksAt(caller, student.schoolId))
      throw new Refusal(`学习链接由学员所在的${student.schoolName}或总部生成`);
    await refuseIfArchived(context.unruled, studentId);

    const secret = randomBytes(SECRET_BYTES).toString('base64url');
    const stamps = { id: newId(), version: 1, createBy: caller.username, createTime: now };
    await db.deleteFrom('studentLink').where('studentId', '=', studentId).execute();
    await db
      .insertInto('studentLink')
      .values({ ...stamps, studentId, tokenHash: hashToken(secret) })
      .execute();
    log(context, student, '已生成');

    const [page, publicAddress] = [`${STUDY_PATH}#${secret}`, await familyAddressOf(db)];
    return { url: publicAddress ? publicAddress + page : null, localUrl: origin.site + page };
  },

  async revoke({ studentId }, context) {
    const student = await requireStudent(context.db, studentId);
    await context.db.deleteFrom('studentLink').where('studentId', '=', studentId).execute();
    log(context, student, '已作废');
  },
};
