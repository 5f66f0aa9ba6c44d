import { formatFen, labelOf } from '@shared/platform';
import type { AuditDetail } from '@shared/overview';
import {
  anyTable,
  EXPORT_TABLE,
  factsOf,
  idsIn,
  wordFor,
  type Db,
  type Tables,
  type Term,
} from '@server/platform';

type StoredChange = Tables['auditChange'];
type Side = Partial<Record<string, string | number | string[] | null>>;

const GONE = '（已删除或不可见）';
/** A row with no name of its own, such as an enrolment, is known by the first of these that it has. */
const OWNERS = ['student', 'lead', 'class', 'timetable', 'exam', 'course', 'product'] as const;

const sideOf = (json: string): Side => (JSON.parse(json) as Side | null) ?? {};

async function nameOf(db: Db, table: string, id: string): Promise<string | undefined> {
  const [, column = ''] = factsOf(table)?.named ?? [];
  const row = anyTable(db).selectFrom(table).select(column).where('id', '=', id);
  return (await row.executeTakeFirst())?.[column] ?? undefined;
}

/** An edit records only what changed, so the rest of a row with no name is read from the row itself. */
async function rowOf(db: Db, table: string, id: string): Promise<Side | undefined> {
  if (!factsOf(table)) return undefined;
  // Every table that is logged has an id.
  return anyTable(db).selectFrom(table).selectAll().where('id', '=', id).executeTakeFirst();
}

export async function subjectOf(db: Db, change: StoredChange): Promise<string> {
  const { tableName: table, recordId } = change;
  const known = { ...sideOf(change.before), ...sideOf(change.after) };
  if (table === EXPORT_TABLE) return String(known['list']);
  const named = factsOf(table)?.named;
  if (named) {
    const [label, column] = named;
    return `${label} ${(await nameOf(db, table, recordId)) ?? String(known[column] ?? GONE)}`;
  }

  const row = { ...(await rowOf(db, table, recordId)), ...known };
  const owner = OWNERS.find((candidate) => row[`${candidate}Id`]);
  if (!owner) return GONE;
  const name = (await nameOf(db, owner, String(row[`${owner}Id`]))) ?? GONE;
  return `${factsOf(owner).named?.[0]} ${name}${row['number'] ? ` 第 ${String(row['number'])} 节` : ''}`;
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
  for (const id of idsIn(String(value))) names.push((await nameOf(db, of, id)) ?? GONE);
  return names.join('、') || null;
}

/** Says whose record it is, and is no change. */
const isOwner = ({ before, after }: StoredChange, column: string): boolean =>
  column === 'studentId' && sideOf(before)[column] === sideOf(after)[column];

const termOf = (change: StoredChange, column: string): Term | undefined =>
  isOwner(change, column)
    ? undefined
    : (wordFor(`${change.tableName}.${column}`) ?? wordFor(column));

/** Those that differ, of a column that holds several values. */
function partsOf(
  change: StoredChange,
  column: string,
  { parts }: Term,
): Pick<AuditDetail, 'field' | 'before' | 'after'>[] {
  const [before, after] = [change.before, change.after].map((json) => {
    const stored = sideOf(json)[column];
    return typeof stored === 'string' ? parts?.(stored) : undefined;
  });
  return Object.keys({ ...before, ...after })
    .map((field) => ({ field, before: before?.[field] ?? null, after: after?.[field] ?? null }))
    .filter((part) => part.before !== part.after);
}

/** What an edit changed, in the words of the screens. Nothing for a record that came or went whole. */
export function fieldsOf(change: StoredChange): string[] {
  if (change.before === 'null') return [];
  return Object.keys(sideOf(change.after)).flatMap((column) => {
    const term = termOf(change, column);
    return term?.parts
      ? partsOf(change, column, term).map(({ field }) => field)
      : (term?.label ?? []);
  });
}

/** One line for each field that changed, in the words of the screens. */
export async function detailsOf(db: Db, change: StoredChange): Promise<Omit<AuditDetail, 'id'>[]> {
  const [before, after] = [sideOf(change.before), sideOf(change.after)];
  const subject = await subjectOf(db, change);
  const details = [];
  for (const column of Object.keys({ ...before, ...after })) {
    const term = termOf(change, column);
    if (term?.parts)
      details.push(...partsOf(change, column, term).map((part) => ({ subject, ...part })));
    if (!term || term.parts) continue;
    const [was, is] = [await show(db, term, before[column]), await show(db, term, after[column])];
    if (was !== null || is !== null)
      details.push({ subject, field: term.label, before: was, after: is });
  }
  return details;
}
