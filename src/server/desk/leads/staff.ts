import { UserStatus, type Option } from '@shared/platform';
import { Refusal, remembered, rowsWith, workplacesOf, type Context } from '@server/platform';

/** Whatever their post, at one campus or at all of the caller's. The caller is always among them. */
export async function staffAt(
  { db, caller }: Context,
  campusId?: string | null,
): Promise<Option[]> {
  const campusIds = (await workplacesOf(db, caller))
    .map(({ id }) => id)
    .filter((id) => id === (campusId ?? id));
  const members = rowsWith(db, 'accountDepartment', { departmentId: campusIds }).select('userId');
  return rowsWith(db, 'account', { status: UserStatus.active })
    .select(['id as value', 'realname as text'])
    .where((eb) => eb('id', 'in', members).or('id', '=', caller.id))
    .orderBy('pinyin')
    .orderBy('id')
    .execute();
}

export async function requireStaffAt(
  context: Context,
  campusId: string,
  userId: string,
): Promise<void> {
  const staff = await remembered(context, `staff of ${campusId}`, () => staffAt(context, campusId));
  if (!staff.some(({ value }) => value === userId))
    throw Refusal.at('teacherId', '这位老师不在意向学员所在的校区，或账号已冻结');
}
