// Which courses a student has, and by which rules their lessons open.
import { ONLINE_ONLY } from '@shared/platform';
import type { UnlockRule } from '@shared/curriculum';
import { Refusal, type StudentContext } from '@server/platform';
import { places } from '@server/teaching';

export interface OpenCourse {
  id: string;
  title: string;
  /** Where its work is filed: the class joined last, or none if only a code opens it. */
  classId: string | null;
  campusId: string;
  rules: UnlockRule[];
}

export async function openCourses({ db, student }: StudentContext): Promise<OpenCourse[]> {
  const classes = await places(db)
    .innerJoin('class', 'class.id', 'enrolment.classId')
    .innerJoin('course', 'course.id', 'class.courseId')
    .select(['course.id', 'course.title', 'includeOnLineType', 'classId', 'class.campusId'])
    .select(['startDate', 'unlockEveryDays', 'unlockLessons'])
    .where('studentId', '=', student.id)
    .orderBy('enrolment.id', 'desc')
    .execute();
  const redeemed = await db
    .selectFrom('courseCode')
    .innerJoin('course', 'course.id', 'courseCode.courseId')
    .select(['course.id', 'course.title'])
    .where('studentId', '=', student.id)
    .where('active', '=', 1)
    .orderBy('redeemTime', 'desc')
    .execute();

  const courses = new Map<string, OpenCourse>();
  for (const { id, title, classId, campusId, includeOnLineType, ...rule } of classes) {
    const course = courses.get(id) ?? { id, title, classId, campusId, rules: [] };
    // Staff cannot see the rule of an online-only class, so one left from before must not lock.
    if (includeOnLineType !== ONLINE_ONLY) course.rules.push(rule);
    courses.set(id, course);
  }
  for (const { id, title } of redeemed) {
    if (!courses.has(id))
      courses.set(id, { id, title, classId: null, campusId: student.campusId, rules: [] });
  }
  return [...courses.values()];
}

export async function requireOpenCourse(
  context: StudentContext,
  courseId: string,
): Promise<OpenCourse> {
  const course = (await openCourses(context)).find(({ id }) => id === courseId);
  if (!course) throw new Refusal('你还没有这门课程，请联系校区前台');
  return course;
}
