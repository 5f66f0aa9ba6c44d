// A move is undone only while all that it changed is as it left it. States are compared, and not
// versions, so that several moves of one lesson can be undone in turn.
import { isSame } from '@shared/platform';
import type { ClassLesson } from '@shared/teaching';
import type { board } from '@shared/planning';
import {
  deleteRows,
  findRow,
  newId,
  Refusal,
  type Columns,
  type Context,
  type Parsed,
} from '@server/platform';
import {
  carrySeats,
  changeLessons,
  lessonsOf,
  requireClass,
  requireNotPast,
  requireSuitable,
  requireUnheld,
  updateClass,
  type ClassRow,
  type LessonChange,
} from '@server/teaching';

const CLASS_COLUMNS = ['teacherId', 'classroomId', 'weekdays', 'beginTime', 'endTime'] as const;

export type ClassPart = Partial<Pick<Columns<'class'>, (typeof CLASS_COLUMNS)[number]>>;

interface Arrangement {
  ofClass: ClassPart;
  lessons: LessonChange[];
}

export const slotOf = (lesson: ClassLesson): LessonChange => ({
  id: lesson.id,
  day: lesson.startDate,
  beginTime: lesson.beginTime,
  minutes: lesson.lessonDuration,
  teacherId: lesson.teacherId,
  standInForId: lesson.standInForId,
  assistantId: lesson.assistantId,
  classroomId: lesson.classroomId,
});

export async function arrangementOf({ db }: Context, id: string): Promise<Arrangement> {
  return {
    ofClass: { ...(await findRow(db, 'class', { id }, CLASS_COLUMNS)) },
    lessons: (await lessonsOf(db, id)).map(slotOf),
  };
}

export async function arrangeClass(
  context: Context,
  target: ClassRow,
  part: ClassPart,
): Promise<void> {
  await updateClass(context, target.id, part);
  await carrySeats(context, target, await requireClass(context, target.id));
}

/** The parts of `one` that `other` does not have. */
function differing(one: Arrangement, other: Arrangement): Arrangement {
  const columns = CLASS_COLUMNS.filter(
    (column) => column in one.ofClass && one.ofClass[column] !== other.ofClass[column],
  );
  return {
    ofClass: Object.fromEntries(columns.map((column) => [column, one.ofClass[column]])),
    lessons: one.lessons.filter((lesson) => !other.lessons.some((kept) => isSame(kept, lesson))),
  };
}

/** Gives the id under which what has changed since `before` can be undone. */
export async function remember(
  context: Context,
  target: ClassRow,
  before: Arrangement,
): Promise<string> {
  const after = await arrangementOf(context, target.id);
  const changed = differing(after, before);
  if (changed.lessons.length === 0) throw new Refusal('时间、教师和教室都没有变');
  const id = newId();
  await context.db
    .insertInto('boardMove')
    .values({
      id,
      campusId: target.schoolId,
      classId: target.id,
      before: JSON.stringify(differing(before, after)),
      after: JSON.stringify(changed),
      createTime: context.now,
    })
    .execute();
  return id;
}

export async function undoMove({ id }: Parsed<typeof board.undo>, context: Context): Promise<void> {
  const { db, today } = context;
  const move = await findRow(db, 'boardMove', { id });
  if (!move) throw new Refusal('这次调课已经撤销，或已超过一天');
  const target = await requireClass(context, move.classId);
  const [before, after] = [
    JSON.parse(move.before) as Arrangement,
    JSON.parse(move.after) as Arrangement,
  ];
  const since = differing(after, await arrangementOf(context, target.id));
  if (since.lessons.length + Object.keys(since.ofClass).length > 0)
    throw new Refusal(`“${target.className}”的这些课后来又被改过，不能撤销。请直接调到想要的位置`);

  for (const lesson of await lessonsOf(db, target.id)) {
    const old = before.lessons.find((one) => one.id === lesson.id);
    if (!old) continue;
    requireUnheld(lesson, today);
    requireNotPast(old.day ?? today, today);
    for (const resource of ['teacher', 'classroom'] as const) {
      const former = old[`${resource}Id`];
      if (former && former !== lesson[`${resource}Id`])
        await requireSuitable(db, target, resource, former);
    }
  }
  await arrangeClass(context, target, before.ofClass);
  await changeLessons(context, target, before.lessons);
  await deleteRows(db, 'boardMove', { id });
}
