import { contract } from '@shared/boot';
import { startWorld } from '../servers/world';

export const saturdays = {
  startDate: '2026-09-05',
  goCourseWeekTime: '6',
  goCourseBeginTime: '09:00',
  goCourseEndTime: '10:30',
};

/** The usual world, with its first campus's academic-affairs teacher at work. */
export async function startSchedulingWorld() {
  const world = await startWorld();
  const { admin, campus1, addClass } = world;
  const planner = await world.as('jiaowu1');
  let rooms = 0;

  const addRoom = (capacity = 20) =>
    admin.call(contract.classrooms.add, { name: `教室${++rooms}`, capacity, schoolId: campus1 });
  const lessonsOf = async (classId: string, by = admin) =>
    (await by.call(contract.scheduling.scheduled, { classId, pageSize: 100 })).records;

  async function addTerm(fields: Parameters<typeof addClass>[0] = {}, pattern = {}) {
    const { id } = await addClass(fields);
    await admin.call(contract.terms.generate, { classId: id, ...saturdays, ...pattern });
    return admin.call(contract.classes.get, { id });
  }

  /** For the rest of the file. */
  async function denyPlanner(code: string) {
    const roleId = world.db.selectFrom('role').select('id').where('code', '=', 'academic');
    await world.db
      .deleteFrom('rolePermission')
      .where('roleId', '=', roleId)
      .where('permissionId', '=', code)
      .execute();
  }

  return { ...world, planner, addRoom, lessonsOf, addTerm, denyPlanner };
}
