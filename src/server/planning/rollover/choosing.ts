// Which classes a draft has, and what each begins as.
import { addDays, ClassState } from '@shared/platform';
import type { Term } from '@shared/curriculum';
import type { LessonTime } from '@shared/teaching';
import {
  MOST_ROLLED_CLASSES,
  nameForCourse,
  nameForTerm,
  unlike,
  type rollovers,
} from '@shared/planning';
import {
  campusFor,
  findRows,
  rowsWith,
  insertRecord,
  insertRecords,
  Refusal,
  updateRecord,
  type Columns,
  type Context,
  type Parsed,
} from '@server/platform';
import { requireCourse, requireTerm } from '@server/curriculum';
import { classView, stillOnDuty, type ClassRow } from '@server/teaching';
import { slotsOf, weeklyTimeOf } from './usual-times';
import { requireRollover, ROLLOVER } from './view';

/** A spring class can still be followed in the autumn. */
const LONGEST_BREAK_DAYS = 200;
/** Classes of one term end within a few weeks of each other. */
const SAME_TERM_DAYS = 28;
/** Time for the waiting list to take what the present students do not. */
const RELEASED_DAYS_AHEAD = 7;

type Where = Parsed<typeof rollovers.candidates>;

/** Each class is followed once in a term, but may be in several: in the winter break and in the spring. */
export async function candidatesFor(
  { schoolId, termId }: Where,
  context: Context,
): Promise<(ClassRow & { isSuggested: boolean })[]> {
  const { db, today } = context;
  const term = await requireTerm(db, termId);
  const followed = db
    .selectFrom('nextClass')
    .innerJoin('rollover', 'rollover.id', 'nextClass.rolloverId')
    .select('sourceId')
    .where('rollover.termId', '=', termId);
  const earlier = classView(context)
    .where('class.campusId', '=', await campusFor(context, schoolId, undefined))
    .where('class.startDate', '<', term.startDate)
    .where('class.endDate', '>=', addDays(term.startDate, -LONGEST_BREAK_DAYS));
  const latest = await earlier
    .where('class.startDate', '<=', today)
    .orderBy('class.endDate', 'desc')
    .limit(1)
    .executeTakeFirst();
  const present = latest && latest.startClassEndTime < today ? latest.startClassEndTime : today;
  const classes = await earlier
    .where('class.id', 'not in', followed)
    .orderBy('class.pinyin')
    .orderBy('class.id')
    .execute();
  return classes.map((one) => ({
    ...one,
    isSuggested:
      one.classState !== ClassState.notStarted &&
      one.startClassEndTime >= addDays(present, -SAME_TERM_DAYS) &&
      one.startClassEndTime < term.endDate,
  }));
}

async function draftFor(context: Context, campusId: string, term: Term): Promise<string> {
  const begun = await rowsWith(context.db, 'rollover', { campusId, termId: term.id })
    .select('id')
    .where('publishTime', 'is', null)
    .executeTakeFirst();
  if (begun) return begun.id;
  const tomorrow = addDays(context.today, 1);
  const startDate = term.startDate > tomorrow ? term.startDate : tomorrow;
  const released = addDays(startDate, -RELEASED_DAYS_AHEAD);
  const holdUntil = released >= addDays(context.today, RELEASED_DAYS_AHEAD) ? released : startDate;
  return insertRecord(context, 'rollover', { campusId, termId: term.id, startDate, holdUntil });
}

async function successorOf(
  context: Context,
  source: ClassRow,
  slots: readonly LessonTime[],
  term: Term,
  stepsUp: boolean,
): Promise<Omit<Columns<'nextClass'>, 'rolloverId'>> {
  const { nextCourseId } = await requireCourse(context, source.courseId);
  const next = stepsUp && nextCourseId ? await requireCourse(context, nextCourseId) : undefined;
  const { courseName } = source;
  return {
    campusId: source.schoolId,
    sourceId: source.id,
    name: nameForTerm(
      nameForCourse(source.className, courseName, next?.title ?? courseName),
      term.name,
    ),
    courseId: next?.id ?? source.courseId,
    teacherId: await stillOnDuty(context, source, 'teacher'),
    classroomId: source.classroomId,
    ...weeklyTimeOf(source, slots),
    capacity: source.capacity,
    lessonPrice: (next ?? source).lessonPrice,
    lessonCount: (next ?? source).lessonCount,
    isPinned: 0,
  };
}

export async function addToDraft(
  input: Parsed<typeof rollovers.add>,
  context: Context,
): Promise<{ id: string }> {
  const term = await requireTerm(context.db, input.termId);
  if (term.endDate <= context.today) throw Refusal.at('termId', `“${term.name}”已经结束`);
  const chosen = (await candidatesFor(input, context)).filter(({ id }) =>
    input.classIds.includes(id),
  );
  if (input.classIds.length === 0) throw Refusal.at('classIds', '请选择班级!');
  if (chosen.length < input.classIds.length)
    throw Refusal.at('classIds', '有的班级不能结转到这个学期，可能同事刚刚已经加入。请核对后再试');

  const rolloverId = await draftFor(context, input.schoolId, term);
  if (
    (await requireRollover(context.db, rolloverId)).classCount + chosen.length >
    MOST_ROLLED_CLASSES
  )
    throw Refusal.at(
      'classIds',
      `一次最多结转 ${MOST_ROLLED_CLASSES} 个班，其余的请在发布后再结转一次`,
    );
  const names = (await findRows(context.db, 'nextClass', { rolloverId }, ['name'])).map(
    ({ name }) => name,
  );
  const slotsIn = await slotsOf(context.db, input.classIds);
  const rows = [];
  for (const source of chosen) {
    const row = await successorOf(
      context,
      source,
      slotsIn(source.id),
      term,
      input.stepsUp !== false,
    );
    const name = unlike(row.name, names);
    names.push(name);
    rows.push({ ...row, name, rolloverId });
  }
  await insertRecords(context, 'nextClass', rows);
  await updateRecord(context, ROLLOVER, { id: rolloverId, isRelinked: true }, {});
  return { id: rolloverId };
}
