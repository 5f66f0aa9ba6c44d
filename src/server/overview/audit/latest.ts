import type { audit } from '@shared/overview';
import { rowsWith, type Context, type Parsed, type Produced } from '@server/platform';
import { fieldsOf } from './describe';

const MOST_TOLD = 3;

/** Names fields and never their values, so it tells no more than the record's own stamps would. */
export async function latestChanges(
  { id, count }: Parsed<typeof audit.latest>,
  { db }: Context,
): Promise<Produced<typeof audit.latest>> {
  // One command may log several changes of a record.
  const commands = rowsWith(db, 'auditChange', { recordId: id })
    .select('auditId')
    .groupBy('auditId')
    .orderBy(({ fn }) => fn.max('id'), 'desc')
    .limit(Math.min(count ?? 1, MOST_TOLD));
  const logged = await db
    .selectFrom('auditChange')
    .innerJoin('audit', 'audit.id', 'auditChange.auditId')
    .leftJoin('account', 'account.id', 'audit.userId')
    .selectAll('auditChange')
    .select(['realname', 'summary', 'audit.createTime'])
    .where('recordId', '=', id)
    .where('auditId', 'in', commands)
    .orderBy('auditChange.id')
    .execute();
  const changes = logged.flatMap((first) => {
    const own = logged.filter(({ auditId }) => auditId === first.auditId);
    return own[0] === first ? { ...first, fields: [...new Set(own.flatMap(fieldsOf))] } : [];
  });
  const merged = await db
    .selectFrom('mergedStudent')
    .innerJoin('student', 'student.id', 'mergedStudent.studentId')
    .select('student.id')
    .where('mergedStudent.id', '=', id)
    .executeTakeFirst();
  return {
    changes,
    mergedIntoId: merged?.id ?? null,
  };
}
