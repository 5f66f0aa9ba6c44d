import { sql } from 'kysely';
import type { AuditDetail } from '@shared/contract/audit';
import { labelOf } from '@shared/labels';
import { formatFen } from '@shared/rules/money';
import type { Db, Tables } from '../db/tables';
import { EXPORT_TABLE, isNamed, named, terms, type NamedTable, type Term } from './vocabulary';

type StoredChange = Tables['auditChange'];
type Side = Partial<Record<string, string | number | string[] | null>>;

const GONE = '（已删除或不可见）';

const sideOf = (json: string): Side => (JSON.parse(json) as Side | null) ?? {};

async function nameOf(db: Db, table: NamedTable, id: string): Promise<string | undefined> {
  const name = sql.ref<string>(named[table].column).as('name');
  return (await db.selectFrom(table).select(name).where('id', '=', id).executeTakeFirst())?.name;
}

export async function subjectOf(db: Db, change: StoredChange): Promise<string> {
  const { tableName: table, recordId } = change;
  const known = { ...sideOf(change.before), ...sideOf(change.after) };
  if (table === EXPORT_TABLE) return String(known['list']);
  // A row with no name of its own, such as an enrolment, is known by its student.
  if (table === 'enrolment' && !known['studentId']) {
    const place = await db
      .selectFrom('enrolment')
      .select('studentId')
      .where('id', '=', recordId)
      .executeTakeFirst();
    known['studentId'] = place?.studentId;
  }
  if (!isNamed(table))
    return `学员 ${(await nameOf(db, 'student', String(known['studentId']))) ?? GONE}`;
  const { label, column } = named[table];
  return `${label} ${(await nameOf(db, table, recordId)) ?? String(known[column] ?? GONE)}`;
}

async function show(
  db: Db,
  { isMoney, codes, of }: Term,
  value: Side[string],
): Promise<string | null> {
  if (value === null || value === undefined) return null;
  if (isMoney) return formatFen(Number(value));
  if (codes)
    return String(value)
      .split(',')
      .map((code) => labelOf(codes, code))
      .join('、');
  if (!of) return String(value);
  const names = [];
  for (const id of [value].flat()) names.push((await nameOf(db, of, String(id))) ?? GONE);
  return names.join('、') || null;
}

/** One line for each field that changed, in the words of the screens. */
export async function detailsOf(db: Db, change: StoredChange): Promise<Omit<AuditDetail, 'id'>[]> {
  const [before, after] = [sideOf(change.before), sideOf(change.after)];
  const subject = await subjectOf(db, change);
  const details = [];
  for (const column of Object.keys({ ...before, ...after })) {
    const term = terms[`${change.tableName}.${column}`] ?? terms[column];
    if (!term) continue;
    const [was, is] = [await show(db, term, before[column]), await show(db, term, after[column])];
    if (was !== null || is !== null)
      details.push({ subject, field: term.label, before: was, after: is });
  }
  return details;
}
