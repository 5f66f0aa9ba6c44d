import { ADMIN_ROLE } from '@shared/contract/roles';
import type { Db } from '../db/tables';
import { insertRecord, type Writer } from '../records/writes';
import { builtInRoles, catalog, type CatalogEntry } from './catalog';

/** Adds the roles, menus and buttons that the database lacks, and leaves what it has alone. */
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
  for (const placed of flatten(catalog, null)) {
    if (storedIds.has(placed.id)) continue;
    const grantees = [ADMIN_ROLE, ...placed.roles].flatMap((code) => roleIds.get(code) ?? []);
    await insertEntry(db, placed, grantees);
  }
}

type PlacedEntry = CatalogEntry & { parentId: string | null; sortNo: number };

function flatten(entries: readonly CatalogEntry[], parentId: string | null): PlacedEntry[] {
  return entries.flatMap((entry, index) => [
    { ...entry, parentId, sortNo: (index + 1) * 10 },
    ...flatten(entry.children ?? [], entry.id),
  ]);
}

async function insertEntry(db: Db, entry: PlacedEntry, roleIds: string[]): Promise<void> {
  const { id, parentId, title, code, path, component, icon, sortNo } = entry;
  const [kind, hidden] = [path ? 'menu' : 'button', entry.hidden ? 1 : 0] as const;
  await db
    .insertInto('permission')
    .values({ id, parentId, kind, title, code, path, component, icon, hidden, sortNo })
    .execute();
  await db
    .insertInto('rolePermission')
    .values(roleIds.map((roleId) => ({ roleId, permissionId: id })))
    .execute();
}
