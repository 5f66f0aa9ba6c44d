import type { roles } from '@shared/platform';
import {
  deleteRows,
  findRows,
  holdsAll,
  permissionIdsOf,
  Refusal,
  requireWholeView,
  rowsWith,
  type Context,
  type Db,
  type Parsed,
} from '@server/platform';
import { entriesOf } from '../menus/entries';

type Input = Parsed<typeof roles.saveGrants>;
type Ids = readonly string[];

/** What the caller changed from what they saw, so that a colleague's changes survive. */
function difference(
  stored: Ids,
  wanted: Ids,
  lastSeen: Ids | null | undefined,
): Record<'added' | 'removed', string[]> {
  const seen = lastSeen === undefined ? stored : (lastSeen ?? []);
  return {
    added: wanted.filter((id) => !seen.includes(id) && !stored.includes(id)),
    removed: stored.filter((id) => seen.includes(id) && !wanted.includes(id)),
  };
}

async function savePermissions(input: Input, { db, caller }: Context): Promise<void> {
  const { roleId } = input;
  const entries = await entriesOf(db);
  const ticked = entries.filter(({ id }) => input.permissionIds?.includes(id));
  if (ticked.length < (input.permissionIds?.length ?? 0)) throw new Refusal('权限不存在');
  const wanted = ticked.filter(({ code, component }) => code ?? component).map(({ id }) => id);
  const stored = await permissionIdsOf(db, [roleId]);
  const { added, removed } = difference(stored, wanted, input.lastPermissionIds);
  if (!(await holdsAll(db, caller.id, [...added, ...removed]))) {
    throw new Refusal('不能授予或收回您自己没有的权限');
  }

  await deleteRows(db, 'rolePermission', { roleId, permissionId: removed });
  for (const permissionId of added)
    await db.insertInto('rolePermission').values({ roleId, permissionId }).execute();
}

async function ruleIdsOf(db: Db, roleId: string): Promise<string[]> {
  const uses = rowsWith(db, 'roleDataRule', { roleId }).select('ruleId');
  return (await uses.orderBy('ruleId').execute()).map(({ ruleId }) => ruleId);
}

async function saveRules({ roleId, ruleIds, lastRuleIds }: Input, context: Context): Promise<void> {
  const { db } = context;
  const { added, removed } = difference(await ruleIdsOf(db, roleId), ruleIds ?? [], lastRuleIds);
  const switched = await findRows(db, 'dataRule', { id: [...added, ...removed] }, ['permissionId']);
  if (switched.length < added.length + removed.length) throw new Refusal('数据规则不存在');
  await requireWholeView(
    context,
    switched.map(({ permissionId }) => permissionId),
  );

  await deleteRows(db, 'roleDataRule', { roleId, ruleId: removed });
  for (const ruleId of added)
    await db.insertInto('roleDataRule').values({ roleId, ruleId }).execute();
}

async function grantsOf(db: Db, roleId: string): Promise<Record<'permissionIds' | 'ruleIds', Ids>> {
  return {
    permissionIds: await permissionIdsOf(db, [roleId]),
    ruleIds: await ruleIdsOf(db, roleId),
  };
}

export async function changeGrants(input: Input, context: Context): Promise<void> {
  const { db, changes } = context;
  const { roleId: id } = input;
  // Giving a page to a role with no rule would lift the rules of everyone who has that role.
  await requireWholeView(context, []);
  const before = await grantsOf(db, id);
  if (input.ruleIds !== undefined) await saveRules(input, context);
  if (input.permissionIds !== undefined) await savePermissions(input, context);
  const after = await grantsOf(db, id);
  for (const list of ['permissionIds', 'ruleIds'] as const) {
    const sides = { before: { [list]: before[list] }, after: { [list]: after[list] } };
    if (before[list].join() !== after[list].join())
      changes.push({ table: 'role', id, campusId: undefined, ...sides });
  }
}
