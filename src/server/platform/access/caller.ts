import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { dayIn, OrgCategory, type Permission, type StaffAccess } from '@shared/platform';
import type { Db } from '../db/tables';
import { unscoped } from '../db/unscoped';
import { Refusal } from '../http/refusal';
import { reachOf, type Reach } from './data-rules/reach';
import { roleIdsOf } from './delegation';

export interface Caller {
  id: string;
  username: string;
  realname: string;
  /** The last day on which the account works, if it has one. */
  lastDay: string | null;
  token: string;
  tokenHash: string;
  /** Set while this login is locked. */
  lockTime: string | null;
  /** The current campus. It belongs to this login, so one user can work at two desks. */
  campusId: string | null;
  campusIds: readonly string[];
  /** Sees every campus. */
  isHeadOffice: boolean;
  permissions: ReadonlySet<string>;
  reach: Reach;
}

/** Only the hash is stored, so a copy of the database signs nobody in. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

type Login = Pick<
  Caller,
  'id' | 'username' | 'realname' | 'lastDay' | 'tokenHash' | 'lockTime' | 'campusId'
>;

/** Lists come joined by commas, since a row for each of 200 permissions costs more than the query. */
type Joined<Name extends string> = Record<Name, string | null>;

const listOf = (joined: string | null): string[] => joined?.split(',') ?? [];

const WORKPLACES = unscoped`from "accountDepartment" join department on department.id = "departmentId"
  where "userId" = account.id and category != ${sql.lit(OrgCategory.department)}`;
const MEMBERSHIP = sql`
  (select string_agg(department.id, ',' order by "orgCode") ${WORKPLACES}) as "campusIds",
  (select min(department.id) ${WORKPLACES} and category = ${sql.lit(OrgCategory.headOffice)}) as "headOfficeId"`;
type Workplaces = Joined<'campusIds' | 'headOfficeId'>;

function membershipIn({ campusIds, headOfficeId }: Workplaces): Membership {
  return { campusIds: listOf(campusIds), isHeadOffice: headOfficeId !== null };
}

const RIGHTS = unscoped`
  (select string_agg(code, ',') from "accountRole" join "rolePermission" using ("roleId")
    join permission on permission.id = "permissionId" where "userId" = account.id) as codes,
  (select min("ruleId") from "accountRole" join "roleDataRule" using ("roleId")
    where "userId" = account.id) as "ruleId"`;
type Standing = Workplaces & Joined<'codes' | 'ruleId'>;

async function callerOf(db: Db, row: Login & Standing, token: string): Promise<Caller> {
  const { codes, ruleId, campusIds, headOfficeId, ...login } = row;
  const membership = membershipIn({ campusIds, headOfficeId });
  // The user may have been moved since this login chose its campus.
  const isStillThere = login.campusId !== null && worksAt(membership, login.campusId);
  const campusId = isStillThere ? login.campusId : (membership.campusIds[0] ?? null);
  const reach: Reach = ruleId ? await reachOf(db, await roleIdsOf(db, login.id)) : new Map();
  return { ...login, ...membership, token, campusId, permissions: new Set(listOf(codes)), reach };
}

/** Every call starts here, so it is one query, and never a remembered answer. */
export async function authenticate(
  db: Db,
  token: string | undefined,
  now: string,
): Promise<Caller> {
  const { rows } = await unscoped<Login & Standing>`
    select account.id, username, realname, "lastDay", "tokenHash", "lockTime", session."campusId",
      ${MEMBERSHIP}, ${RIGHTS}
    from session join account on account.id = session."userId"
    where "tokenHash" = ${hashToken(token ?? '')} and "expireTime" > ${now}
      and ("lastDay" is null or "lastDay" >= ${dayIn(now)})`.execute(db);
  if (!token || !rows[0]) throw Refusal.unauthenticated();
  return callerOf(db, rows[0], token);
}

/** A member of staff with their present rights and no login, for work that they did earlier. */
export async function absentCaller(db: Db, userId: string, campusId: string): Promise<Caller> {
  const { rows } = await unscoped<Login & Standing>`
    select id, username, realname, "lastDay", ${MEMBERSHIP}, ${RIGHTS}
    from account where id = ${userId}`.execute(db);
  if (!rows[0]) throw Refusal.missing('用户');
  return callerOf(db, { ...rows[0], campusId, tokenHash: '', lockTime: null }, '');
}

export type Membership = Pick<Caller, 'campusIds' | 'isHeadOffice'>;

export async function membershipOf(db: Db, userId: string): Promise<Membership> {
  const { rows } =
    await unscoped<Workplaces>`select ${MEMBERSHIP} from account where id = ${userId}`.execute(db);
  return membershipIn(rows[0] ?? { campusIds: null, headOfficeId: null });
}

export function can(caller: Caller, permission: Permission): boolean {
  return caller.permissions.has(permission);
}

export const hasAccess = (caller: Caller, access: StaffAccess): boolean =>
  access === 'signedIn' || [access].flat().some((permission) => can(caller, permission));

export function authorise(caller: Caller, access: StaffAccess): void {
  if (!hasAccess(caller, access)) throw Refusal.forbidden();
}

export function worksAt(caller: Membership, campusId: string): boolean {
  return caller.isHeadOffice || caller.campusIds.includes(campusId);
}
