// A time card earns a day's share of its price as each day begins, whether or not anyone comes.
import { sql } from 'kysely';
import { addDays, dayIn, type Fen } from '@shared/platform';
import { daysPassed, moveOn, type Entitlement } from '@shared/money';
import { insertRows, newId, rowsWith, type Context, type Db } from '@server/platform';
import { businessDayAt } from '../ledger/business-day';
import { entitlementsById, entitlementsWhere } from './load';

type Moment = Pick<Context, 'db' | 'now' | 'today'>;

/** The first term matches the index of packs and cards. */
const IS_CARD = sql`kind <> 'class' and kind = 'timeCard' and charge.status = 'open'`;

function daysDue(card: Entitlement, day: string): number {
  if (card.status === 'voided') return 0;
  const passed = daysPassed(card.startDate ?? day, day, card.pauses);
  return Math.min(passed, card.size - card.cancelledSize);
}

/** One row for each card that is not where it should be at the end of `today`. */
async function earn(
  { db, now, today }: Moment,
  cards: readonly Entitlement[],
  createBy: string,
): Promise<void> {
  const businessDays = new Map<string, string>();
  for (const campusId of new Set(cards.map((card) => card.campusId)))
    businessDays.set(campusId, await businessDayAt({ db, today }, campusId));
  const rows = cards.flatMap((card) => {
    const number = daysDue(card, today);
    const size = number - card.usedSize;
    if (size === 0) return [];
    const { id: chargeId, campusId, studentId } = card;
    const earned = {
      size,
      amount: moveOn(card, size),
      turn: size > 0 ? 1 : 2,
      part: 0,
      lessons: 0,
    };
    const stamps = { businessDay: businessDays.get(campusId) ?? today, createBy, createTime: now };
    return { id: newId(), chargeId, campusId, studentId, number, ...earned, ...stamps };
  });
  await insertRows(db, 'lessonUse', rows);
}

/** After anything that changes a card's days. */
export async function earnCard(context: Context, chargeId: string): Promise<void> {
  await earn(context, await entitlementsById(context.db, [chargeId]), context.caller.username);
}

/** Days on which nobody called are each booked on their own date, so that months come out right. */
export async function earnEveryCard(moment: Moment): Promise<void> {
  const cards = await entitlementsWhere(moment.db, sql`${IS_CARD} and "lessonsLeft" > 0`);
  const behindOn = (day: string): Entitlement[] =>
    cards.filter((card) => daysDue(card, day) > card.usedSize);
  let first = moment.today;
  while (behindOn(addDays(first, -1)).length > 0) first = addDays(first, -1);
  for (let today = first; today <= moment.today; today = addDays(today, 1))
    await earn({ ...moment, today }, behindOn(today), 'system');
}

/** Days that a clock running ahead has earned are given back, each on the date it was booked. */
export async function unearnPostdated(db: Db, time: string): Promise<void> {
  const today = dayIn(time);
  const cards = await entitlementsWhere(
    db,
    sql`${IS_CARD} and ("endDate" is null or "endDate" > ${today})`,
  );
  const ahead = cards.filter((card) => card.usedSize > daysDue(card, today)).map(({ id }) => id);
  if (ahead.length === 0) return;
  const days = await rowsWith(db, 'lessonUse', { chargeId: ahead })
    .select(['chargeId', 'campusId', 'studentId', 'number'])
    .select(({ fn }) => [
      fn.sum<number>('size').as('size'),
      fn.sum<Fen>('amount').as('amount'),
      fn.min('businessDay').as('businessDay'),
      fn.max('createTime').as('createTime'),
    ])
    .where('classId', 'is', null)
    .where('createTime', '>', time)
    .where('businessDay', '>', today)
    .groupBy(['chargeId', 'campusId', 'studentId', 'number'])
    .having(({ fn }) => fn.sum('size'), '>', 0)
    .execute();
  const rows = [];
  for (const day of days) {
    const businessDay = await businessDayAt({ db, today: day.businessDay }, day.campusId);
    const reversal = { size: -day.size, amount: -day.amount, turn: 2, part: 0, lessons: 0 };
    rows.push({ ...day, ...reversal, id: newId(), businessDay, createBy: 'system' });
  }
  await insertRows(db, 'lessonUse', rows);
}
