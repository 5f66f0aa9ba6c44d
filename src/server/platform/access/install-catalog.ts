import { ADMIN_ROLE, builtInRoles } from '@shared/platform';
import type { Stamps } from '../db/tables';
import { insertRecord, type Writer } from '../records/writes';
import { ENTRY_DEFAULTS, placedCatalog, type PlacedEntry } from './catalog-entries';
import { builtInRules } from './data-rules/built-in';

/** Adds the roles, menus, buttons and rules that the database lacks, and leaves what it has alone. */
export async function installCatalog(writer: Writer): Promise<void> {
  const { db } = writer;
  const roles = await db.selectFrom('role').select(['code', 'id']).execute();
  const roleIds = new Map(roles.map(({ code, id }) => [code, id]));
  for (const [code, role] of Object.entries(builtInRoles)) {
    if (!roleIds.has(code))
      roleIds.set(code, await insertRecord(writer, 'role', { code, ...role }));
  }

  const stored = await db.selectFrom('permission').select('id').execute();
  const storedIds = new Set(stored.map(({ id }) => id));
  for (const placed of placedCatalog()) {
    if (storedIds.has(placed.id)) continue;
    const grantees = [ADMIN_ROLE, ...placed.roles].flatMap((code) => roleIds.get(code) ?? []);
    await insertEntry(writer, placed, grantees);
  }

  await db
    .insertInto('dataRule')
    .values(builtInRules.map((rule) => ({ ...rule, ...stampsAt(writer.now) })))
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
}

function stampsAt(createTime: string): Pick<Stamps, 'version' | 'createBy' | 'createTime'> {
  return { version: 1, createBy: 'system', createTime };
}

async function insertEntry(
  { db, now }: Writer,
  entry: PlacedEntry,
  roleIds: string[],
): Promise<void> {
  const { id, parentId, title, code, path, component, icon, sortNo } = entry;
  const [kind, hidden] = [path ? 'menu' : 'button', entry.hidden ? 1 : 0] as const;
  const columns = { id, parentId, kind, title, code, path, component, icon, hidden, sortNo };
  await db
    .insertInto('permission')
    .values({ ...ENTRY_DEFAULTS, ...stampsAt(now), ...columns })
    .execute();
  await db
    .insertInto('rolePermission')
    .values(roleIds.map((roleId) => ({ roleId, permissionId: id })))
    .execute();
}
