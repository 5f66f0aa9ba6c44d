// Rules as SQL. Columns and operators come from the lists here; whatever was typed is bound.
import { sql, type RawBuilder } from 'kysely';
import {
  ruleColumnOf,
  RuleVariable,
  toFen,
  type RuleColumn,
  type ruleColumns,
  type RuledPage,
} from '@shared/platform';
import { areas, factsOf } from '../../areas/installed';
import { anyOf, like, NO_ROW } from '../../db/queries/search';
import type { Reach, Rule } from './reach';

export type Sql = RawBuilder<boolean>;
type Test = (column: string) => Sql;

/** Applies a rule's test to the row that the query calls `row`. */
export type RuleField = (row: string, test: Test, today: string) => Sql;

export type RuleFields = {
  [Page in RuledPage]?: Record<keyof (typeof ruleColumns)[Page], RuleField>;
};

export interface Viewer {
  userId: string;
  reach: Reach;
  today: string;
}

export const own =
  (column: string): RuleField =>
  (row, test) =>
    test(`${row}.${column}`);

const OPERATORS = { '=': sql`=`, '>': sql`>`, '>=': sql`>=`, '<': sql`<`, '<=': sql`<=` };

function testOf({ comparison, operand }: Rule, { kind }: RuleColumn, viewer: Viewer): Test {
  if (comparison === 'LIKE') return (column) => like(column, 'contains', operand);
  const operator = OPERATORS[comparison === '!=' ? '=' : comparison];
  const ids = operand.split(',').map((id) => (id === RuleVariable.user ? viewer.userId : id));
  const day = operand === RuleVariable.today ? viewer.today : operand;
  const tests: Record<typeof kind, Test> = {
    choice: (column) => sql`${sql.ref(column)} in (${sql.join(ids)})`,
    text: (column) => sql`${sql.ref(column)} = ${operand}`,
    date: (column) => sql`substr(${sql.ref(column)}, 1, 10) ${operator} ${day}`,
    money: (column) => sql`${sql.ref(column)} ${operator} ${toFen(Number(operand))}`,
  };
  return tests[kind];
}

function meets(rule: Rule, row: string, viewer: Viewer): Sql {
  const column = ruleColumnOf(rule.permissionId, rule.field);
  const ofPage: Partial<Record<string, RuleField>> | undefined = areas()
    .map(({ ruleFields }) => ruleFields?.[rule.permissionId])
    .find(Boolean);
  const field = ofPage?.[rule.field];
  // A rule on a column that is no longer offered hides everything, rather than nothing.
  if (!column || !field) return NO_ROW;
  const holds = field(row, testOf(rule, column, viewer), viewer.today);
  // An empty column is not the value either.
  return rule.comparison === '!=' ? sql`(${holds}) is not true` : holds;
}

export function allOf(conditions: readonly (Sql | undefined)[]): Sql | undefined {
  const present = conditions.filter((condition) => condition !== undefined);
  return present.length > 0 ? sql`(${sql.join(present, sql` and `)})` : undefined;
}

/** What the row that a query calls `row` must meet; undefined if none of the viewer's rules bears on it. */
export type Narrowing = (row: string, viewer: Viewer) => Sql | undefined;

export const byRules =
  (page: RuledPage): Narrowing =>
  (row, viewer) => {
    const lists = viewer.reach
      .get(page)
      ?.map((rules) => rules.map((rule) => meets(rule, row, viewer)));
    return lists && anyOf(lists.flatMap((list) => allOf(list) ?? []));
  };

export function inReach(table: string, row: string, viewer: Viewer): Sql | undefined {
  const underRules = factsOf(table)?.underRules ?? 'whole';
  return underRules === 'whole' ? undefined : underRules(row, viewer);
}
