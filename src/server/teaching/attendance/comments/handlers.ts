import { restorePhones } from '@shared/platform';
import type { Comment, comments } from '@shared/teaching';
import {
  can,
  deleteRecords,
  insertRecord,
  mapPage,
  paginate,
  Refusal,
  requireRow,
  rowsWith,
  updateRecord,
  worksAt,
  type Caller,
  type Context,
  type Db,
  type Handlers,
  type Query,
} from '@server/platform';
import { refuseIfAnonymised, requireStudent } from '@server/students';

const COMMENT = { table: 'comment', label: '教师评价' } as const;

type CommentRow = Omit<Comment, 'canChange'> & { authorId: string };

function commentView(db: Db): Query<'comment', CommentRow> {
  return db
    .selectFrom('comment')
    .innerJoin('student', 'student.id', 'comment.studentId')
    .innerJoin('account', 'account.id', 'comment.authorId')
    .selectAll('comment')
    .select('account.realname as teacherName');
}

/** Whoever keeps the students' records may correct anyone's comment; others, only their own. */
function shownTo(caller: Caller, row: CommentRow): Comment {
  return { ...row, canChange: row.authorId === caller.id || can(caller, 'student:edit') };
}

async function requireComment({ db, caller }: Context, id: string): Promise<Comment> {
  const row = await requireRow(db, commentView(db), id, COMMENT.label);
  return shownTo(caller, row);
}

async function requireChangeable(context: Context, id: string): Promise<Comment> {
  const comment = await requireComment(context, id);
  if (!comment.canChange) throw new Refusal('只能修改或删除自己写的评价');
  return comment;
}

/** The student's own campus, or for a visitor the one where the author teaches them. */
async function campusFor({ db, caller }: Context, studentId: string): Promise<string> {
  const { schoolId } = await requireStudent(db, studentId);
  if (worksAt(caller, schoolId)) return schoolId;
  const { campusId } = await rowsWith(db, 'enrolment', { studentId })
    .select('campusId')
    .orderBy('id', 'desc')
    .executeTakeFirstOrThrow();
  return campusId;
}

export const commentHandlers: Handlers<typeof comments> = {
  async list(input, { db, caller }) {
    const view = commentView(db).where('comment.studentId', '=', input.studentId);
    return mapPage(await paginate(db, view, input), (row) => shownTo(caller, row));
  },

  get: ({ id }, context) => requireComment(context, id),

  async add({ studentId, remark }, context) {
    const campusId = await campusFor(context, studentId);
    await refuseIfAnonymised(context.unruled, studentId);
    const columns = { campusId, studentId, authorId: context.caller.id, remark };
    return requireChangeable(context, await insertRecord(context, 'comment', columns));
  },

  async edit({ id, version, remark }, context) {
    const stored = await requireChangeable(context, id);
    await updateRecord(
      context,
      COMMENT,
      { id, version },
      { remark: remark && restorePhones(remark, stored.remark) },
    );
    return requireChangeable(context, id);
  },

  async remove({ id }, context) {
    await requireChangeable(context, id);
    return deleteRecords(context, COMMENT, [id]);
  },
};
