import { OrgCategory } from '@shared/platform';
import { everyCampus, type PublicContext } from '@server/platform';

/** Has the trays of those who could answer count again. With `newId`, a locked one says that something came. */
export async function alertDesks(
  { db, pushes }: PublicContext,
  campusId: string,
  newId?: string,
): Promise<void> {
  const staff = await everyCampus(db)
    .selectFrom('session')
    .innerJoin('accountDepartment', 'accountDepartment.userId', 'session.userId')
    .innerJoin('department', 'department.id', 'accountDepartment.departmentId')
    .innerJoin('accountRole', 'accountRole.userId', 'session.userId')
    .innerJoin('rolePermission', 'rolePermission.roleId', 'accountRole.roleId')
    .innerJoin('permission', 'permission.id', 'rolePermission.permissionId')
    .select('session.userId')
    .distinct()
    .where('permission.code', '=', 'familyRequest:answer')
    .where((eb) =>
      eb('department.id', '=', campusId).or('department.category', '=', OrgCategory.headOffice),
    )
    .execute();
  pushes.push({ userIds: staff.map(({ userId }) => userId), push: { cmd: 'user', msgId: newId } });
}
