// Nobody can hand out a right that they lack, nor take over an account that has one.
import { OrgCategory } from '@shared/contract/organisation';
import { ADMIN_ROLE } from '@shared/contract/roles';
import { UserStatus } from '@shared/labels';
import type { Db } from '../db/tables';
import { Refusal } from '../refusal';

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
  const held = await db
    .selectFrom('accountRole')
    .select('roleId')
    .where('userId', '=', userId)
    .orderBy('roleId')
    .execute();
  return held.map(({ roleId }) => roleId);
}

export async function holdsAll(
  db: Db,
  userId: string,
  permissionIds: readonly string[],
): Promise<boolean> {
  const own = new Set(await permissionIdsOf(db, await roleIdsOf(db, userId)));
  return permissionIds.every((id) => own.has(id));
}

export async function mayGrantRoles(
  db: Db,
  userId: string,
  roleIds: readonly string[],
): Promise<boolean> {
  return holdsAll(db, userId, await permissionIdsOf(db, roleIds));
}

/** Call it after a change to accounts: its refusal rolls that change back. */
export async function requireAnAdministrator(db: Db): Promise<void> {
  const administrator = await db
    .selectFrom('account')
    .innerJoin('accountRole', 'accountRole.userId', 'account.id')
    .innerJoin('role', 'role.id', 'accountRole.roleId')
    .innerJoin('accountDepartment', 'accountDepartment.userId', 'account.id')
    .innerJoin('department', 'department.id', 'accountDepartment.departmentId')
    .select('account.id')
    .where('role.code', '=', ADMIN_ROLE)
    .where('department.category', '=', OrgCategory.headOffice)
    .where('account.status', '=', UserStatus.active)
    .where('account.lastDay', 'is', null)
    .executeTakeFirst();
  if (!administrator) throw new Refusal('至少要保留一位属于总部、未冻结且不会到期的总部管理员');
}
