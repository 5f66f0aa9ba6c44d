// A pack may have been sold at another campus, or to a sibling, so these look everywhere.
import { sql, type RawBuilder } from 'kysely';
import {
  pausesOf,
  scaleOf,
  sizeLeftOf,
  Usable,
  whyNotUsable,
  type Entitlement,
} from '@shared/money';
import {
  everyCampus,
  idsIn,
  lookUp,
  rowsWith,
  unscoped,
  type Db,
  type Tables,
} from '@server/platform';
import { familiesOf } from '@server/students';

export function changesOf(db: Db, chargeIds: readonly string[]): Promise<Tables['chargeChange'][]> {
  return rowsWith(everyCampus(db), 'chargeChange', { chargeId: chargeIds })
    .selectAll()
    .orderBy('id')
    .execute();
}

/** Oldest first. None is shared yet. */
export async function entitlementsWhere(
  db: Db,
  condition: RawBuilder<boolean>,
): Promise<Entitlement[]> {
  const rows = await everyCampus(db)
    .selectFrom('charge')
    .innerJoin('chargeTally', 'chargeTally.chargeId', 'charge.id')
    .select(['id', 'kind', 'name', 'charge.status', 'chargeMode', 'charge.campusId', 'studentId'])
    .select(['classId', 'courseIds', 'campusIds', 'isShared', 'weeklyCap', 'startsOnUse', 'origin'])
    .select(['startDate', 'endDate', 'receivableAmount', 'discountAmount', 'lessonsLeft'])
    .select(['lessonNumber as size', 'cancelled as cancelledSize'])
    .select(
      unscoped<number>`(select count(*) from "chargeChange" where "chargeId" = charge.id)`.as(
        'changeCount',
      ),
    )
    .where(condition)
    .orderBy('id')
    .execute();
  const idsOf = (test: (row: (typeof rows)[number]) => unknown): string[] =>
    rows.filter(test).map(({ id }) => id);
  const [changed, capped] = [idsOf((row) => row.changeCount), idsOf((row) => row.weeklyCap)];
  const changes = changed.length > 0 ? await changesOf(db, changed) : [];
  const uses =
    capped.length > 0 ? await standingUses(db, sql`"chargeId" in (${sql.join(capped)})`) : [];
  return rows.map((row) => ({
    ...row,
    usedSize: row.size - row.cancelledSize - row.lessonsLeft,
    holderIds: [row.studentId],
    courseIds: idsIn(row.courseIds ?? ''),
    campusIds: row.campusIds ? idsIn(row.campusIds) : null,
    isShared: row.isShared === 1,
    startsOnUse: row.startsOnUse === 1,
    pauses: pausesOf(changes.filter(({ chargeId }) => chargeId === row.id)),
    usedDays: uses.flatMap(({ chargeId, day }) => (chargeId === row.id && day) || []),
  }));
}

export const entitlementsById = (db: Db, ids: readonly string[]): Promise<Entitlement[]> =>
  entitlementsWhere(db, sql`charge.id in (${sql.join(['', ...ids])})`);

/** The students' charges in a class, and the packs and cards that they or their siblings hold. */
export async function entitlementsOf(
  db: Db,
  studentIds: readonly string[],
  classId: string | null,
): Promise<Entitlement[]> {
  const families = studentIds.map(await familiesOf(db, studentIds));
  const held = await entitlementsWhere(
    db,
    sql`"studentId" in (${sql.join(['', ...new Set(families.flat())])})
      and ("classId" = ${classId ?? ''} or "classId" is null and charge.status = 'open')`,
  );
  return held.map((charge) => {
    const family = charge.isShared && families.find((ids) => ids.includes(charge.studentId));
    return family ? { ...charge, holderIds: family } : charge;
  });
}

export type Use = Tables['lessonUse'] & { classId: string; day: string | null };

/** The ledger's rows for lessons that are paid for now. */
export function standingUses(db: Db, condition: RawBuilder<boolean>): Promise<Use[]> {
  return everyCampus(db)
    .selectFrom('lessonUse as used')
    .selectAll()
    .select(lookUp('classLesson', 'day', 'used.classLessonId').as('day'))
    .where(condition)
    .where('classId', 'is not', null)
    .$narrowType<{ classId: string }>()
    .where(
      unscoped<boolean>`turn % 2 = 1 and not exists (select 1 from "lessonUse" later
        where later."classId" = used."classId" and later."studentId" = used."studentId"
          and later.number = used.number and later.turn > used.turn)`,
    )
    .orderBy('id')
    .execute();
}

export const usesOfCharge = (db: Db, chargeId: string): Promise<Use[]> =>
  standingUses(db, sql`"chargeId" = ${chargeId}`);

export function asUsable(charge: Entitlement, today: string): Usable {
  const residueLessonNumber = sizeLeftOf(charge) / scaleOf(charge.kind);
  return { ...charge, residueLessonNumber, whyNot: whyNotUsable(charge, today) };
}

/** Worth showing: a pack with something left, or a card that is not over. */
export const isCurrent = (charge: Entitlement, today: string): boolean =>
  charge.kind === 'pack'
    ? sizeLeftOf(charge) > 0
    : charge.kind === 'timeCard' && (charge.endDate ?? '') >= today;
