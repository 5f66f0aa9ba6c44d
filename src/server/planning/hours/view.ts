import { postsByDuty } from '@shared/platform';
import {
  awayOn,
  meets,
  stretchOfLesson,
  USUAL_OPENINGS,
  type Opening,
  type TeacherTimes,
} from '@shared/planning';
import {
  campusFor,
  findRow,
  findRows,
  hasAccess,
  Refusal,
  rowsWith,
  workplacesOf,
  type Context,
  type Db,
  type Query,
} from '@server/platform';
import type { WhyAway } from '@server/teaching';

export async function openingsOf(db: Db, campusId: string): Promise<Opening[]> {
  const stored = await findRow(db, 'campusHours', { campusId }, ['openings']);
  return stored ? (JSON.parse(stored.openings) as Opening[]) : USUAL_OPENINGS;
}

/** A teacher who is not in the answer can teach at any hour. */
export async function hoursOf(db: Db, teacherIds: string[]): Promise<Map<string, Opening[]>> {
  const stored = await findRows(db, 'teacherHours', { teacherId: teacherIds });
  return new Map(stored.map((one) => [one.teacherId, JSON.parse(one.openings) as Opening[]]));
}

/** Each teacher's hours, and their leave that ends on `since` or later. */
export async function timesOf(
  db: Db,
  teacherIds: string[],
  since: string,
): Promise<(teacherId: string) => TeacherTimes> {
  const hours = await hoursOf(db, teacherIds);
  const leaves = await rowsWith(db, 'teacherLeave', { teacherId: teacherIds })
    .select(['teacherId', 'startDate', 'startTime', 'endDate', 'endTime'])
    .where('endDate', '>=', since)
    .execute();
  return (id) => ({
    openings: hours.get(id) ?? null,
    leaves: leaves.filter(({ teacherId }) => teacherId === id),
  });
}

export async function teachersAway({ db, today }: Context, ids: string[]): Promise<WhyAway> {
  const times = await timesOf(db, ids, today);
  const teachers = await findRows(db, 'account', { id: ids }, ['id', 'realname']);
  return (teacherId, lesson) => {
    const away = awayOn(times(teacherId), lesson.startDate).find((stretch) =>
      meets(stretch, stretchOfLesson(lesson)),
    );
    return away && `${teachers.find(({ id }) => id === teacherId)?.realname}${away.label}`;
  };
}

/** Those of the campus, or of any of the caller's. Without the right to see others, the caller alone. */
export async function teachersInReach(
  context: Context,
  schoolId?: string | null,
): Promise<Query<'account', { id: string; teacherName: string }>> {
  const { db, caller } = context;
  const teachers = db.selectFrom('account').select(['account.id', 'realname as teacherName']);
  const campusIds = schoolId
    ? [await campusFor(context, schoolId, undefined)]
    : (await workplacesOf(db, caller)).map(({ id }) => id);
  if (!hasAccess(caller, ['teacherTime:any', 'teacherTime:edit']))
    return teachers.where('account.id', '=', caller.id);
  const members = rowsWith(db, 'accountDepartment', { departmentId: campusIds }).select('userId');
  return teachers.where('account.id', 'in', members).where('post', 'in', postsByDuty.teacher);
}

export async function requireTeacher(context: Context, id: string): Promise<void> {
  const teachers = await teachersInReach(context);
  if (!(await teachers.where('account.id', '=', id).executeTakeFirst()))
    throw Refusal.missing('教师', 'teacherId');
}
