import { sql } from 'kysely';
import type { z } from '@shared/platform';
import { STAGES, UNSET, type FunnelCounts, type FunnelRow, type FunnelScope } from '@shared/desk';
import type { Db, Query } from '@server/platform';
import { reached } from './stages';

type Scope = z.output<typeof FunnelScope>;

const GROUPINGS = {
  channel: { id: 'lead.channel', name: 'lead.channel' },
  teacher: { id: 'lead.ownerId', name: 'account.realname' },
} as const;

function counted(db: Db, scope: Scope): Query<'lead', FunnelCounts> {
  const { schoolId, createTime_begin: from, createTime_end: to } = scope;
  let cohort = db.selectFrom('lead');
  if (schoolId) cohort = cohort.where('lead.campusId', '=', schoolId);
  if (from) cohort = cohort.where('lead.createTime', '>=', from);
  if (to) cohort = cohort.where('lead.createTime', '<=', `${to} 23:59:59`);
  return cohort.select(
    STAGES.map((stage) => sql<number>`count(case when ${reached[stage]} then 1 end)`.as(stage)),
  );
}

/** How far the leads entered in a period have come by now. */
export function countFunnel(db: Db, scope: Scope = {}): Promise<FunnelCounts> {
  return counted(db, scope).executeTakeFirstOrThrow();
}

export async function countFunnelBy(
  db: Db,
  scope: Scope,
  grouping: keyof typeof GROUPINGS,
): Promise<FunnelRow[]> {
  const columns = GROUPINGS[grouping];
  const groups = await counted(db, scope)
    .leftJoin('account', 'account.id', 'lead.ownerId')
    .select((eb) => [eb.ref(columns.id).as('key'), eb.ref(columns.name).as('name')])
    .groupBy([columns.id, columns.name])
    .orderBy('leads', 'desc')
    .orderBy('key', (order) => order.asc().nullsLast())
    .execute();
  return groups.map(({ key, name, ...counts }) => ({ id: key ?? UNSET, name, counts }));
}
