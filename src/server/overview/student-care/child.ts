// Which records are one child's. A family shares its phones, so it takes a name as well.
import { FAMILY_PHONES, rowsWith, type Db, type Tables } from '@server/platform';
import { withOtherPhones } from '@server/students';
import { holdsAny } from './redaction';

export const PERSON_TABLES = ['student', 'lead'] as const;
type PersonTable = (typeof PERSON_TABLES)[number];

/** A row, or those of its columns that one command changed. */
export type Version = Partial<Tables['student'] & Tables['lead']>;

export interface PersonRecord {
  id: string;
  table: PersonTable;
  /** Undefined once it has been deleted, when only the log knows it. */
  row: Version | undefined;
  /** Oldest first. */
  versions: Version[];
}

const latestOf = ({ versions }: PersonRecord): Version => versions.at(-1) ?? {};

export function everHad(
  records: readonly PersonRecord[],
  columns: readonly (keyof Version)[],
): string[] {
  const values = records
    .flatMap(({ versions }) => versions)
    .flatMap((version) => columns.map((column) => version[column]));
  return [...new Set(values.filter((value) => typeof value === 'string'))].filter(Boolean);
}

const idsOf = (rows: readonly { id: string }[]): string[] => rows.map(({ id }) => id);

async function readRecords(db: Db, ids: readonly string[]): Promise<PersonRecord[]> {
  const records = [];
  for (const table of PERSON_TABLES) {
    const wanted = ['', ...ids];
    const rows = await db.selectFrom(table).selectAll().where('id', 'in', wanted).execute();
    const changes = await rowsWith(db, 'auditChange', { recordId: wanted, tableName: table })
      .select(['recordId', 'before', 'after'])
      .orderBy('id')
      .execute();
    const others = await withOtherPhones(db, rows);
    for (const id of new Set(ids)) {
      const row = rows.find((candidate) => candidate.id === id);
      const logged = changes
        .filter(({ recordId }) => recordId === id)
        .flatMap(({ before, after }) => [before, after])
        .flatMap((json) => (JSON.parse(json) as Version | null) ?? []);
      const passedOver = others.find((other) => other.id === id)?.otherPhones ?? [];
      const versions = row ? [...logged, ...passedOver.map((phone) => ({ phone })), row] : logged;
      if (versions.length > 0) records.push({ id, table, row, versions });
    }
  }
  return records;
}

/** Merged into one of the students, or converted to one. */
async function linkedTo(db: Db, studentIds: readonly string[]): Promise<string[]> {
  if (studentIds.length === 0) return [];
  const linked = await rowsWith(db, 'mergedStudent', { studentId: studentIds })
    .select('id')
    .union(db.selectFrom('lead').select('id').where('studentId', 'in', studentIds))
    .union(
      db
        .selectFrom('auditChange')
        .select('recordId as id')
        .where('tableName', '=', 'lead')
        .where(holdsAny(['before', 'after'], studentIds)),
    )
    .execute();
  return idsOf(linked);
}

/** Other records, deleted ones too, that last had one of these records' names and ever had one of their phones. */
async function lookalikesOf(db: Db, records: readonly PersonRecord[]): Promise<PersonRecord[]> {
  const [names, phones] = [everHad(records, ['name']), everHad(records, FAMILY_PHONES)];
  if (names.length === 0) return [];
  const named = await rowsWith(db, 'student', { name: names })
    .select('id')
    .union(db.selectFrom('lead').select('id').where('name', 'in', names))
    .union(
      db
        .selectFrom('auditChange')
        .select('recordId as id')
        .where('tableName', 'in', PERSON_TABLES)
        .where('after', '=', 'null')
        .where('recordId', 'not in', db.selectFrom('mergedStudent').select('id'))
        .where(holdsAny(['before'], names)),
    )
    .execute();
  const others = idsOf(named).filter((id) => !idsOf(records).includes(id));
  return (await readRecords(db, others)).filter(
    (other) =>
      names.includes(latestOf(other).name ?? '') &&
      everHad([other], FAMILY_PHONES).some((phone) => phones.includes(phone)),
  );
}

export const isLiveStudent = ({ table, row }: PersonRecord): boolean =>
  table === 'student' && row !== undefined;

/**
 * The records with these ids, and all that were the same child's. `db` must have every campus.
 * Another live student is taken in only under `duplicateName`: under a name that the child's record
 * had by mistake, it is a sibling.
 */
export async function recordsOfChild(
  db: Db,
  ids: readonly string[],
  duplicateName?: string,
): Promise<PersonRecord[]> {
  const records: PersonRecord[] = [];
  for (let found = await readRecords(db, ids); found.length > 0;) {
    records.push(...found);
    const lookalikes = await lookalikesOf(db, records);
    const siblingNames = lookalikes
      .filter(isLiveStudent)
      .map((student) => latestOf(student).name)
      .filter((name) => name !== duplicateName);
    const same = lookalikes
      .filter((record) => !siblingNames.includes(latestOf(record).name))
      // A converted lead goes with its student.
      .filter((record) => !latestOf(record).studentId);
    const linked = await linkedTo(db, idsOf(found.filter(({ table }) => table === 'student')));
    const fresh = [...idsOf(same), ...linked].filter((id) => !idsOf(records).includes(id));
    found = await readRecords(db, fresh);
  }
  return records;
}
