import { sql, type RawBuilder } from 'kysely';
import { addDays, firstOfMonth, lastOfMonth, type Period } from '@shared/platform';
import { MOST_MONTHS } from '@shared/overview';
import { EVERY_ROW, Refusal, unscoped } from '@server/platform';

/** Without one, every campus in reach. */
export type CampusChoice = string | null | undefined;

export interface Scope extends Period {
  schoolId?: CampusChoice;
}

/** The first and the last are cut to the period. */
export function monthsOf({ from, to }: Period): Period[] {
  const months: Period[] = [];
  for (let first = from; first <= to; first = addDays(lastOfMonth(first), 1)) {
    if (months.length === MOST_MONTHS) throw Refusal.at('to', `一次最多查询 ${MOST_MONTHS} 个月`);
    months.push({ from: first, to: lastOfMonth(first) < to ? lastOfMonth(first) : to });
  }
  return months;
}

export function scopeOf(asked: Partial<Record<keyof Scope, string | null>>, today: string): Scope {
  const from = asked.from ?? firstOfMonth(asked.to ?? today);
  const to = asked.to ?? lastOfMonth(from > today ? from : today);
  if (from > to) throw Refusal.at('to', '结束日期不能早于开始日期');
  return { from, to, schoolId: asked.schoolId };
}

export function atCampus(table: string, schoolId: CampusChoice): RawBuilder<boolean> {
  return schoolId ? sql`${sql.id(table, 'campusId')} = ${schoolId}` : EVERY_ROW;
}

export function during(table: string, period: Period, column = 'businessDay'): RawBuilder<boolean> {
  return sql`${sql.id(table, column)} between ${period.from} and ${period.to}`;
}

/** For a sum. Naming every campus lets an index that starts with the campus serve the whole chain. */
export function within(table: string, scope: Scope, column?: string): RawBuilder<boolean> {
  const campuses = scope.schoolId ?? unscoped`select id from department`;
  return sql`${sql.id(table, 'campusId')} in (${campuses}) and ${during(table, scope, column)}`;
}
