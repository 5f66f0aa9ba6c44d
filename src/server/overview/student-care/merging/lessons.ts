// Two records of one child on the same rolls: one mark stays, and each lesson is paid for once.
import type { Mark } from '@shared/teaching';
import {
  countAs,
  deleteRows,
  findRows,
  rowsWith,
  updateRows,
  type Context,
  type Db,
  type Tables,
} from '@server/platform';
import { settleLessons } from '@server/money';
import { rivalsOf, type Overlap, type PairIds } from './overlaps';

type Marked = Tables['attendance'];
type Lesson = Pick<Marked, 'classId' | 'number'>;
/** A record's rows in the ledger for one lesson. An odd count means that it is paid for. */
type Turns = Lesson & { studentId: string; count: number };

/** The child was there, if either record says so. */
const TRUEST_FIRST: Mark[] = ['late', 'present', 'makeUp', 'leave', 'absent'];
// Even, and past any real turn.
const OUT_OF_THE_WAY = 1_000_000;

const keyOf = ({ classId, number }: Lesson): string => `${classId} ${number}`;
const isPaid = ({ count }: Turns): boolean => count % 2 === 1;

async function rivalMarks(db: Db, ids: PairIds): Promise<[Marked, Marked][]> {
  const marks = await findRows(db, 'attendance', { studentId: ids });
  const isTruer = (one: Marked, other: Marked): boolean =>
    TRUEST_FIRST.indexOf(one.mark) < TRUEST_FIRST.indexOf(other.mark);
  return rivalsOf(marks, ids, ({ classLessonId }) => classLessonId, isTruer);
}

/** The record that has paid comes first; if both have, the kept one. */
async function rivalTurns(db: Db, ids: PairIds): Promise<[Turns, Turns][]> {
  const turns = await rowsWith(db, 'lessonUse', { studentId: ids })
    .select(['studentId', 'classId', 'number', countAs('count')])
    .where('lessons', '!=', 0)
    .$narrowType<{ classId: string }>()
    .groupBy(['studentId', 'classId', 'number'])
    .execute();
  return rivalsOf(turns, ids, keyOf, (one, other) => isPaid(one) && !isPaid(other));
}

/** The ledger follows the marks, so it gives a lesson back while that record's marks use none. */
async function giveBack(
  context: Context,
  classId: string,
  lessons: (Lesson & { studentId: string })[],
): Promise<void> {
  const { db } = context;
  const using: Marked[] = [];
  for (const { studentId, number } of lessons) {
    const marks = db
      .updateTable('attendance')
      .set({ usesLesson: 0 })
      .where((eb) => eb.and({ classId, studentId, number, usesLesson: 1 }));
    using.push(...(await marks.returningAll().execute()));
  }
  await settleLessons(context, classId);
  for (const { classLessonId, studentId } of using)
    await updateRows(db, 'attendance', { classLessonId, studentId }, { usesLesson: 1 });
}

async function shiftTurns(db: Db, { count: _count, ...lesson }: Turns, by: number): Promise<void> {
  await db
    .updateTable('lessonUse')
    .set((eb) => ({ turn: eb('turn', '+', by) }))
    .where((eb) => eb.and(lesson))
    .execute();
}

async function joinLessons(context: Context, ids: PairIds, classId: string): Promise<void> {
  const { db } = context;
  const ofClass = ([, goes]: [Lesson, Lesson]): boolean => goes.classId === classId;
  const marks = (await rivalMarks(db, ids)).filter(ofClass);
  await giveBack(context, classId, [
    ...(await rivalTurns(db, ids))
      .filter(ofClass)
      .flatMap(([, goes]) => (isPaid(goes) ? goes : [])),
    // A make-up counts for another lesson than the member's mark that outweighs it.
    ...marks.flatMap(([stays, goes]) => (keyOf(stays) === keyOf(goes) ? [] : goes)),
  ]);

  for (const [stays, { classLessonId, studentId }] of marks) {
    const theirs = { classLessonId, studentId };
    await db
      .deleteFrom('attendance')
      .where((eb) => eb.and(theirs))
      .execute();
    if (stays.mark === 'present' || stays.mark === 'late')
      await deleteRows(db, 'absence', { ...theirs, isRequested: 0 });
  }
  // The turns that cancel out come first, so that the last one says whether the lesson is paid for.
  for (const [later, earlier] of (await rivalTurns(db, ids)).filter(ofClass)) {
    await shiftTurns(db, later, OUT_OF_THE_WAY);
    await shiftTurns(db, later, earlier.count - OUT_OF_THE_WAY);
  }
}

/** One for each class, which must be settled again once the rows have changed hands. */
export async function lessonOverlapsOf(db: Db, ids: PairIds): Promise<Overlap[]> {
  const [marks, turns] = [await rivalMarks(db, ids), await rivalTurns(db, ids)];
  const classes = await rowsWith(db, 'class', {
    id: [...marks, ...turns].map(([, goes]) => goes.classId),
  })
    .select(['id', 'name'])
    .orderBy('id')
    .execute();
  return classes.map(({ id, name }) => {
    const marked = marks.filter(([, goes]) => goes.classId === id).length;
    const paidTwice = turns.filter(([, goes]) => goes.classId === id && isPaid(goes)).length;
    const refund =
      paidTwice > 0 ? `；重复扣的 ${paidTwice} 节退回原收费，已结清的退到账户余额` : '';
    return {
      text: `“${name}”有 ${marked} 节课两份档案都点过名：每节保留一条，到课优先于请假，请假优先于缺勤${refund}`,
      settle: (context) => joinLessons(context, ids, id),
    };
  });
}
