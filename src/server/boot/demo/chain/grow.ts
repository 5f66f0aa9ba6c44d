// The demo at the size of a chain. Replaying millions of calls would take hours, so this writes the
// rows itself; a test holds them to the money equations.
import { OrgCategory, timestampOf } from '@shared/platform';
import { addCampus, addStaff, insertRecord, titleKeys, type Stage } from '@server/platform';
import { inventFamily } from '@server/students';
import { LANE_TIMES, type Branch } from './plan';
import { sellPlaces } from './sales';
import { callRolls, openClasses } from './teaching';

const DISTRICTS = Array.from('东南西北中新金银青白', (first) =>
  Array.from('山湖桥园岸', (second) => `${first}${second}校区`),
).flat();

export async function growChain(
  stage: Stage,
  campusCount: number,
  passwordHash: string,
): Promise<void> {
  const { db, chance, today, courses } = stage;
  const writer = { db, now: timestampOf(stage.nowMs), changes: [] };
  const departments = db
    .selectFrom('department')
    .select(['id', 'name', 'code'])
    .$narrowType<{ code: string }>();
  const headOffice = await departments
    .where('category', '=', OrgCategory.headOffice)
    .executeTakeFirstOrThrow();
  for (const name of DISTRICTS.slice(0, campusCount - stage.campuses.length))
    await addCampus(writer, headOffice.id, name);

  for (const campus of await departments
    .where('category', '=', OrgCategory.campus)
    .orderBy('code')
    .execute()) {
    async function hire(
      role: 'desk' | 'teacher' | 'academic',
      place: number,
    ): Promise<Branch['cashier']> {
      const realname = inventFamily(chance, today)[0]?.motherName ?? '';
      const username = `${role}${campus.code}${place}`;
      const post = role === 'teacher' ? 'b' : null;
      const staff = {
        username,
        realname,
        passwordHash,
        role,
        post,
        departmentIds: [campus.id],
      } as const;
      return { id: await addStaff(writer, staff), realname };
    }

    const lanes: Branch['lanes'] = [];
    for (const [at, [beginTime, endTime]] of LANE_TIMES.entries()) {
      const name = `${301 + at} 教室`;
      const room = { campusId: campus.id, name, ...titleKeys(name), capacity: 40 };
      const classroomId = await insertRecord(writer, 'classroom', room);
      lanes.push({
        classroomId,
        teacherId: (await hire('teacher', at + 1)).id,
        beginTime,
        endTime,
      });
    }
    await hire('academic', 1);
    const cashier = await hire('desk', 1);
    const branch = {
      writer,
      chance,
      today,
      courses,
      organisationName: headOffice.name,
      campus,
      cashier,
      lanes,
    };
    const classes = await openClasses(branch);
    await sellPlaces(branch, classes);
    await callRolls(branch, classes);
  }
}
