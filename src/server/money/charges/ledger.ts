import { sql } from 'kysely';
import { planPostings, type Prepaid, type Unsettled } from '@shared/money';
import {
  deleteRows,
  hasRow,
  insertRows,
  newId,
  rowsWith,
  unscoped,
  type Context,
  type Tables,
  type UnruledDb,
} from '@server/platform';
import { lessonsUsed } from '../ledger/balance';
import { businessDayAt } from '../ledger/business-day';
import { accountOf, carry, creditAccount, post } from '../ledger/postings';
import { requireCharge } from './view';

type OpenLesson = Omit<Tables['unpaidLesson'], 'id'> & Unsettled & { turn: number };
type Postable = Omit<OpenLesson, 'classLessonId'> & Pick<Tables['lessonUse'], 'classLessonId'>;

/** A class's charges, oldest first. */
export function prepaidOf(db: UnruledDb, classId: string): Promise<Prepaid[]> {
  return rowsWith(db, 'charge', { classId })
    .select(['id', 'studentId', 'chargeMode', 'status'])
    .select(['lessonNumber', 'receivableAmount', 'discountAmount'])
    .select(lessonsUsed.as('pastLessonNumber'))
    .orderBy('createTime')
    .orderBy('id')
    .execute();
}

/** The lessons that are due and not paid for, or paid for and no longer due; earliest first. */
function unsettledIn(db: UnruledDb, classId: string): Promise<OpenLesson[]> {
  const marked = rowsWith(db, 'attendance', { classId })
    .select(['campusId', 'classId', 'studentId', 'number'])
    .select(sql<string | null>`min(case "usesLesson" when 1 then "classLessonId" end)`.as('dueAt'))
    .groupBy(['classId', 'studentId', 'number', 'campusId']);
  // Raw SQL escapes the campus limit, but this only follows `marked`, which is within it.
  const lastTurn = unscoped<number>`(select max(turn) from "lessonUse" posted
    where posted."classId" = marked."classId" and posted."studentId" = marked."studentId"
      and posted.number = marked.number)`;
  return db
    .selectFrom(marked.as('marked'))
    .leftJoin('lessonUse as latest', (join) =>
      join
        .onRef('latest.classId', '=', 'marked.classId')
        .onRef('latest.studentId', '=', 'marked.studentId')
        .onRef('latest.number', '=', 'marked.number')
        .on('latest.turn', '=', lastTurn),
    )
    .select([
      'marked.campusId',
      'marked.classId',
      'marked.studentId',
      'marked.number',
      sql<string>`coalesce("dueAt", latest."classLessonId")`.as('classLessonId'),
      sql<number>`coalesce(latest.turn, 0) + 1`.as('turn'),
      sql<string | null>`case latest.lessons when 1 then latest."chargeId" end`.as('paidBy'),
    ])
    .where(sql<boolean>`("dueAt" is null) = (coalesce(latest.lessons, -1) = 1)`)
    .orderBy('marked.number')
    .execute();
}

/** Returns the lessons that no charge has room for. */
async function postLessons<Lesson extends Postable>(
  context: Context,
  prepaid: readonly Prepaid[],
  lessons: readonly Lesson[],
): Promise<Lesson[]> {
  const { postings, unpaid } = planPostings(prepaid, lessons);
  if (!postings[0]) return unpaid;
  const stamps = {
    businessDay: await businessDayAt(context, postings[0].lesson.campusId),
    createBy: context.caller.username,
    createTime: context.now,
  };
  await insertRows(
    context.unruled,
    'lessonUse',
    postings.map(({ lesson: { paidBy, ...lesson }, ...posting }) => ({
      id: newId(),
      ...lesson,
      ...posting,
      ...stamps,
    })),
  );
  for (const { id, status } of prepaid) {
    if (status !== 'open' && postings.some(({ chargeId }) => chargeId === id))
      await returnSurplus(context, id);
  }
  return unpaid;
}

/** A lesson given back to a closed charge is worth money, which the family gets as credit. */
async function returnSurplus(context: Context, chargeId: string): Promise<void> {
  const charge = await requireCharge(context.unruled, chargeId);
  const surplus = Math.max(0, charge.heldAmount);
  const note = `${charge.className}更正点名`;
  // What was written off was never paid, so it is not paid back.
  const neverPaid = Math.min(surplus, charge.writtenOffAmount);
  const from = accountOf(charge);
  await post(context, from, [{ kind: 'writtenOff', amount: -neverPaid, note }]);
  const to = creditAccount(from.campusId, from.studentId);
  await carry(context, { from, to }, { amount: surplus - neverPaid, note });
}

/** Posts whatever brings a class's ledger into line with its roll calls. Safe to repeat. */
export async function settleLessons(
  context: Context,
  classId: string,
  prepaid: readonly Prepaid[],
): Promise<void> {
  const db = context.unruled;
  const unpaid = await postLessons(context, prepaid, await unsettledIn(db, classId));
  await deleteRows(db, 'unpaidLesson', { classId });
  await insertRows(
    db,
    'unpaidLesson',
    unpaid.map(({ paidBy, turn, ...lesson }) => ({ id: newId(), ...lesson })),
  );
}

/** For a voided charge: the lessons that it paid for go to the next in line, or become unpaid. */
export async function releaseLessons(
  context: Context,
  { id, classId }: { id: string; classId: string },
): Promise<void> {
  const { db } = context;
  const rows = await rowsWith(db, 'lessonUse', { chargeId: id })
    .select(['campusId', 'classId', 'studentId', 'number', 'classLessonId', 'turn', 'lessons'])
    .orderBy('turn')
    .execute();
  const latest = new Map(rows.map((row) => [row.number, row]));
  const paid = [...latest.values()].flatMap(({ lessons, turn, ...lesson }) =>
    lessons === 1 ? { ...lesson, turn: turn + 1, paidBy: id } : [],
  );
  if (paid.length === 0) return;
  await postLessons(context, await prepaidOf(context.unruled, classId), paid);
  await settleLessons(context, classId, await prepaidOf(context.unruled, classId));
}

/** After a new charge. */
export async function coverUnpaidLessons(
  context: Context,
  classId: string,
  studentId: string,
): Promise<void> {
  if (await hasRow(context.db, 'unpaidLesson', { classId, studentId }))
    await settleLessons(context, classId, await prepaidOf(context.unruled, classId));
}
