import {
  expressionBuilder,
  sql,
  type AliasableExpression,
  type AliasedRawBuilder,
  type RawBuilder,
} from 'kysely';
import type { TableName, Tables } from '../tables';
import { EVERY_ROW } from './search';

export function countAs<Name extends string>(name: Name): AliasedRawBuilder<number, Name> {
  return sql<number>`count(*)`.as(name);
}

/** How many rows of `table` name the row `reference` in `column`. Unlike `lookUp`, it is limited. */
export function countReferring<Table extends TableName>(
  table: Table,
  column: keyof Tables[Table] & string,
  reference: `${string}.${string}`,
  condition: RawBuilder<boolean> = EVERY_ROW,
): AliasableExpression<number> {
  return expressionBuilder<Tables>()
    .selectFrom<TableName>(table)
    .select(countAs('count'))
    .where(sql.id(table, column), '=', sql.ref(reference))
    .where(condition)
    .$asScalar();
}

/** Zero for no rows, where SQL's own sum is null. */
export function sumAs<Name extends string>(
  name: Name,
  value: RawBuilder<unknown> = sql.ref(name),
): AliasedRawBuilder<number, Name> {
  return sql<number>`coalesce(sum(${value}), 0)`.as(name);
}
