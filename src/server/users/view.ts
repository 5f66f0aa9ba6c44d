import type { User } from '@shared/contract/users';
import { OrgCategory } from '@shared/contract/organisation';
import { UserStatus } from '@shared/labels';
import { rowById, type Query } from '../db/paginate';
import { anyOf, like, nameMatches, type Keyword } from '../db/search';
import type { Db } from '../db/tables';
import type { Context } from '../http/handler';
import { Refusal } from '../refusal';

type Links = 'selectedroles' | 'roleNames' | 'selecteddeparts' | 'departNames';
export type AccountRow = Omit<User, Links> & { pinyin: string };

function membersOf(
  db: Db,
  departmentIds: readonly string[],
): Query<'accountDepartment', { userId: string }> {
  return db
    .selectFrom('accountDepartment')
    .select('userId')
    .where('departmentId', 'in', ['', ...departmentIds]);
}

/** Accounts are global, since any record may name one; as records, a campus sees only its own. */
export function accountView(
  { db, caller }: Context,
  { keyword, schoolId }: { keyword?: Keyword; schoolId?: string | null } = {},
): Query<'account', AccountRow> {
  let rows = db
    .selectFrom('account')
    .selectAll()
    .select('lastDay as expirationTime')
    .where('status', '!=', UserStatus.pending);
  if (!caller.isHeadOffice) rows = rows.where('id', 'in', membersOf(db, caller.campusIds));
  if (schoolId) rows = rows.where('id', 'in', membersOf(db, [schoolId]));
  if (!keyword) return rows;
  const byNumber = [
    like('username', 'contains', keyword),
    like('phone', 'endsWith', keyword),
    like('workNo', 'endsWith', keyword),
  ];
  return rows.where(anyOf([nameMatches('account.realname', keyword), ...byNumber]));
}

/** Adds the roles and departments of each account. */
export async function withLinks(db: Db, accounts: AccountRow[]): Promise<User[]> {
  const userIds = ['', ...accounts.map(({ id }) => id)];
  const roles = await db
    .selectFrom('accountRole')
    .innerJoin('role', 'role.id', 'accountRole.roleId')
    .select(['userId', 'id', 'name'])
    .where('userId', 'in', userIds)
    .orderBy('id')
    .execute();
  const departments = await db
    .selectFrom('accountDepartment')
    .innerJoin('department', 'department.id', 'accountDepartment.departmentId')
    .select(['userId', 'id', 'name', 'category'])
    .where('userId', 'in', userIds)
    .orderBy('orgCode')
    .execute();

  return accounts.map((account) => {
    const ownRoles = roles.filter(({ userId }) => userId === account.id);
    const ownDepartments = departments.filter(({ userId }) => userId === account.id);
    return {
      ...account,
      selectedroles: ownRoles.map(({ id }) => id).join(),
      roleNames: ownRoles.map(({ name }) => name).join('、'),
      selecteddeparts: ownDepartments.map(({ id }) => id).join(),
      departNames: ownDepartments
        .map(({ name, category }) => (category === OrgCategory.headOffice ? '总部' : name))
        .join('、'),
    };
  });
}

export async function requireUser(context: Context, id: string): Promise<User> {
  const account = await rowById(context.db, accountView(context), id);
  const [user] = await withLinks(context.db, account ? [account] : []);
  if (!user) throw Refusal.missing('员工');
  return user;
}
