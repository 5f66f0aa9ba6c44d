import { RuleStatus, RuleVariable, type RuledPage } from '@shared/platform';
import { rowsWith } from '../../db/queries/rows';
import type { Db, Tables } from '../../db/tables';

export type Rule = Tables['dataRule'];

/**
 * What the rules leave a user: for each narrowed page, one list of rules a role. A row is in reach
 * if it meets every rule of any one list. A page that is absent is not narrowed.
 */
export type Reach = ReadonlyMap<RuledPage, readonly Rule[][]>;

export async function reachOf(db: Db, roleIds: readonly string[]): Promise<Reach> {
  const reach = new Map<RuledPage, Rule[][]>();
  const rules = await db
    .selectFrom('roleDataRule')
    .innerJoin('dataRule', 'dataRule.id', 'roleDataRule.ruleId')
    .selectAll()
    .where('roleId', 'in', ['', ...roleIds])
    .where('status', '=', RuleStatus.enabled)
    .execute();

  for (const page of new Set(rules.map(({ permissionId }) => permissionId))) {
    const onPage = rules.filter(({ permissionId }) => permissionId === page);
    const ruled = [...new Set(onPage.map(({ roleId }) => roleId))];
    // Only a role that has the page itself, with no rule, lifts the others' rules.
    const unruled = await rowsWith(db, 'rolePermission', { permissionId: page, roleId: roleIds })
      .select('roleId')
      .where('roleId', 'not in', ruled)
      .executeTakeFirst();
    if (unruled) continue;
    reach.set(
      page,
      ruled.map((id) => onPage.filter(({ roleId }) => roleId === id)),
    );
  }
  return reach;
}

/** Whether someone else with the reach `theirs` is sure to see no row outside `own`. */
export function covers(own: Reach, theirs: Reach): boolean {
  // "My classes" are other classes for another user, so such a rule vouches for nobody.
  const binds = (rule: Rule, list: readonly Rule[]): boolean =>
    !rule.operand.includes(RuleVariable.user) && list.some(({ id }) => id === rule.id);
  return [...own].every(([page, ownLists]) =>
    theirs
      .get(page)
      ?.every((list) => ownLists.some((rules) => rules.every((rule) => binds(rule, list)))),
  );
}
