import { contract } from '@shared/boot';
import type { SweptArea } from '../campus';
import { NO_CAMPUS, SHARED } from '../cases';
import { importing } from '../imports';

const { announcements, departments, userSheets } = contract;

export const admin: SweptArea = async () => async (campus) => {
  const { clerk, mark, nameOf, hire, usual } = campus;
  const { schoolId } = usual;
  const { id, username } = await hire('teacher');
  const { orgCode } = await clerk.call(departments.get, { id: schoolId });
  const password = 'a-new-password';

  const news = {
    titile: nameOf('通告'),
    msgContent: mark,
    msgType: 'USER',
    userIds: usual.cashierId,
  } as const;
  const toCampus = { msgType: 'CAMPUS', schoolIds: schoolId };
  const draft = await clerk.call(announcements.add, news);
  const released = { id: (await clerk.call(announcements.add, news)).id };
  await clerk.call(announcements.release, released);

  return {
    session: {
      // Only the caller's own name is taken.
      all: { username: NO_CAMPUS, orgCode },
    },
    departments: { all: { id: schoolId, keyword: '校区' } },
    users: {
      all: { id, ids: id, username, password, selecteddeparts: schoolId, status: 2 },
      add: { username: 'newcomer', realname: '新人', selecteddeparts: schoolId },
      changeExpiry: { expirationTime: '2027-01-01' },
      inDepartment: { id: schoolId },
    },
    roles: { all: { ...SHARED, roleId: NO_CAMPUS } },
    // Whoever knows a password may sign in at any desk.
    handOver: { all: { username: NO_CAMPUS } },
    announcements: {
      all: { ...news, id: draft.id, ids: draft.id },
      add: [news, toCampus],
      edit: [{ userIds: usual.userIds }, toCampus],
      revoke: released,
    },
    inbox: { all: { announcementId: released.id } },
    userSheets: {
      ...(await importing(campus, userSheets, {
        姓名: '新人',
        登录账号: 'newcomer',
        校区与部门: `${mark}校区`,
      })),
    },
  };
};
