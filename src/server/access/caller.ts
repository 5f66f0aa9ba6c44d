import { createHash } from 'node:crypto';
import type { StaffAccess } from '@shared/contract/endpoint';
import { OrgCategory } from '@shared/contract/organisation';
import type { Permission } from '@shared/permissions';
import { reachOf, type Reach } from '../data-rules/reach';
import type { Db } from '../db/tables';
import { Refusal } from '../refusal';
import { roleIdsOf } from './delegation';

export interface Caller {
  id: string;
  username: string;
  realname: string;
  /** The last day on which the account works, if it has one. */
  lastDay: string | null;
  tokenHash: string;
  /** The current campus. It belongs to this login, so one user can work at two desks. */
  campusId: string | null;
  campusIds: readonly string[];
  /** Sees every campus. */
  isHeadOffice: boolean;
  permissions: ReadonlySet<string | null>;
  reach: Reach;
}

/** Only the hash is stored, so a copy of the database signs nobody in. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

export async function authenticate(
  db: Db,
  token: string | undefined,
  now: string,
): Promise<Caller> {
  const login = await db
    .selectFrom('session')
    .innerJoin('account', 'account.id', 'session.userId')
    .select([
      'account.id',
      'account.username',
      'account.realname',
      'account.lastDay',
      'session.tokenHash',
      'session.campusId',
    ])
    .where('session.tokenHash', '=', hashToken(token ?? ''))
    .where('session.expireTime', '>', now)
    .where((eb) => eb('account.lastDay', 'is', null).or('account.lastDay', '>=', now.slice(0, 10)))
    .executeTakeFirst();
  if (!login) throw Refusal.unauthenticated();

  const granted = await db
    .selectFrom('accountRole')
    .innerJoin('rolePermission', 'rolePermission.roleId', 'accountRole.roleId')
    .innerJoin('permission', 'permission.id', 'rolePermission.permissionId')
    .select('permission.code')
    .where('accountRole.userId', '=', login.id)
    .execute();
  const permissions = new Set(granted.map(({ code }) => code));
  const membership = await membershipOf(db, login.id);
  // The user may have been moved since this login chose its campus.
  const isStillThere = login.campusId !== null && worksAt(membership, login.campusId);
  const campusId = isStillThere ? login.campusId : (membership.campusIds[0] ?? null);
  const reach = await reachOf(db, await roleIdsOf(db, login.id));
  return { ...login, ...membership, campusId, permissions, reach };
}

export type Membership = Pick<Caller, 'campusIds' | 'isHeadOffice'>;

export async function membershipOf(db: Db, userId: string): Promise<Membership> {
  const departments = await db
    .selectFrom('accountDepartment')
    .innerJoin('department', 'department.id', 'accountDepartment.departmentId')
    .select(['department.id', 'department.category'])
    .where('accountDepartment.userId', '=', userId)
    .where('department.category', '!=', OrgCategory.department)
    .orderBy('department.orgCode')
    .execute();
  return {
    campusIds: departments.map(({ id }) => id),
    isHeadOffice: departments.some(({ category }) => category === OrgCategory.headOffice),
  };
}

export function can(caller: Caller, permission: Permission): boolean {
  return caller.permissions.has(permission);
}

export function authorise(caller: Caller, access: StaffAccess): void {
  if (access === 'signedIn') return;
  if (![access].flat().some((permission) => can(caller, permission))) throw Refusal.forbidden();
}

export function worksAt(caller: Membership, campusId: string): boolean {
  return caller.isHeadOffice || caller.campusIds.includes(campusId);
}
