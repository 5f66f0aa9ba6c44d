import { sql } from 'kysely';
import type { Closure, ClosureCall } from '@shared/planning';
import { lookUp, rowsWith, unscoped, type Context, type Db, type Query } from '@server/platform';
import { withOtherPhones } from '@server/students';

export type ClosureRow = Omit<Closure, 'toCallCount'>;

export function closureView(db: Db): Query<'closure', ClosureRow> {
  return db
    .selectFrom('closure')
    .selectAll('closure')
    .select([
      'campusId as schoolId',
      lookUp('department', 'name', 'closure.campusId').as('schoolName'),
    ]);
}

/** WeChat may yet refuse what it was asked to pass on, or be out of reach, so this is worked out at each read. */
const WHY_UNSENT = unscoped<string | null>`coalesce("closureNotice"."whyUnsent",
  case when not exists (select 1 from message sent
    where sent."batchId" = "closureNotice"."closureId" and sent."studentId" = "closureNotice"."studentId"
      and (sent.status in ('sent', 'delivered') or sent.status = 'pending' and sent.reason is null))
    then '微信通知没有发成' end)`;

type Notice = Omit<ClosureCall, 'whyUnsent'> & {
  closureId: string;
  personId: string;
  whyUnsent: string | null;
};

/** By name, so that a child in two classes takes one call. */
export async function noticesOf({ db }: Context, closureId: string[]): Promise<Notice[]> {
  const rows = await rowsWith(db, 'closureNotice', { closureId })
    .leftJoin('student', 'student.id', 'closureNotice.studentId')
    .leftJoin('lead', 'lead.id', 'closureNotice.leadId')
    .select([
      'closureNotice.id',
      'closureId',
      'leadId',
      'text',
      'callTime',
      WHY_UNSENT.as('whyUnsent'),
    ])
    .select([
      sql<string>`coalesce(student.id, lead.id)`.as('personId'),
      sql<string>`coalesce(student.name, lead.name)`.as('name'),
      sql<string>`coalesce(student.phone, lead.phone)`.as('phone'),
    ])
    .where((eb) => eb('student.id', 'is not', null).or('lead.id', 'is not', null))
    .orderBy('student.pinyin')
    .orderBy('personId')
    .orderBy('closureNotice.id')
    .execute();
  const phonesOf = new Map(
    (
      await withOtherPhones(
        db,
        rows.map(({ personId: id }) => ({ id })),
      )
    ).map((one) => [one.id, one.otherPhones]),
  );
  return rows.map(({ leadId, phone, ...notice }) => ({
    ...notice,
    isTrial: leadId !== null,
    phones: [...new Set([phone, ...(phonesOf.get(notice.personId) ?? [])])].filter(Boolean),
  }));
}

export async function withCounts(
  context: Context,
  rows: readonly ClosureRow[],
): Promise<Closure[]> {
  const waiting = (
    await noticesOf(
      context,
      rows.map(({ id }) => id),
    )
  ).filter(({ whyUnsent, callTime }) => whyUnsent && !callTime);
  return rows.map((row) => ({
    ...row,
    toCallCount: waiting.filter(({ closureId }) => closureId === row.id).length,
  }));
}
