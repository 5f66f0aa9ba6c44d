import { limits, type z } from '@shared/platform';
import {
  nameForCourse,
  type NextClassChange,
  type Rollover,
  type rollovers,
} from '@shared/planning';
import {
  deleteRecords,
  hasRow,
  Refusal,
  staffFor,
  updateRecord,
  type Columns,
  type Context,
  type Handlers,
} from '@server/platform';
import { requireCourse } from '@server/curriculum';
import {
  NEXT_CLASS,
  requireAllSuccessors,
  requireDraft,
  ROLLOVER,
  successorsOf,
  type Successor,
} from './view';

type Change = z.output<typeof NextClassChange>;

async function checkChange(
  { db }: Context,
  campusId: string,
  { teacherId, classroomId }: Change,
): Promise<void> {
  if (classroomId && !(await hasRow(db, 'classroom', { id: classroomId, campusId })))
    throw Refusal.at('classroomId', '该校区没有这间教室');
  const teacher = staffFor(db, campusId, 'teacher').select('account.id');
  if (teacherId && !(await teacher.where('account.id', '=', teacherId).executeTakeFirst()))
    throw Refusal.at('teacherId', '该校区没有这位任课教师');
}

/** Another course brings its own price, length and name. Going back to the class's own brings the class's. */
async function takenFromCourse(
  context: Context,
  row: Successor,
  courseId: string | undefined,
): Promise<Partial<Columns<'nextClass'>>> {
  if (!courseId || courseId === row.courseId) return {};
  const course = await requireCourse(context, courseId);
  if (course.isOneToOne) throw Refusal.at('courseId', '一对一的课程不用开班');
  const { lessonPrice, lessonCount } = courseId === row.source.courseId ? row.source : course;
  return {
    lessonPrice,
    lessonCount,
    name: nameForCourse(row.name, row.courseName ?? '', course.title),
  };
}

async function change(context: Context, row: Successor, asked: Change): Promise<void> {
  await checkChange(context, row.campusId, asked);
  const { priceRise, isPinned, weekdays, ...plain } = asked;
  const taken = await takenFromCourse(context, row, asked.courseId);
  const lessonPrice =
    (asked.lessonPrice ?? taken.lessonPrice ?? row.lessonPrice) + (priceRise ?? 0);
  if (lessonPrice > limits.amountYuan * 100)
    throw Refusal.at('priceRise', '涨价后的课节单价太大了');
  await updateRecord(
    context,
    NEXT_CLASS,
    { id: row.id },
    {
      ...taken,
      ...plain,
      lessonPrice,
      weekdays: weekdays && [...new Set(weekdays.split(','))].toSorted().join(),
      isPinned: isPinned === undefined ? undefined : isPinned ? 1 : 0,
    },
  );
}

/** Gives the draft a new version, and what finds its classes. */
async function reopen(
  context: Context,
  target: Pick<Rollover, 'id'> & { version?: number },
): Promise<(id: string) => Successor> {
  await requireDraft(context.db, target.id);
  await updateRecord(context, ROLLOVER, { ...target, isRelinked: true }, {});
  const rows = await successorsOf(context, target.id);
  return (id) => {
    const row = rows.find((one) => one.id === id);
    if (!row) throw new Refusal('草稿里已经没有这个班级，可能同事刚刚把它移出了');
    return row;
  };
}

export const draftHandlers = {
  async edit({ id, ...days }, context) {
    await requireDraft(context.db, id);
    for (const field of ['startDate', 'holdUntil'] as const)
      if ((days[field] ?? context.today) < context.today) throw Refusal.at(field, '不能早于今天');
    await updateRecord(context, ROLLOVER, { id }, days);
  },

  async editClasses({ id, ids, ...asked }, context) {
    const rowOf = await reopen(context, { id });
    for (const rowId of ids) await change(context, rowOf(rowId), asked);
  },

  async place({ placements, ...seen }, context) {
    const rowOf = await reopen(context, seen);
    for (const { id, ...asked } of placements) await change(context, rowOf(id), asked);
  },

  async dropClasses({ id, ids }, context) {
    const rowOf = await reopen(context, { id });
    await deleteRecords(
      context,
      NEXT_CLASS,
      ids.map((rowId) => rowOf(rowId).id),
    );
  },

  async remove({ id }, context) {
    await requireDraft(context.db, id);
    await requireAllSuccessors(context, id);
    await deleteRecords(context, ROLLOVER, [id]);
  },
} satisfies Partial<Handlers<typeof rollovers>>;
