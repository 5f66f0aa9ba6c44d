// A family may span campuses, so it is read and written whole. Only `visibleAmong` may be named in an answer.
import { isDeepStrictEqual } from 'node:util';
import {
  deleteRecords,
  everyCampus,
  findRows,
  insertRecord,
  isUnderRules,
  rowsWith,
  runHooks,
  updateRecord,
  type Change,
  type Columns,
  type Db,
  type Tables,
  type Writer,
} from '@server/platform';
import { CONTACT_COLUMNS, isSamePerson, type Adult, type Child, type Home } from './household';
import { familyOf } from './members';

export const GUARDIAN = { table: 'guardian', label: '家长' } as const;

export interface StoredHome extends Home {
  guardians: Tables['guardian'][];
}

/** Oldest first. */
export function guardiansOf(db: Db, childIds: readonly string[]): Promise<Tables['guardian'][]> {
  return rowsWith(everyCampus(db), 'guardian', { studentId: childIds })
    .selectAll()
    .orderBy('id')
    .execute();
}

export async function homeOf(db: Db, studentId: string): Promise<StoredHome> {
  const ids = await familyOf(db, studentId);
  const children = await rowsWith(everyCampus(db), 'student', { id: ids })
    .select(['id', 'name', ...CONTACT_COLUMNS])
    .orderBy('id')
    .execute();
  return { children, guardians: await guardiansOf(db, ids) };
}

export async function visibleAmong<Student extends { id: string }>(
  db: Db,
  students: readonly Student[],
): Promise<Student[]> {
  if (students.length === 0) return [];
  const seen = await findRows(db, 'student', { id: students.map(({ id }) => id) }, ['id']);
  const ids = new Set(seen.map(({ id }) => id));
  return students.filter(({ id }) => ids.has(id));
}

export const idsOf = ({ children }: Home): string[] => children.map(({ id }) => id);

export const changedColumns = (before: Home, child: Child): (typeof CONTACT_COLUMNS)[number][] =>
  CONTACT_COLUMNS.filter(
    (column) => before.children.find(({ id }) => id === child.id)?.[column] !== child[column],
  );

async function saveChildren(writer: Writer, before: Home, children: Child[]): Promise<void> {
  for (const child of children) {
    const columns = changedColumns(before, child).map((column) => [column, child[column]] as const);
    if (columns.length === 0) continue;
    // The pipeline would refuse a logged change beyond the data rules, and so betray the sibling.
    const isHidden = isUnderRules(writer.db) && !(await visibleAmong(writer.db, [child]))[0];
    const whole = { ...writer, db: everyCampus(writer.db), ...(isHidden && { changes: [] }) };
    const student = { table: 'student', label: '学员' } as const;
    await updateRecord(whole, student, { id: child.id }, Object.fromEntries(columns));
  }
}

export async function saveGuardians(
  writer: Writer,
  before: Adult[],
  after: Adult[],
): Promise<void> {
  const columnsOf = ({ relation, name, phone, studentId }: Adult): Columns<'guardian'> => ({
    relation,
    name,
    phone,
    studentId,
  });
  for (const guardian of after) {
    const stored = before.find(({ id }) => id === guardian.id);
    const columns = columnsOf(guardian);
    if (!stored?.id) await insertRecord(writer, 'guardian', columns);
    else if (!isDeepStrictEqual(columns, columnsOf(stored)))
      await updateRecord(writer, GUARDIAN, { id: stored.id }, columns);
  }
  const gone = leaversOf(before, after).map(({ id }) => id);
  if (gone.length > 0) await deleteRecords(writer, GUARDIAN, gone);
}

/** A guardian whose own child is no longer in the family is stored with another. */
function housed(home: Home): Adult[] {
  const ids = idsOf(home);
  return home.guardians.map((guardian) =>
    ids.includes(guardian.studentId) ? guardian : { ...guardian, studentId: ids[0] ?? '' },
  );
}

export interface Leaver {
  id: string;
  /** Set if they were entered twice, and live on as this guardian. */
  heirId: string | undefined;
}

function leaversOf(before: Adult[], after: Adult[]): Leaver[] {
  return before.flatMap(({ id, ...person }) =>
    id && after.every((one) => one.id !== id)
      ? { id, heirId: after.find((one) => one.id && isSamePerson(one, person))?.id }
      : [],
  );
}

/**
 * Writes what differs, where `homes` are all that has become of `before`. The guardians' changes are
 * given back and not logged, since most only repeat a change to a child's record.
 */
export async function saveHomes(writer: Writer, before: Home, ...homes: Home[]): Promise<Change[]> {
  const own: Writer = { ...writer, db: everyCampus(writer.db), changes: [] };
  const guardians = homes.flatMap(housed);
  for (const leaver of leaversOf(before.guardians, guardians))
    await runHooks('guardianLeaving', writer, leaver);
  for (const { children } of homes) await saveChildren(writer, before, children);
  await saveGuardians(own, before.guardians, guardians);
  return own.changes;
}
