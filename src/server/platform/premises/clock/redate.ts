// Who belongs on a roll follows from when they joined, left and paused, so those dates follow a
// clock that is put right. Money and the log keep the dates that they were given.
import { isDeepStrictEqual } from 'node:util';
import { addDays, DAY_MS, dayIn, epochOf, limits, startOfDay, timestampOf } from '@shared/platform';
import type { Db } from '../../db/tables';
import { lastCommandMs, readNote, writeNote, type Redating, type Retreat } from './mark';

type Step = Pick<Retreat, 'fromMs' | 'toMs'>;

/** Gives a stamp that is later than `since` its new value. */
interface Correction {
  since: string;
  correct: (stamp: string) => string;
}

/** A wrong date does not go unnoticed for longer. */
const MISTAKE_LIFE_MS = 7 * DAY_MS;

/** For a step of the clock that has been accepted. Run it in a transaction. */
export async function followStep(db: Db, step: Step): Promise<void> {
  const retreats = (await readNote(db, 'clockRetreats')) ?? [];
  const open = retreats.filter(({ fromMs }) => fromMs + MISTAKE_LIFE_MS > step.fromMs);
  const undone = open.filter((retreat) => isUndoneBy(step, retreat));
  for (const retreat of undone.toReversed()) await undo(db, retreat, step);

  const kept = open.filter((retreat) => !undone.includes(retreat));
  if (step.toMs < step.fromMs) kept.push({ ...step, redatings: await pullBack(db, step) });
  if (retreats.length + kept.length > 0) await writeNote(db, 'clockRetreats', kept);
}

/** A night or a holiday that merely passes the abandoned time is far shorter than the step back was. */
function isUndoneBy({ fromMs, toMs }: Step, retreat: Step): boolean {
  const isRecent = fromMs - retreat.toMs < MISTAKE_LIFE_MS;
  const backMs = retreat.fromMs - retreat.toMs;
  return (
    (isRecent || fromMs < retreat.fromMs) &&
    toMs >= retreat.fromMs - limits.clockStepMs &&
    toMs - fromMs >= backMs / 2
  );
}

/** The second before the retreat. After it, every later stamp was written during the retreat. */
const eveOf = ({ toMs }: Step): number => toMs - 1000;

/** What now lies in the future goes back with the clock, though not to before the last sound command. */
async function pullBack(db: Db, step: Step): Promise<Redating[]> {
  const since = timestampOf(eveOf(step));
  const earliestMs = (await lastCommandMs(db, since)) ?? -Infinity;
  const backMs = step.fromMs - step.toMs;
  return redate(db, {
    since,
    correct: (stamp) =>
      timestampOf(Math.min(eveOf(step), Math.max(earliestMs, epochOf(stamp) - backMs))),
  });
}

/** What was done during the retreat came after the time that it left; what it moved goes back. */
async function undo(db: Db, retreat: Retreat, step: Step): Promise<void> {
  if (step.fromMs - retreat.toMs < MISTAKE_LIFE_MS) {
    const left = timestampOf(Math.min(retreat.fromMs, step.toMs));
    const since = timestampOf(eveOf(retreat));
    await redate(db, { since, correct: (stamp) => notBefore(left, stamp) });
  }
  for (const { table, id, before, after } of retreat.redatings) {
    const row = await db.selectFrom(table).selectAll().where('id', '=', id).executeTakeFirst();
    const present: Record<string, unknown> = row ?? {};
    // Whoever has changed its other dates since has had the last word.
    if (Object.entries(after).every(([column, value]) => present[column] === value))
      await db.updateTable(table).set(before).where('id', '=', id).execute();
    else
      await db
        .updateTable(table)
        .set({ createTime: before.createTime })
        .where('id', '=', id)
        .execute();
  }
}

async function redate(db: Db, { since, correct }: Correction): Promise<Redating[]> {
  const corrected = (stamp: string): string => (stamp > since ? correct(stamp) : stamp);
  const redatings: Redating[] = [];
  async function rewrite(
    table: Redating['table'],
    { id, ...before }: { id: string } & Redating['before'],
    after: Redating['after'],
  ): Promise<void> {
    if (isDeepStrictEqual(before, after)) return;
    await db.updateTable(table).set(after).where('id', '=', id).execute();
    redatings.push({ table, id, before, after });
  }

  const enrolments = db
    .selectFrom('enrolment')
    .select(['id', 'createTime', 'leaveTime'])
    .where((eb) => eb('createTime', '>', since).or('leaveTime', '>', since));
  for (const row of await enrolments.execute()) {
    const createTime = corrected(row.createTime);
    const leaveTime = row.leaveTime && notBefore(createTime, corrected(row.leaveTime));
    await rewrite('enrolment', row, { createTime, leaveTime });
  }

  const suspensions = db
    .selectFrom('suspension')
    .select(['id', 'createTime', 'updateTime', 'firstDay', 'lastDay'])
    .where((eb) => eb('createTime', '>', since).or('updateTime', '>', since));
  for (const row of await suspensions.execute())
    await rewrite('suspension', row, suspensionAfter(corrected, row));

  const sittings = db
    .selectFrom('paper')
    .select(['id', 'createTime', 'deadline'])
    .where('createTime', '>', since);
  for (const row of await sittings.execute()) {
    const createTime = corrected(row.createTime);
    const shiftMs = epochOf(createTime) - epochOf(row.createTime);
    const deadline = row.deadline && timestampOf(epochOf(row.deadline) + shiftMs);
    await rewrite('paper', row, { createTime, deadline });
  }
  return redatings;
}

const notBefore = (earliest: string, time: string): string => (time < earliest ? earliest : time);

type SuspensionDates = Record<'createTime' | 'firstDay', string> &
  Record<'updateTime' | 'lastDay', string | null>;

/** A day that meant "today" follows its stamp. Any other was chosen from the calendar, and stays. */
function suspensionAfter(
  corrected: Correction['correct'],
  { createTime, updateTime, firstDay, lastDay }: SuspensionDates,
): SuspensionDates {
  const following = (stamp: string, day: string): string =>
    addDays(day, (startOfDay(dayIn(corrected(stamp))) - startOfDay(dayIn(stamp))) / DAY_MS);
  const lastStamp = updateTime ?? createTime;
  // Leaving the class ends it today, and coming back today ends it yesterday.
  const endedThen = lastDay === dayIn(lastStamp) || lastDay === addDays(dayIn(lastStamp), -1);
  const first = firstDay === dayIn(createTime) ? following(createTime, firstDay) : firstDay;
  const last = lastDay && endedThen ? following(lastStamp, lastDay) : lastDay;
  return {
    createTime: corrected(createTime),
    updateTime: updateTime && corrected(updateTime),
    firstDay: first,
    lastDay: last && notBefore(first, last),
  };
}
