// What manifests say `underRules` with.
import { sql } from 'kysely';
import { factsOf, tableNames } from '../../areas/installed';
import type { TableName } from '../../db/tables';
import { unscoped } from '../../db/unscoped';
import { allOf, inReach, type Narrowing } from './conditions';

export const every =
  (...narrowings: Narrowing[]): Narrowing =>
  (row, viewer) =>
    allOf(narrowings.map((narrowing) => narrowing(row, viewer)));

/** The row of `table` that `column` names is in reach. */
export const follows =
  (table: TableName, column: string): Narrowing =>
  (row, viewer) => {
    const alias = `ruled_${table}`;
    const condition = factsOf(table).inLog?.(alias, viewer) ?? inReach(table, alias, viewer);
    return (
      condition &&
      unscoped`exists (select 1 from ${sql.id(table)} ${sql.id(alias)}
      where ${sql.id(alias, 'id')} = ${sql.id(row, column)} and ${condition})`
    );
  };

/** The same, where the column may be null. */
export const followsIfAny =
  (table: TableName, column: string): Narrowing =>
  (row, viewer) => {
    const followed = follows(table, column)(row, viewer);
    return followed && sql`(${sql.id(row, column)} is null or ${followed})`;
  };

export const ofItsStudent = followsIfAny('student', 'studentId');

export const ofLoggedRecord: Narrowing = (row, viewer) =>
  allOf(
    tableNames()
      .filter((table) => table !== 'auditChange' && !factsOf(table).isUnlogged)
      .map((table) => {
        const visible = follows(table, 'recordId')(row, viewer);
        return visible && sql`(${sql.id(row, 'tableName')} != ${table} or ${visible})`;
      }),
  );
