import type { termRenewals } from '@shared/planning';
import { findRows, Refusal, rowsWith, type Context, type Handlers } from '@server/platform';
import { hold, release, type NamedDue } from './holds';
import { invite } from './invite';
import { overviewOf } from './overview';
import { duesOf, heldUntilOf, isFamilysWord, note, requirePair, type Due } from './standings';

/** Those whom the caller may see, by name. A class that data rules hide is not named. */
async function namedDues(
  context: Context,
  classId: string,
): Promise<(NamedDue & { phone: string })[]> {
  const dues = await duesOf(context, [await requirePair(context.db, classId)]);
  const students = await rowsWith(context.db, 'student', {
    id: dues.map(({ studentId }) => studentId),
  })
    .select(['id', 'name', 'phone'])
    .orderBy('pinyin')
    .orderBy('id')
    .execute();
  const joinedIds = dues.flatMap(({ joined }) => joined?.id ?? []);
  const seen = await findRows(context.db, 'class', { id: joinedIds }, ['id']);
  const named = ({ joined }: Due): Due['joined'] =>
    joined && seen.every(({ id }) => id !== joined.id) ? { ...joined, name: '别的班' } : joined;
  return students.flatMap(({ id, name: studentName, phone }) =>
    dues
      .filter(({ studentId }) => studentId === id)
      .map((due) => ({ ...due, joined: named(due), studentName, phone })),
  );
}

async function requireDues(
  context: Context,
  classId: string,
  studentIds: string[],
): Promise<NamedDue[]> {
  const dues = (await namedDues(context, classId)).filter(({ studentId }) =>
    studentIds.includes(studentId),
  );
  if (dues.length < studentIds.length)
    throw new Refusal('有学员不在这个班的续班名单里，可能刚刚转了班');
  return dues;
}

export const termRenewalHandlers = {
  overview: overviewOf,
  invite,

  terms: (_input, { db }) =>
    db
      .selectFrom('term')
      .select(['id', 'name'])
      .where(
        'id',
        'in',
        db.selectFrom('rollover').select('termId').where('publishTime', 'is not', null),
      )
      .orderBy('startDate', 'desc')
      .execute(),

  students: async ({ classId }, context) =>
    (await namedDues(context, classId)).map((due) => ({
      ...due,
      id: due.studentId,
      renewedInto: due.joined && due.joined.id !== classId ? due.joined.name : null,
      reason: due.said?.reason ?? null,
      note: due.said?.note ?? null,
      departure: due.departure ?? null,
      isFromFamily: isFamilysWord(due),
      inviteTime: due.said?.inviteTime ?? null,
      heldUntil: heldUntilOf(due, context.today),
    })),

  async record(
    { classId, studentId, intention = null, reason = null, note: words = null },
    context,
  ) {
    const dues = await requireDues(context, classId, [studentId]);
    const isLeaving = intention === 'leaving';
    if (isLeaving && !reason) throw Refusal.at('reason', '请选择不续的原因!');
    for (const due of dues) {
      if (due.joined)
        throw new Refusal(`${due.studentName}已经报了“${due.joined.name}”。不想上了请办退班`);
      await note(context, due, {
        intention,
        reason: isLeaving ? reason : null,
        note: words,
        isFromFamily: 0,
      });
    }
    if (isLeaving) await release(context, classId, dues);
  },

  hold: async ({ classId, studentIds, lastDay }, context) =>
    hold(context, classId, await requireDues(context, classId, studentIds), lastDay),
  release: async ({ classId, studentIds }, context) =>
    release(context, classId, await requireDues(context, classId, studentIds)),
} satisfies Handlers<typeof termRenewals>;
