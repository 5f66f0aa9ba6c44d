import { phonesIn } from '@shared/platform';
import { relations, type Relation } from '@shared/students';
import {
  everyCampus,
  insertRecords,
  rowsWith,
  updateRows,
  type Columns,
  type Writer,
} from '@server/platform';

const RELATIVES = new Map(
  Object.entries(relations).map(([relation, word]) => [word as string, relation as Relation]),
);
// A child's record has one of each, so a further number of theirs is somebody else's there.
RELATIVES.delete(relations.father);
RELATIVES.delete(relations.mother);

/** Makes a guardian of each number that a new student's record has no field for. */
export async function addMorePhones(
  asked: Writer,
  phonesByStudent: ReadonlyMap<string, string>,
): Promise<void> {
  if (phonesByStudent.size === 0) return;
  const db = everyCampus(asked.db);
  const known = await rowsWith(db, 'student', { id: [...phonesByStudent.keys()] })
    .innerJoin('student as kin', 'kin.familyId', 'student.familyId')
    .innerJoin('guardian', 'guardian.studentId', 'kin.id')
    .select(['student.id as wardId', 'student.familyId'])
    .select(['guardian.id', 'guardian.phone', 'guardian.relation', 'guardian.name'])
    .execute();
  const families = new Map(known.map(({ wardId, familyId }) => [wardId, familyId]));
  const holders = new Map(known.map((one) => [`${one.familyId} ${one.phone}`, one]));

  const added = new Map<string, Columns<'guardian'>>();
  for (const [studentId, text] of phonesByStudent) {
    for (const { phone, owner = null } of phonesIn(text).phones) {
      const relation = RELATIVES.get(owner ?? '');
      const person = { relation: relation ?? 'other', name: relation ? null : owner };
      const key = `${families.get(studentId)} ${phone}`;
      const holder = holders.get(key);
      if (!holder) added.set(key, { ...person, phone, studentId });
      else if (holder.relation === 'other' && !holder.name)
        await updateRows(db, 'guardian', { id: holder.id }, person);
    }
  }
  await insertRecords({ ...asked, db, changes: [] }, 'guardian', [...added.values()]);
}
