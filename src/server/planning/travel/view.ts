import { USUAL_TRAVEL_MINUTES } from '@shared/planning';
import { findRows, type Db } from '@server/platform';

/** The minutes from each of these campuses to each. */
export async function travelTimes(
  db: Db,
  campusIds: string[],
): Promise<Record<string, Record<string, number>>> {
  const stored = await findRows(db, 'campusTravel', { oneId: campusIds });
  const known = new Map(stored.map((way) => [`${way.oneId} ${way.otherId}`, way.minutes]));
  const between = (one: string, other: string): number =>
    one === other ? 0 : (known.get([one, other].toSorted().join(' ')) ?? USUAL_TRAVEL_MINUTES);
  const from = (one: string): Record<string, number> =>
    Object.fromEntries(campusIds.map((other) => [other, between(one, other)]));
  return Object.fromEntries(campusIds.map((id) => [id, from(id)]));
}
