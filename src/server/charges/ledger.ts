import { sql, type AliasableExpression, type ExpressionBuilder } from 'kysely';
import { planPostings, type Prepaid, type Unsettled } from '@shared/rules/lesson-use';
import { ignoringRules } from '../data-rules/enforce';
import { newId } from '../db/identifiers';
import { insertRows } from '../db/insert-rows';
import type { Db, Tables } from '../db/tables';
import type { Context } from '../http/handler';

type OpenLesson = Omit<Tables['unpaidLesson'], 'id'> & Unsettled & { turn: number };

export function lessonsUsed(eb: ExpressionBuilder<Tables, 'charge'>): AliasableExpression<number> {
  return eb
    .selectFrom('lessonUse')
    .select(sql<number>`coalesce(sum(lessons), 0)`.as('used'))
    .whereRef('lessonUse.chargeId', '=', 'charge.id')
    .$asScalar();
}

/** A class's charges, oldest first. */
export function prepaidOf(db: Db, classId: string): Promise<Prepaid[]> {
  return ignoringRules(db)
    .selectFrom('charge')
    .select(['id', 'studentId', 'chargeMode', 'status'])
    .select(['lessonNumber', 'receivableAmount', 'discountAmount'])
    .select((eb) => lessonsUsed(eb).as('pastLessonNumber'))
    .where('classId', '=', classId)
    .orderBy('createTime')
    .orderBy('id')
    .execute();
}

/** The lessons that are due and not paid for, or paid for and no longer due; earliest first. */
function unsettledIn(db: Db, classId: string): Promise<OpenLesson[]> {
  const marked = db
    .selectFrom('attendance')
    .select(['campusId', 'classId', 'studentId', 'number'])
    .select(sql<string | null>`min(case "usesLesson" when 1 then "classLessonId" end)`.as('dueAt'))
    .where('classId', '=', classId)
    .groupBy(['classId', 'studentId', 'number', 'campusId']);
  // Raw SQL escapes the campus limit, but this only follows `marked`, which is within it.
  const lastTurn = sql<number>`(select max(turn) from "lessonUse" posted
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

/** Posts whatever brings a class's ledger into line with its roll calls. Safe to repeat. */
export async function settleLessons(
  context: Context,
  classId: string,
  prepaid: readonly Prepaid[],
): Promise<void> {
  const db = ignoringRules(context.db);
  const { postings, unpaid } = planPostings(prepaid, await unsettledIn(db, classId));
  const stamps = {
    businessDay: context.today,
    createBy: context.caller.username,
    createTime: context.now,
  };
  await insertRows(
    db,
    'lessonUse',
    postings.map(({ lesson: { paidBy, ...lesson }, ...posting }) => ({
      id: newId(),
      ...lesson,
      ...posting,
      ...stamps,
    })),
  );
  await db.deleteFrom('unpaidLesson').where('classId', '=', classId).execute();
  await insertRows(
    db,
    'unpaidLesson',
    unpaid.map(({ paidBy, turn, ...lesson }) => ({ id: newId(), ...lesson })),
  );
}

/** After a new charge. */
export async function coverUnpaidLessons(
  context: Context,
  classId: string,
  studentId: string,
): Promise<void> {
  const unpaid = await context.db
    .selectFrom('unpaidLesson')
    .select('id')
    .where('classId', '=', classId)
    .where('studentId', '=', studentId)
    .executeTakeFirst();
  if (unpaid) await settleLessons(context, classId, await prepaidOf(context.db, classId));
}
