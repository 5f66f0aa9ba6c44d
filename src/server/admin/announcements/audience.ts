import { isCampus, UserStatus } from '@shared/platform';
import { Refusal, rowsWith, workplacesOf, type Context } from '@server/platform';
import { accountView } from '../users/view';

export interface Audience {
  msgType: string;
  schoolIds?: string | null;
  userIds?: string | null;
}

/** The active staff whom it reaches. Refuses an audience that goes beyond the caller's campuses. */
export async function readersOf(
  context: Context,
  { msgType, schoolIds, userIds }: Audience,
): Promise<string[]> {
  const { db, caller } = context;
  let staff = accountView(context);

  if (msgType === 'CAMPUS') {
    if (!schoolIds) throw Refusal.at('schoolIds', '请选择校区');
    const ids = schoolIds.split(',');
    const own = (await workplacesOf(db, caller)).filter(isCampus).map(({ id }) => id);
    if (!ids.every((id) => own.includes(id))) throw Refusal.missing('校区', 'schoolIds');
    staff = staff.where(
      'id',
      'in',
      rowsWith(db, 'accountDepartment', { departmentId: ids }).select('userId'),
    );
  } else if (msgType === 'USER') {
    if (!userIds) throw Refusal.at('userIds', '请选择员工');
    staff = staff.where('id', 'in', userIds.split(','));
  } else if (!caller.isHeadOffice) {
    throw Refusal.at('msgType', '只有总部可以发给全体员工');
  }

  const found = await staff.execute();
  if (msgType === 'USER' && found.length !== userIds?.split(',').length)
    throw Refusal.missing('员工', 'userIds');
  return found.filter(({ status }) => status === UserStatus.active).map(({ id }) => id);
}
