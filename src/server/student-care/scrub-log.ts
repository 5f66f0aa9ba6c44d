// The log keeps who did what and when to an anonymised student, and loses what was typed.
import type { RawBuilder } from 'kysely';
import { anyOf, like } from '../db/search';
import type { Db, Tables } from '../db/tables';
import { allBelongings } from './belongings';
import { redact, REDACTED, wordsNaming } from './redaction';

type StoredChange = Tables['auditChange'];

const RECORDS = ['student', 'lead'];
const ID_FIELD = /^ids?$|Ids?$/;
const CODE_FIELDS = new Set(['mark', 'payMethod']);

function mentions(columns: readonly string[], texts: readonly string[]): RawBuilder<boolean> {
  return anyOf(columns.flatMap((column) => texts.map((text) => like(column, 'contains', text))));
}

function rewrite(json: string, replace: (field: string, value: unknown) => unknown): string {
  return JSON.stringify(JSON.parse(json), replace);
}

/** Keeps ids, amounts and a few codes. */
function withoutText(json: string): string {
  return rewrite(json, (field, value) => {
    if (ID_FIELD.test(field)) return Array.isArray(value) ? value.join() : value;
    return field === 'sex' || (typeof value === 'string' && !CODE_FIELDS.has(field))
      ? undefined
      : value;
  });
}

function scrubbed(table: string, json: string, words: readonly string[]): string {
  const { isErased, blanked = [] } = allBelongings.find(([name]) => name === table)?.[1] ?? {};
  if (isErased || [...RECORDS, 'leadChat'].includes(table)) return withoutText(json);
  return rewrite(json, (field, value) => {
    if (typeof value !== 'string' || ID_FIELD.test(field)) return value;
    return blanked.includes(field) ? REDACTED : redact(value, words);
  });
}

/** By the log itself, which also knows the records that have since been deleted. */
async function recordsPointingAt(
  db: Db,
  ids: readonly string[],
): Promise<Pick<StoredChange, 'tableName' | 'recordId'>[]> {
  return db
    .selectFrom('auditChange')
    .select(['tableName', 'recordId'])
    .distinct()
    .where(mentions(['before', 'after'], ids))
    .execute();
}

export interface Traces {
  /** The child's records, as a student or a lead, past and present. */
  ids: string[];
  changes: StoredChange[];
  /** Every name, phone and address that those records have ever had. */
  words: string[];
}

export async function tracesOf(
  db: Db,
  records: readonly { id: string }[],
  belongingIds: readonly string[],
): Promise<Traces> {
  const known = records.map(({ id }) => id);
  const owned = await recordsPointingAt(db, known);
  const lostLeads = owned.flatMap(({ tableName, recordId }) =>
    tableName === 'lead' && !known.includes(recordId) ? recordId : [],
  );
  if (lostLeads.length > 0) owned.push(...(await recordsPointingAt(db, lostLeads)));

  const ids = [...known, ...lostLeads];
  const changes = await db
    .selectFrom('auditChange')
    .selectAll()
    .where('recordId', 'in', [...ids, ...belongingIds, ...owned.map(({ recordId }) => recordId)])
    .execute();
  const versions = changes
    .filter(({ tableName }) => RECORDS.includes(tableName))
    .flatMap(({ before, after }) => [before, after])
    .map((json) => (JSON.parse(json) as object | null) ?? {});
  return { ids, changes, words: wordsNaming([...records, ...versions]) };
}

export async function scrubLog(db: Db, { ids, changes, words }: Traces): Promise<void> {
  for (const { id, tableName, before, after } of changes) {
    const sides = {
      before: scrubbed(tableName, before, words),
      after: scrubbed(tableName, after, words),
    };
    await db.updateTable('auditChange').set(sides).where('id', '=', id).execute();
  }

  // An export names nobody by id, but may have searched for the child.
  const entries = await db
    .selectFrom('audit')
    .select(['id', 'input'])
    .where((eb) =>
      eb.or([
        eb('id', 'in', ['', ...changes.map(({ auditId }) => auditId)]),
        mentions(['input'], ids),
        eb.and([like('path', 'contains', '/export'), mentions(['input'], words)]),
      ]),
    )
    .execute();
  for (const { id, input } of entries)
    await db
      .updateTable('audit')
      .set({ input: withoutText(input) })
      .where('id', '=', id)
      .execute();

  // The rows stay, so that a late repeat is refused instead of being carried out again.
  const requestIds = entries.flatMap(
    ({ input }) => (JSON.parse(input) as { requestId?: string | null }).requestId ?? [],
  );
  await db
    .updateTable('request')
    .set({ fingerprint: '', answer: 'null' })
    .where((eb) =>
      eb('requestId', 'in', ['', ...requestIds]).or(mentions(['answer'], [...ids, ...words])),
    )
    .execute();
}
