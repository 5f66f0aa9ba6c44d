// Nobody can hand out a right that they lack, nor take over an account that has one.
import { ADMIN_ROLE, OrgCategory, UserStatus } from '@shared/platform';
import { rowsWith } from '../db/queries/rows';
import type { Db, Tables } from '../db/tables';
import { Refusal } from '../http/refusal';
import { covers, reachOf, type Reach } from './data-rules/reach';

/** Pages and buttons only: a menu group grants nothing. */
export async function permissionIdsOf(db: Db, roleIds: readonly string[]): Promise<string[]> {
  if (roleIds.length === 0) return [];
  const grants = await db
    .selectFrom('rolePermission')
    .innerJoin('permission', 'permission.id', 'rolePermission.permissionId')
    .select('permission.id')
    .where('roleId', 'in', roleIds)
    .where((eb) => eb('permission.code', 'is not', null).or('permission.component', 'is not', null))
    .orderBy('permission.id')
    .execute();
  return grants.map(({ id }) => id);
}

export async function roleIdsOf(db: Db, userId: string): Promise<string[]> {
  const held = await rowsWith(db, 'accountRole', { userId })
    .select('roleId')
    .orderBy('roleId')
    .execute();
  return held.map(({ roleId }) => roleId);
}

export async function holdsAll(
  db: Db,
  userId: string,
  permissionIds: readonly string[],
): Promise<boolean> {
  const own = await permissionIdsOf(db, await roleIdsOf(db, userId));
  // A link opens nothing of ours, so it is no right that anyone could lack.
  const links = await db
    .selectFrom('permission')
    .select('id')
    .where('link', 'is not', null)
    .execute();
  const held = new Set([...own, ...links.map(({ id }) => id)]);
  return permissionIds.every((id) => held.has(id));
}

/** The roles must open no page or button, and show no row, that the user's own do not. */
export async function mayGrantRoles(
  db: Db,
  userId: string,
  roleIds: readonly string[],
): Promise<boolean> {
  if (roleIds.length === 0) return true;
  const ownReach = await reachOf(db, await roleIdsOf(db, userId));
  if (!covers(ownReach, await reachOf(db, roleIds))) return false;
  return holdsAll(db, userId, await permissionIdsOf(db, roleIds));
}

/** To decide what others see of some pages, one must have those pages, and be under no rule. */
export async function requireWholeView(
  { db, caller }: { db: Db; caller: { id: string; reach: Reach } },
  pageIds: readonly string[],
): Promise<void> {
  if (caller.reach.size > 0) throw new Refusal('您自己受数据规则限制，不能修改授权和数据规则');
  if (!(await holdsAll(db, caller.id, pageIds)))
    throw new Refusal('不能改动您自己没有的页面的数据规则');
}

/** Those of head office whose accounts are open and never expire. */
export function administratorsOf(
  db: Db,
): Promise<Pick<Tables['account'], 'id' | 'username' | 'passwordHash'>[]> {
  return db
    .selectFrom('account')
    .innerJoin('accountRole', 'accountRole.userId', 'account.id')
    .innerJoin('role', 'role.id', 'accountRole.roleId')
    .innerJoin('accountDepartment', 'accountDepartment.userId', 'account.id')
    .innerJoin('department', 'department.id', 'accountDepartment.departmentId')
    .select(['account.id', 'username', 'passwordHash'])
    .where('role.code', '=', ADMIN_ROLE)
    .where('department.category', '=', OrgCategory.headOffice)
    .where('account.status', '=', UserStatus.active)
    .where('account.lastDay', 'is', null)
    .orderBy('account.id')
    .execute();
}

export async function isAdministrator(db: Db, userId: string): Promise<boolean> {
  return (await administratorsOf(db)).some(({ id }) => id === userId);
}

/** Call it after a change to accounts: its refusal rolls that change back. */
export async function requireAnAdministrator(db: Db): Promise<void> {
  if ((await administratorsOf(db)).length === 0)
    throw new Refusal('至少要保留一位属于总部、未冻结且不会到期的总部管理员');
}
