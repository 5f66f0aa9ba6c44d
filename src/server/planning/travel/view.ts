import { USUAL_TRAVEL_MINUTES } from '@shared/planning';
import type { Db } from '@server/platform';

export async function travelTimes(
  _db: Db,
  campusIds: string[],
): Promise<Record<string, Record<string, number>>> {
  const from = (one: string): Record<string, number> =>
    Object.fromEntries(campusIds.map((other) => [other, one === other ? 0 : USUAL_TRAVEL_MINUTES]));
  return Object.fromEntries(campusIds.map((id) => [id, from(id)]));
}
