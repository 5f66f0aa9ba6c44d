// Nothing happens when a pack or a card nears its end, so they are looked for once a day.
import { sql } from 'kysely';
import { addDays, dayIn } from '@shared/platform';
import { describeSize, EXPIRING_DAYS, isPausedOn, sizeLeftOf } from '@shared/money';
import { findRow, insertRows, newId, unscoped } from '@server/platform';
import { bindingsOf } from '@server/students';
import { entitlementsOf } from '@server/money';
import { timeFact } from '../sending/wording';
import { lastRestoreTime, OUTDATED, type Moment, type Teller } from './story';

/** Whoever has only just bought it knows when it ends. */
const KNOWN_DAYS = 7;
/** An extension by a few days is no reason to warn again. */
const QUIET_DAYS = 30;

export async function noteExpiries({ db, now, today }: Moment): Promise<void> {
  const restored = dayIn(await lastRestoreTime(db));
  const holders = await db
    .selectFrom('charge')
    .innerJoin('student as owner', 'owner.id', 'charge.studentId')
    .innerJoin('student as holder', 'holder.familyId', 'owner.familyId')
    .select(['charge.id as subjectId', 'holder.id as studentId'])
    .where('charge.classId', 'is', null)
    .where('charge.kind', 'in', ['pack', 'timeCard'])
    .where('charge.endDate', '>=', today)
    .where('charge.endDate', '<=', addDays(today, EXPIRING_DAYS))
    .where('charge.endDate', '>', restored && addDays(restored, EXPIRING_DAYS))
    .where('charge.status', '=', 'open')
    .where('charge.createTime', '<', addDays(today, 1 - KNOWN_DAYS))
    .where(sql<boolean>`(holder.id = owner.id or charge."isShared" = 1)`)
    .where(sql<boolean>`exists ${bindingsOf(sql`child.id = holder.id`)}`)
    .where(
      unscoped<boolean>`not exists (select 1 from message where "batchId" = 'expiry:' || charge.id
        and message."createTime" >= ${addDays(today, -QUIET_DAYS)} and coalesce(reason, '') <> ${OUTDATED})`,
    )
    // The buyer first, in whose name a parent of both is then told.
    .orderBy(sql`holder.id <> owner.id`)
    .execute();
  const noted = { kind: 'expiry', dueTime: now, createTime: now } as const;
  await insertRows(
    db,
    'news',
    holders.map((holder) => ({ ...holder, ...noted, id: newId() })),
  );
}

export const tellExpiry: Teller = async ({ db, today }, { studentId, subjectId }) => {
  const held = (await entitlementsOf(db, [studentId], null)).filter(({ holderIds }) =>
    holderIds.includes(studentId),
  );
  const charge = held.find(({ id }) => id === subjectId);
  const child = await findRow(db, 'student', { id: studentId }, ['campusId']);
  if (!charge?.endDate || !child || isPausedOn(charge.pauses, today)) return undefined;
  const { kind, name, endDate, courseIds, campusIds } = charge;
  if (endDate < today || endDate > addDays(today, EXPIRING_DAYS)) return undefined;
  const isBuyer = charge.studentId === studentId;
  if (!isBuyer && campusIds && !campusIds.includes(child.campusId)) return undefined;
  const isRenewed = held.some(
    (other) =>
      other.kind === 'timeCard' &&
      (other.endDate ?? '') > endDate &&
      other.courseIds.some((id) => courseIds.includes(id)),
  );
  // What is left of a pack lapses, whatever else the family has bought.
  if (kind === 'pack' ? sizeLeftOf(charge) === 0 : isRenewed) return undefined;

  const time = timeFact(endDate, null);
  const detail =
    kind === 'pack' ? `还剩 ${describeSize(kind, sizeLeftOf(charge))}` : '如需续卡请联系前台';
  return {
    key: `expiry:${charge.id}`,
    isOfFamily: true,
    since: addDays(today, -QUIET_DAYS),
    campusId: isBuyer ? charge.campusId : child.campusId,
    classId: null,
    sentence: `${name}将于${time}到期，${detail}`,
    facts: [name, time, detail],
  };
};
