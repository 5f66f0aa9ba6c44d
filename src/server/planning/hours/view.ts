import { USUAL_OPENINGS, type Opening } from '@shared/planning';
import { findRow, findRows, type Db } from '@server/platform';

export async function openingsOf(db: Db, campusId: string): Promise<Opening[]> {
  const stored = await findRow(db, 'campusHours', { campusId }, ['openings']);
  return stored ? (JSON.parse(stored.openings) as Opening[]) : USUAL_OPENINGS;
}

/** A teacher who is not in the answer can teach at any hour. */
export async function hoursOf(db: Db, teacherIds: string[]): Promise<Map<string, Opening[]>> {
  const stored = await findRows(db, 'teacherHours', { teacherId: teacherIds });
  return new Map(stored.map((one) => [one.teacherId, JSON.parse(one.openings) as Opening[]]));
}
