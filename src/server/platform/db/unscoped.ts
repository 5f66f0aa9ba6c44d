import { sql } from 'kysely';

/**
 * Raw SQL that names a table, and so sees every campus's rows whatever the data rules. It is safe where
 * it only counts or looks up what belongs to a row that the outer query has limited already.
 */
export const unscoped = sql;
