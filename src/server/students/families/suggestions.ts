import { sql } from 'kysely';
import { hasPhone, unscoped, type Context } from '@server/platform';
import { studentMatches } from '../records/search';
import { studentView, type StudentRow } from '../records/view';
import { isPlaceholder } from './certainty';
import type { Home } from './household';
import { idsOf } from './store';

/** A phone that more strangers share says nothing about any of them. */
const MOST_SUGGESTED = 6;

/** The students outside a family who share a phone with it, less those said not to belong. */
export async function suggestionsFor(
  { db, caller }: Context,
  home: Home,
): Promise<(StudentRow & { sharedPhone: string })[]> {
  const ids = sql.join(idsOf(home));
  const apart = unscoped`select "familyId" from student apart where "familyId" is not null and id in (
    select "otherId" from "notSibling" where "studentId" in (${ids})
    union all select "studentId" from "notSibling" where "otherId" in (${ids}))`;
  const found = new Map<string, StudentRow & { sharedPhone: string }>();
  for (const sharedPhone of new Set(home.guardians.map(({ phone }) => phone))) {
    if (!sharedPhone || isPlaceholder(sharedPhone)) continue;
    const sharers = await studentView(db)
      .select(
        sql<number>`case when student."familyId" in (${apart}) then 1 else 0 end`.as('isApart'),
      )
      .where(studentMatches(sharedPhone, caller))
      .where(hasPhone('student', [sharedPhone], caller))
      .where('student.id', 'not in', idsOf(home))
      .orderBy('student.id')
      .limit(MOST_SUGGESTED + 1)
      .execute();
    if (sharers.length > MOST_SUGGESTED) continue;
    for (const sharer of sharers)
      if (!sharer.isApart && !found.has(sharer.id))
        found.set(sharer.id, { ...sharer, sharedPhone });
  }
  return [...found.values()];
}
