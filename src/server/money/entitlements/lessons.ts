// Keeps the ledger of lessons in line with the roll calls.
import { sql, type RawBuilder } from 'kysely';
import { drawInTurn, moveOn, type Entitlement, type Sitting } from '@shared/money';
import {
  deleteRows,
  foresee,
  insertRows,
  lookUp,
  newId,
  rowsWith,
  runHooks,
  unscoped,
  type Context,
  type Tables,
  type UnruledDb,
} from '@server/platform';
import { familiesOf } from '@server/students';
import { requireCharge, unpaidView } from '../charges/view';
import { businessDayAt } from '../ledger/business-day';
import { accountOf, carry, creditAccount, everywhere, post } from '../ledger/postings';
import { restate } from './dates';
import { entitlementsById, entitlementsOf, standingUses, type Use } from './load';

export type StudentLesson = Pick<Use, 'classId' | 'studentId' | 'number'>;
type Marked = Omit<Tables['unpaidLesson'], 'id'> & Sitting & { turn: number; isPaid: number };
type Row = Omit<
  Tables['lessonUse'],
  'id' | 'chargeId' | 'businessDay' | 'createBy' | 'createTime'
> & {
  charge: Entitlement;
};

/** The lessons that are due and not paid for, or paid for and no longer due; earliest first. */
function unsettledIn(db: UnruledDb, classId: string): Promise<Marked[]> {
  const ifDue = <Value>(column: string): RawBuilder<Value | null> =>
    sql`min(case "usesLesson" when 1 then ${sql.id(column)} end)`;
  const marked = rowsWith(db, 'attendance', { classId })
    .select(['campusId', 'classId', 'studentId', 'number'])
    .select([
      ifDue('classLessonId').as('dueAt'),
      ifDue('units').as('units'),
      ifDue<string>('payerId').as('payerId'),
    ])
    .groupBy(['classId', 'studentId', 'number', 'campusId']);
  const turns = db
    .selectFrom(marked.as('marked'))
    .selectAll()
    .select(
      unscoped<number>`(select coalesce(max(turn), 0) from "lessonUse" posted
        where posted."classId" = marked."classId" and posted."studentId" = marked."studentId"
          and posted.number = marked.number)`.as('lastTurn'),
    );
  return db
    .selectFrom(turns.as('due'))
    .select(['campusId', 'classId', 'studentId', 'number', 'payerId'])
    .select([
      sql<string>`"dueAt"`.as('classLessonId'),
      sql<number>`"lastTurn" + 1`.as('turn'),
      sql<number>`"lastTurn" % 2`.as('isPaid'),
      sql<number>`coalesce(units, ${lookUp('class', 'unitsPerLesson', 'due.classId')})`.as('units'),
      lookUp('class', 'courseId', 'due.classId').as('courseId'),
      lookUp('classLesson', 'day', 'due.dueAt').as('day'),
    ])
    .where(sql<boolean>`("dueAt" is null) = ("lastTurn" % 2 = 1)`)
    .orderBy('number')
    .orderBy('studentId')
    .execute();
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

/** The campus that teaches a lesson earns it, out of the money of the one that sold the pack. */
async function lend(context: Context, { charge, campusId, amount }: Row): Promise<void> {
  const account = { campusId: charge.campusId, studentId: charge.studentId, chargeId: charge.id };
  const entry = { amount, note: charge.name };
  await post(context, account, [{ ...entry, kind: 'lentOut', otherCampusId: campusId }]);
  await post(context, { ...account, campusId }, [
    { ...entry, kind: 'lentIn', otherCampusId: charge.campusId },
  ]);
}

/** The rows are of one class. */
async function record(context: Context, rows: readonly Row[]): Promise<void> {
  if (!rows[0]) return;
  const stamps = {
    businessDay: await businessDayAt(context, rows[0].campusId),
    createBy: context.caller.username,
    createTime: context.now,
  };
  await insertRows(
    context.db,
    'lessonUse',
    rows.map(({ charge, ...row }) => ({ ...row, ...stamps, id: newId(), chargeId: charge.id })),
  );
  for (const row of rows) if (row.campusId !== row.charge.campusId) await lend(context, row);
  for (const charge of new Set(rows.map((row) => row.charge))) {
    if (charge.status !== 'open') await returnSurplus(context, charge.id);
    else if (charge.startsOnUse && (!charge.startDate || charge.usedSize === 0))
      await restate(context.db, charge.id);
  }
  await runHooks('lessonsPosted', context, rows);
}

/** Gives back whatever paid for these lessons of one class. Returns the packs and cards among that. */
async function giveBack(
  context: Context,
  lessons: readonly StudentLesson[],
): Promise<Entitlement[]> {
  if (!lessons[0]) return [];
  const studentIds = sql.join(lessons.map(({ studentId }) => studentId));
  const theirs = sql<boolean>`"classId" = ${lessons[0].classId} and "studentId" in (${studentIds})`;
  const uses = (await standingUses(context.db, theirs)).filter((use) =>
    lessons.some(({ studentId, number }) => studentId === use.studentId && number === use.number),
  );
  const charges = await entitlementsById(
    context.db,
    uses.map(({ chargeId }) => chargeId),
  );
  const rows = charges.flatMap((charge) =>
    uses
      .filter(({ chargeId }) => chargeId === charge.id)
      .map(({ day: _day, turn, lessons: count, size, ...use }) => ({
        ...use,
        charge,
        turn: turn + 1,
        lessons: 0 - count,
        size: 0 - size,
        amount: moveOn(charge, -size),
      })),
  );
  await record(context, rows);
  return charges.filter(({ kind }) => kind !== 'class');
}

/** Pays for what is due in a class, and lists as unpaid what nothing has room for. */
async function payDue(context: Context, classId: string, due: readonly Marked[]): Promise<void> {
  const studentIds = due.map(({ studentId }) => studentId);
  const held = due.length > 0 ? await entitlementsOf(context.db, studentIds, classId) : [];
  const draws = drawInTurn(held, due);
  const lessons = due.map(({ campusId, studentId, number, classLessonId, turn }, at) => ({
    lesson: { campusId, classId, studentId, number, classLessonId },
    turn,
    paidBy: draws[at] ?? [],
  }));
  await record(
    context,
    lessons.flatMap(({ lesson, turn, paidBy }) =>
      paidBy.map((draw, part) => ({ ...lesson, ...draw, turn, part, lessons: part === 0 ? 1 : 0 })),
    ),
  );
  await deleteRows(context.db, 'unpaidLesson', { classId });
  await insertRows(
    context.db,
    'unpaidLesson',
    lessons.flatMap(({ lesson, paidBy }) => (paidBy.length > 0 ? [] : { id: newId(), ...lesson })),
  );
}

/**
 * Posts whatever brings a class's ledger into line with its roll calls. Safe to repeat.
 * `afresh` are lessons to be paid for again, by whatever the rule now picks.
 */
export async function settleLessons(
  asked: Context,
  classId: string,
  afresh: readonly StudentLesson[] = [],
): Promise<void> {
  const context = everywhere(asked);
  const freed = await giveBack(context, afresh);
  const unsettled = await unsettledIn(context.unruled, classId);
  // Reversals come first, since each makes room for a lesson that is unpaid.
  freed.push(
    ...(await giveBack(
      context,
      unsettled.filter(({ isPaid }) => isPaid),
    )),
  );
  await payDue(
    context,
    classId,
    unsettled.filter(({ isPaid }) => !isPaid),
  );
  await coverUnpaidLessons(context, freed);
}

/** For a voided charge: the lessons that it paid for go to the next in line, or become unpaid. */
export async function repayLessons(context: Context, uses: readonly Use[]): Promise<void> {
  for (const classId of new Set(uses.map((use) => use.classId)))
    await settleLessons(
      context,
      classId,
      uses.filter((use) => use.classId === classId),
    );
}

/** For charges that are new, or have more room than they had. The earliest lesson's class comes first. */
export async function coverUnpaidLessons(
  asked: Context,
  charges: readonly { studentId: string; classId?: string | null }[],
): Promise<void> {
  if (charges.length === 0) return;
  const context = everywhere(asked);
  const studentIds = charges.map(({ studentId }) => studentId);
  const mayBeShared = charges.some(({ classId }) => !classId);
  const holderIds = mayBeShared
    ? studentIds.flatMap(await familiesOf(context.db, studentIds))
    : studentIds;
  const unpaid = unpaidView(context.db)
    .where('unpaidLesson.studentId', 'in', [...new Set(holderIds)])
    .orderBy('lessonDate')
    .orderBy('unpaidLesson.classId');
  const before = await unpaid.execute();
  for (const classId of new Set(before.map((lesson) => lesson.classId))) {
    const unsettled = await unsettledIn(context.unruled, classId);
    await payDue(
      context,
      classId,
      unsettled.filter(({ isPaid }) => !isPaid),
    );
  }
  if (!mayBeShared || before.length === 0) return;
  await foresee(context, async () => {
    const covered = before.length - (await unpaid.execute()).length;
    const affected = covered > 0 ? [{ text: `共 ${covered} 节` }] : [];
    return { title: '以前上了还没缴费的课，会先从课时包或时段卡里扣除', affected };
  });
}
