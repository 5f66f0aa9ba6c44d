// The log keeps who did what and when to an anonymised student, and loses what was typed.
import { like, updateRows, type Db, type Tables } from '@server/platform';
import { allBelongings } from './belongings';
import { everHad, PERSON_TABLES, type PersonRecord } from './child';
import { holdsAny, ID_FIELD, REDACTED, rewrite, type Redactor } from './redaction';

const CODE_FIELDS = new Set(['mark', 'payMethod']);
const WHOLLY_PERSONAL = new Set<string>([...PERSON_TABLES, 'leadChat', 'trial', 'enquiry']);

/** Keeps ids, amounts and a few codes. */
function withoutText(json: string): string {
  return rewrite(json, (field, value) => {
    if (ID_FIELD.test(field)) return Array.isArray(value) ? value.join() : value;
    return field === 'sex' || (typeof value === 'string' && !CODE_FIELDS.has(field))
      ? undefined
      : value;
  });
}

function scrubbed(table: string, json: string, redactor: Redactor): string {
  const { isErased, blanked = [] } = allBelongings().find(([name]) => name === table)?.[1] ?? {};
  if (isErased || WHOLLY_PERSONAL.has(table)) return withoutText(json);
  return rewrite(redactor.json(json), (field, value) =>
    typeof value === 'string' && blanked.includes(field) ? REDACTED : value,
  );
}

/** By the log itself, which also knows the belongings that have since been deleted. */
function changesAbout(
  db: Db,
  ids: readonly string[],
  belongingIds: readonly string[],
): Promise<Tables['auditChange'][]> {
  const pointing = db
    .selectFrom('auditChange')
    .select('recordId')
    .where(holdsAny(['before', 'after'], ids));
  return db
    .selectFrom('auditChange')
    .selectAll()
    .where((eb) => eb('recordId', 'in', [...ids, ...belongingIds]).or('recordId', 'in', pointing))
    .execute();
}

export async function scrubLog(
  db: Db,
  records: readonly PersonRecord[],
  belongingIds: readonly string[],
  redactor: Redactor,
): Promise<void> {
  const ids = records.map(({ id }) => id);
  const changes = await changesAbout(db, ids, belongingIds);
  for (const { id, tableName, before, after } of changes) {
    const sides = {
      before: scrubbed(tableName, before, redactor),
      after: scrubbed(tableName, after, redactor),
    };
    await updateRows(db, 'auditChange', { id }, sides);
  }

  // An export names nobody by id, but may have searched for the child.
  const keywords = [...redactor.words, ...everHad(records, ['pinyin'])];
  const entries = await db
    .selectFrom('audit')
    .select(['id', 'input'])
    .where((eb) =>
      eb.or([
        eb('id', 'in', ['', ...changes.map(({ auditId }) => auditId)]),
        holdsAny(['input'], ids),
        eb.and([like('path', 'contains', '/export'), holdsAny(['input'], keywords)]),
      ]),
    )
    .execute();
  for (const { id, input } of entries)
    await updateRows(db, 'audit', { id }, { input: withoutText(input) });

  // The rows stay, so that a late repeat is refused instead of being carried out again.
  const requestIds = entries.flatMap(
    ({ input }) => (JSON.parse(input) as { requestId?: string | null }).requestId ?? [],
  );
  await db
    .updateTable('request')
    .set({ fingerprint: '', answer: 'null' })
    .where((eb) =>
      eb('requestId', 'in', ['', ...requestIds]).or(
        holdsAny(['answer'], [...ids, ...redactor.words]),
      ),
    )
    .execute();
}
