import { builtInRoles, type Post, type RoleCode } from '@shared/platform';
import type { SetupStatus } from '@shared/admin';
import {
  addCampus,
  addHeadOffice,
  addStaff,
  hasRow,
  type Db,
  type DemoCampus,
  type Writer,
} from '@server/platform';
import { addRegistration } from '../../users/registrations';

export const DEMO_PASSWORD = 'demo123456';

const CAMPUS_NAMES = ['梧桐路校区', '滨江校区', '青年湖校区'];

interface DemoStaff {
  username: string;
  realname: string;
  role: RoleCode;
  post: Post | null;
  /** Places in CAMPUS_NAMES; none means head office. */
  campuses: number[];
}

/** Offered on the login page, one click each. */
const featured: DemoStaff[] = [
  { username: 'desk1', realname: '林晓桐', role: 'desk', post: null, campuses: [0] },
  { username: 'desk2', realname: '许知夏', role: 'desk', post: null, campuses: [1] },
  { username: 'admin', realname: '沈望舒', role: 'admin', post: 'a', campuses: [] },
  { username: 'manager1', realname: '顾远山', role: 'manager', post: 'a', campuses: [0, 2] },
  { username: 'jiaowu1', realname: '苏念慈', role: 'academic', post: 'c', campuses: [0] },
  { username: 'teacher1', realname: '陆青禾', role: 'teacher', post: 'b', campuses: [0] },
  { username: 'finance1', realname: '程以宁', role: 'finance', post: null, campuses: [0] },
];

const colleagues: DemoStaff[] = [
  { username: 'desk3', realname: '叶听澜', role: 'desk', post: null, campuses: [2] },
  { username: 'jiaowu2', realname: '孟书瑶', role: 'academic', post: 'e', campuses: [1] },
  { username: 'jiaowu3', realname: '韩雨棠', role: 'academic', post: 'c', campuses: [2] },
  { username: 'teacher2', realname: '单文澈', role: 'teacher', post: 'b', campuses: [0, 1] },
  { username: 'teacher3', realname: '曾小满', role: 'teacher', post: 'b', campuses: [1] },
  { username: 'teacher4', realname: '江慕白', role: 'teacher', post: 'd', campuses: [1, 2] },
  { username: 'teacher5', realname: '温如许', role: 'teacher', post: 'b', campuses: [2] },
  { username: 'teacher6', realname: '贺星野', role: 'teacher', post: 'd', campuses: [0, 2] },
];

const everyone = [...featured, ...colleagues];

const applicant = { username: 'baiwei', realname: '白予薇', phone: '13900000518' };

export interface DemoOrganisation {
  campuses: DemoCampus[];
  userIds: Map<string, string>;
}

export async function addDemoOrganisation(
  writer: Writer,
  passwordHash: string,
): Promise<DemoOrganisation> {
  await writer.db.insertInto('setting').values({ name: 'demo', value: 'true' }).execute();
  const headOfficeId = await addHeadOffice(writer, '禾光艺术培训（演示）');
  const campusIds: string[] = [];
  for (const name of CAMPUS_NAMES) campusIds.push(await addCampus(writer, headOfficeId, name));

  const userIds = new Map<string, string>();
  for (const { campuses, ...staff } of everyone) {
    const own = campusIds.filter((_id, index) => campuses.includes(index));
    const departmentIds = own.length > 0 ? own : [headOfficeId];
    userIds.set(staff.username, await addStaff(writer, { ...staff, passwordHash, departmentIds }));
  }
  await addRegistration(writer, { ...applicant, passwordHash });

  const idsOf = (role: RoleCode, index: number): string[] =>
    everyone
      .filter((staff) => staff.role === role && staff.campuses.includes(index))
      .flatMap(({ username }) => userIds.get(username) ?? []);
  const describe = (id: string, index: number): DemoCampus => ({
    id,
    index,
    teacherIds: idsOf('teacher', index),
    classTeacherId: idsOf('academic', index)[0],
  });
  return { campuses: campusIds.map(describe), userIds };
}

export const holdsDemo = (db: Db): Promise<boolean> => hasRow(db, 'setting', { name: 'demo' });

export async function demoAccountsOf(db: Db): Promise<SetupStatus['demoAccounts']> {
  if (!(await holdsDemo(db))) return [];
  return featured.map(({ username, realname, role, campuses }) => ({
    username,
    realname,
    password: DEMO_PASSWORD,
    roleName: builtInRoles[role].name,
    workplace: campuses.map((index) => CAMPUS_NAMES[index]).join('、') || '全部校区',
  }));
}

export const DEMO_STAYS_HERE = '演示的密码是公开的，只能在这台电脑上使用';
