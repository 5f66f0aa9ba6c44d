import { sql, type RawBuilder } from 'kysely';
import { halfWidth, isMaskedPhone, readPhone, type z } from '@shared/platform';
import { CustomerState, UNSET, type Lead, type LeadSearch } from '@shared/desk';
import {
  anyOf,
  EVERY_ROW,
  hasPhone,
  like,
  nameMatches,
  requireRow,
  type Caller,
  type Context,
  type Keyword,
  type Query,
} from '@server/platform';
import { auditionState, isDue, reached } from './stages';

export type LeadRow = z.input<typeof Lead> & { pinyin: string };
export type LeadFilters = z.output<typeof LeadSearch>;

export const LEAD = { table: 'lead', label: '意向学员' } as const;

export function leadMatches(keyword: Keyword, caller: Caller): RawBuilder<boolean> {
  if (!keyword) return EVERY_ROW;
  const digits = readPhone(keyword) ?? halfWidth(keyword).replace(/[\s-]/g, '');
  return /^\d+$/.test(digits) || isMaskedPhone(digits)
    ? anyOf([like('lead.name', 'contains', keyword), hasPhone('lead', [digits], caller)])
    : nameMatches('lead.name', keyword);
}

function holds(column: string, wanted: string | null | undefined): RawBuilder<boolean> {
  if (!wanted) return EVERY_ROW;
  return wanted === UNSET ? sql`${sql.ref(column)} is null` : sql`${sql.ref(column)} = ${wanted}`;
}

/** `keyword` finds a name, its pinyin or initials, or the tail of a family phone. */
export function leadView(
  { db, caller, today }: Context,
  { keyword, schoolId, recruitWay, teacherId, stage, due }: LeadFilters = {},
): Query<'lead' | 'department', LeadRow> {
  return db
    .selectFrom('lead')
    .innerJoin('department', 'department.id', 'lead.campusId')
    .leftJoin('account as owner', 'owner.id', 'lead.ownerId')
    .selectAll('lead')
    .select((eb) => [
      'lead.campusId as schoolId',
      'department.name as schoolName',
      'lead.publicSchool as department',
      'lead.wechat as wechatNumber',
      'lead.channel as recruitWay',
      'lead.ownerId as teacherId',
      'owner.realname as teacherName',
      'lead.interestCourse as interestCourseName',
      'lead.followUpDay as nextFollowDate',
      eb
        .selectFrom('leadChat')
        .select(({ fn }) => fn.max('chatDay').as('day'))
        .whereRef('leadChat.leadId', '=', 'lead.id')
        .as('lastChatDay'),
      sql<number>`case when ${reached.converted} then ${sql.lit(CustomerState.formal)}
        else ${sql.lit(CustomerState.notFormal)} end`.as('customerState'),
      auditionState.as('auditionCourseState'),
    ])
    .where(leadMatches(keyword, caller))
    .where(holds('lead.campusId', schoolId))
    .where(holds('lead.channel', recruitWay))
    .where(holds('lead.ownerId', teacherId))
    .where(reached[stage ?? 'leads'])
    .where(due ? isDue(today) : EVERY_ROW);
}

export function requireLead(context: Context, id: string): Promise<LeadRow> {
  return requireRow(context.db, leadView(context), id, LEAD.label);
}
