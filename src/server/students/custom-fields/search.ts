import { sql, type RawBuilder } from 'kysely';
import {
  fitted,
  type CustomConditions,
  type CustomField,
  type CustomOwner,
} from '@shared/students';
import { EVERY_ROW, foldedLike, Refusal, seesPhones, type Context } from '@server/platform';
import { fieldTitled } from './fields';
import { misfitOf } from './values';

/** Null for a record that has none. */
export const customValueOf = ({ owner, title }: CustomField): RawBuilder<string | null> =>
  sql`json_extract(${sql.id(owner, 'custom')}, ${`$.${JSON.stringify(title)}`})`;

function testsOf(
  field: CustomField,
  { value, from, to }: CustomConditions[string],
  { caller }: Context,
): RawBuilder<boolean>[] {
  const [{ kind, title }, stored] = [field, customValueOf(field)];
  if (kind === 'choice') return value ? [sql`${stored} = ${value}`] : [];
  if (kind === 'text') {
    // Text may hold a phone, whose hidden digits could be found by trying.
    if (/\d/.test(value ?? '') && !seesPhones(caller))
      throw new Refusal(`您没有查看完整电话的权限，不能按数字筛选“${title}”`);
    return value ? [foldedLike(sql`lower(${stored})`, 'contains', value)] : [];
  }
  const comparable = (operand: unknown): RawBuilder<unknown> =>
    kind === 'number' ? sql`cast(${operand} as double precision)` : sql`${operand}`;
  return Object.entries({ '=': value, '>=': from, '<=': to }).flatMap(([operator, typed]) => {
    if (!typed) return [];
    const bound = fitted(typed, field);
    if (bound === undefined) throw new Refusal(misfitOf(title, kind));
    return sql<boolean>`${comparable(stored)} ${sql.raw(operator)} ${comparable(bound)}`;
  });
}

/** For a query of the owner's table. */
export async function customMatches(
  context: Context,
  owner: CustomOwner,
  conditions: CustomConditions | null | undefined,
): Promise<RawBuilder<boolean>> {
  const tests = [EVERY_ROW];
  for (const [title, condition] of Object.entries(conditions ?? {})) {
    const field = await fieldTitled(context, owner, title);
    if (!field) throw new Refusal(`没有“${title}”这个自定义字段，请重置筛选条件`);
    tests.push(...testsOf(field, condition, context));
  }
  return sql`(${sql.join(tests, sql` and `)})`;
}
