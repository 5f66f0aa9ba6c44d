import { addDays, DAY_MS, startOfDay } from '@shared/platform';
import { includesDay, type Outcome, type terms } from '@shared/teaching';
import { authorise, Refusal, type Context, type Parsed, type Produced } from '@server/platform';
import { addClassLike } from '../classes/add-like';
import { requireClass, type ClassRow } from '../classes/view';
import { places, takePlace } from '../enrolments/places';
import { currentSuspensions } from '../leave/suspensions/view';
import { requireNotPast } from '../scheduling/lessons';
import { withWarnings } from '../scheduling/writes';
import { generateTerm } from './generate';

// A class with no end in sight may be written as ending in the year 9999.
const LONGEST_TERM_DAYS = 3650;

type Input = Parsed<typeof terms.copy>;

function addCopy(input: Input, context: Context, source: ClassRow): Promise<ClassRow> {
  const { className, startClassTime } = input;
  const days = (startOfDay(source.startClassEndTime) - startOfDay(source.startClassTime)) / DAY_MS;
  const startClassEndTime = addDays(startClassTime, Math.min(days, LONGEST_TERM_DAYS));
  return addClassLike(context, source, { className, startClassTime, startClassEndTime });
}

async function bringStudents(
  context: Context,
  source: ClassRow,
  copy: ClassRow,
): Promise<{ studentCount: number; notes: string[] }> {
  authorise(context.caller, 'clazz:signUp');
  const members = await places(context.db)
    .innerJoin('student', 'student.id', 'enrolment.studentId')
    .select(['student.id', 'student.archiveTime'])
    .where('enrolment.classId', '=', source.id)
    .execute();
  const brought = members.filter(({ archiveTime }) => !archiveTime);
  for (const { id } of brought) await takePlace(context, copy, id);

  const left = Object.entries({
    不在您的数据范围内: source.studentNumber - members.length,
    已归档: members.length - brought.length,
  }).flatMap(([why, count]) => (count > 0 ? `${count} 名学员${why}，没有带入新班级` : []));
  const notes = [...left, ...(await stillSuspended(context, source, copy))];
  return { studentCount: brought.length, notes };
}

/** A suspension belongs to one place, so they would be on the new class's rolls. */
async function stillSuspended(
  context: Context,
  source: ClassRow,
  copy: ClassRow,
): Promise<string[]> {
  return (await currentSuspensions(context, 'classId', source.id))
    .filter((days) => includesDay(days, copy.startClassTime))
    .map(({ studentName }) => `${studentName}在原班级停课，如果新班级也不来，请另办停课`);
}

function scheduleCopy(context: Context, copy: ClassRow): Promise<Outcome> {
  authorise(context.caller, 'clazz:schedule');
  const { goCourseWeekTime, goCourseBeginTime, goCourseEndTime } = copy;
  if (!goCourseWeekTime || !goCourseBeginTime || !goCourseEndTime) {
    throw Refusal.at('withLessons', '原班级没有设置每周上课日和时间，不能同时排课');
  }
  const pattern = { goCourseWeekTime, goCourseBeginTime, goCourseEndTime };
  return generateTerm({ ...pattern, classId: copy.id, startDate: copy.startClassTime }, context);
}

export async function copyClass(
  input: Input,
  context: Context,
): Promise<Produced<typeof terms.copy>> {
  const source = await requireClass(context, input.classId);
  requireNotPast(input.startClassTime, context.today, 'startClassTime');
  const copy = await addCopy(input, context, source);
  // Students first, so that their clashes are reported with the lessons.
  const { studentCount, notes } = input.withStudents
    ? await bringStudents(context, source, copy)
    : { studentCount: 0, notes: [] };
  const outcome = input.withLessons
    ? await scheduleCopy(context, copy)
    : { count: 0, clashes: [], warnings: [] };

  const gone = (['teacherName', 'assistantName', 'classTeacherName'] as const)
    .filter((name) => source[name] && !copy[name])
    .map((name) => `${source[name]}已不在该校区担任原职务，请为新班级另选`);
  const warned = await withWarnings(context, outcome, [...gone, ...notes]);
  return { ...warned, id: copy.id, courseId: copy.courseId, studentCount };
}
