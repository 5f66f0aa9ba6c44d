export interface Place {
  room: number;
  seat: number;
}

/**
 * Seats each campus's candidates in the order given, filling one room after another, so that a late
 * entry, whose number is the highest, moves nobody.
 */
export function placesOf(
  candidates: readonly { id: string; schoolId: string }[],
  roomSize: number,
): Map<string, Place> {
  const seated = new Map<string, number>();
  const places = new Map<string, Place>();
  for (const { id, schoolId } of candidates) {
    const before = seated.get(schoolId) ?? 0;
    seated.set(schoolId, before + 1);
    places.set(id, { room: Math.floor(before / roomSize) + 1, seat: (before % roomSize) + 1 });
  }
  return places;
}
