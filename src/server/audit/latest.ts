import type { audit } from '@shared/contract/audit';
import type { Context, Parsed, Produced } from '../http/handler';
import { fieldsOf } from './describe';

const MOST_TOLD = 3;

/** Names fields and never their values, so it tells no more than the record's own stamps would. */
export async function latestChanges(
  { id, count }: Parsed<typeof audit.latest>,
  { db }: Context,
): Promise<Produced<typeof audit.latest>> {
  const changes = await db
    .selectFrom('auditChange')
    .innerJoin('audit', 'audit.id', 'auditChange.auditId')
    .leftJoin('account', 'account.id', 'audit.userId')
    .selectAll('auditChange')
    .select(['realname', 'summary', 'audit.createTime'])
    .where('recordId', '=', id)
    .orderBy('auditChange.id', 'desc')
    .limit(Math.min(count ?? 1, MOST_TOLD))
    .execute();
  const merged = await db
    .selectFrom('mergedStudent')
    .innerJoin('student', 'student.id', 'mergedStudent.studentId')
    .select('student.id')
    .where('mergedStudent.id', '=', id)
    .executeTakeFirst();
  return {
    changes: changes.toReversed().map((change) => ({ ...change, fields: fieldsOf(change) })),
    mergedIntoId: merged?.id ?? null,
  };
}
