import { sql, type AliasedRawBuilder, type RawBuilder } from 'kysely';

export function countAs<Name extends string>(name: Name): AliasedRawBuilder<number, Name> {
  return sql<number>`count(*)`.as(name);
}

/** Zero for no rows, where SQL's own sum is null. */
export function sumAs<Name extends string>(
  name: Name,
  value: RawBuilder<unknown> = sql.ref(name),
): AliasedRawBuilder<number, Name> {
  return sql<number>`coalesce(sum(${value}), 0)`.as(name);
}
