import { OrgCategory } from '@shared/platform';
import { whyUnmanageable, type User } from '@shared/admin';
import { findRows, mayGrantRoles, Refusal, type Context } from '@server/platform';
import { departmentsWithin } from '../departments/view';
import { requireUser } from './view';

async function mayAssignDepartments(context: Context, ids: readonly string[]): Promise<boolean> {
  const own = await departmentsWithin(context);
  return ids.every((id) => own.some((department) => department.id === id));
}

/** Whoever can reset a password can become that user, so they must already have all that it has. */
export async function requireManageable(context: Context, id: string): Promise<User> {
  const user = await requireUser(context, id);
  if (!user.isManageable) throw new Refusal(whyUnmanageable(user));
  return user;
}

/** Time is a right too: an account that runs out must not make, or become, one that lasts longer. */
export function requireWithinOwnTerm(
  { caller }: Context,
  lastDay: string | null | undefined,
): void {
  if (caller.lastDay && (!lastDay || lastDay > caller.lastDay)) {
    throw Refusal.at(
      'expirationTime',
      `您的账号 ${caller.lastDay} 到期，只能管理不晚于这天到期的账号`,
    );
  }
}

export async function assignRoles(
  context: Context,
  userId: string,
  roleIds: readonly string[],
): Promise<void> {
  const { db, caller } = context;
  const known = await findRows(db, 'role', { id: roleIds }, ['id']);
  if (known.length < roleIds.length) throw Refusal.at('selectedroles', '角色不存在');
  if (!(await mayGrantRoles(db, caller.id, roleIds)))
    throw Refusal.at('selectedroles', '不能授予您自己没有的权限');

  const old = await db
    .deleteFrom('accountRole')
    .where('userId', '=', userId)
    .returning('roleId')
    .execute();
  for (const roleId of roleIds)
    await db.insertInto('accountRole').values({ userId, roleId }).execute();
  noteChange(
    context,
    'roleIds',
    userId,
    old.map(({ roleId }) => roleId),
    roleIds,
  );
}

export async function assignDepartments(
  context: Context,
  userId: string,
  ids: readonly string[],
): Promise<void> {
  const { db, caller } = context;
  if (!(await mayAssignDepartments(context, ids))) throw Refusal.missing('校区', 'selecteddeparts');
  const chosen = (await departmentsWithin(context)).filter(({ id }) => ids.includes(id));
  // A department only groups staff; by itself it would leave them with no data to work on.
  if (
    chosen.length > 0 &&
    chosen.every(({ orgCategory }) => orgCategory === OrgCategory.department)
  ) {
    throw Refusal.at('selecteddeparts', '除了部门，还要选择所在的校区或总部');
  }
  // Otherwise the account would vanish from the list of whoever made it.
  if (!caller.isHeadOffice && !ids.some((id) => caller.campusIds.includes(id))) {
    throw Refusal.at('selecteddeparts', '请选择校区');
  }

  const old = await db
    .deleteFrom('accountDepartment')
    .where('userId', '=', userId)
    .returning('departmentId')
    .execute();
  for (const departmentId of ids)
    await db.insertInto('accountDepartment').values({ userId, departmentId }).execute();
  noteChange(
    context,
    'departmentIds',
    userId,
    old.map(({ departmentId }) => departmentId),
    ids,
  );
}

function noteChange(
  { changes }: Context,
  field: string,
  id: string,
  before: readonly string[],
  after: readonly string[],
): void {
  changes.push({
    table: 'account',
    id,
    campusId: undefined,
    before: { [field]: before },
    after: { [field]: after },
  });
}
