// Puts who may get in, and what they may do, back as it stood just before the restore.
import { UserStatus } from '@shared/platform';
import { findRow, insertRows, updateRows, type Db, type Tables } from '@server/platform';
import type { Promises } from './promises';

async function idsOf(
  db: Db,
  table: 'department' | 'permission' | 'student' | 'guardian' | 'familyLink',
): Promise<Set<string>> {
  return new Set((await db.selectFrom(table).select('id').execute()).map(({ id }) => id));
}

/** One that has been deleted since may be named by restored records, so it stays, frozen. */
async function carryAccounts(db: Db, accounts: Tables['account'][]): Promise<void> {
  const restored = await db.selectFrom('account').select(['id', 'username']).execute();
  // These are unique, and may have changed hands.
  await db
    .updateTable('account')
    .set({ status: UserStatus.frozen, phone: null, email: null, workNo: null })
    .set((eb) => ({ username: eb.ref('id') }))
    .execute();
  for (const account of accounts)
    await db
      .insertInto('account')
      .values(account)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(account))
      .execute();
  for (const { id, username } of restored)
    if (!accounts.some((account) => account.id === id || account.username === username))
      await updateRows(db, 'account', { id }, { username });
}

async function carryStaff(db: Db, { rows, permissionIds }: Promises): Promise<void> {
  const [departments, permissions] = [await idsOf(db, 'department'), await idsOf(db, 'permission')];
  const roleIds = new Set(rows.role.map(({ id }) => id));
  const newerGrants = await db
    .selectFrom('rolePermission')
    .selectAll()
    .where('permissionId', 'not in', permissionIds)
    .execute();
  const links = ['accountRole', 'accountDepartment', 'rolePermission', 'roleDataRule'] as const;
  for (const table of [...links, 'role', 'dataRule', 'service'] as const)
    await db.deleteFrom(table).execute();

  await carryAccounts(db, rows.account);
  for (const table of ['role', 'dataRule', 'service', 'accountRole', 'roleDataRule'] as const)
    await insertRows(db, table, rows[table]);
  await insertRows(
    db,
    'accountDepartment',
    rows.accountDepartment.filter(({ departmentId }) => departments.has(departmentId)),
  );
  await insertRows(db, 'rolePermission', [
    ...rows.rolePermission.filter(({ permissionId }) => permissions.has(permissionId)),
    ...newerGrants.filter(({ roleId }) => roleIds.has(roleId)),
  ]);
}

async function carryFamilies(db: Db, { rows }: Promises): Promise<void> {
  const students = await idsOf(db, 'student');
  for (const table of ['studentLink', 'linkRevocation'] as const) {
    await db.deleteFrom(table).execute();
    await insertRows(
      db,
      table,
      rows[table].filter(({ studentId }) => students.has(studentId)),
    );
  }
  const guardians = await idsOf(db, 'guardian');
  await db.deleteFrom('familyLink').execute();
  await insertRows(
    db,
    'familyLink',
    rows.familyLink.filter(
      ({ guardianId, studentId }) =>
        guardians.has(guardianId) && (studentId === null || students.has(studentId)),
    ),
  );
  const links = await idsOf(db, 'familyLink');
  await db.deleteFrom('wechatBinding').execute();
  await insertRows(
    db,
    'wechatBinding',
    rows.wechatBinding.filter(({ linkId, studentId, guardianId }) =>
      linkId
        ? links.has(linkId)
        : students.has(studentId ?? '') && (!guardianId || guardians.has(guardianId)),
    ),
  );
}

/** The request is put back too, or a second restore would know nothing of it. */
async function carryWithdrawals(db: Db, { withdrawals }: Promises): Promise<void> {
  for (const request of withdrawals) {
    const child = await findRow(db, 'student', { id: request.studentId }, ['id', 'campusId']);
    if (!child) continue;
    await updateRows(db, 'student', { id: child.id }, { consentGuardian: null, consentTime: null });
    await db
      .insertInto('familyRequest')
      .values({ ...request, campusId: child.campusId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function carryAccess(db: Db, promises: Promises): Promise<void> {
  await carryStaff(db, promises);
  await carryFamilies(db, promises);
  await carryWithdrawals(db, promises);
}
