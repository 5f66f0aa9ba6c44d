// Erases a child, whatever state the records are in. No amount, place or mark changes.
import { sql } from 'kysely';
import {
  anyTable,
  discardFiles,
  FAMILY_PHONES,
  findRows,
  lookUp,
  personKeys,
  updateRecord,
  type Db,
  type Query,
  type Tables,
  type Writer,
} from '@server/platform';
import { discardAttachments } from '@server/students';
import { LEAD, type CHILD_COLUMNS } from '@server/desk';
import { picturesOfChild } from '@server/family';
import { allBelongings } from './belongings';
import { everHad, isLiveStudent, recordsOfChild, type PersonRecord } from './child';
import { eraseGuardians } from './guardians';
import { scrubMentions } from './mentions';
import { REDACTED, Redactor } from './redaction';
import { scrubLog } from './scrub-log';
import { STUDENT, type StudentRecord } from './whole-record';

type Person = Pick<StudentRecord, Exclude<(typeof CHILD_COLUMNS)[number], 'campusId'>>;
type Erasure = Tables['erasure'];

/** The columns by which the child's other text may name the family. */
const IDENTIFYING = [
  ...FAMILY_PHONES,
  'name',
  'fatherName',
  'motherName',
  'consentGuardian',
  'address',
] as const;

function nobody(no = ''): Person {
  const name = `匿名学员${no}`;
  return {
    name,
    ...personKeys(name),
    phone: '',
    sex: null,
    birthday: null,
    publicSchool: null,
    grade: null,
    fatherName: null,
    fatherPhone: null,
    motherName: null,
    motherPhone: null,
    address: null,
    remark: null,
    consentGuardian: null,
    consentTime: null,
    custom: null,
  };
}

async function scrubRows(
  db: Db,
  table: string,
  [key, ids]: [string, string[]],
  columns: readonly string[],
  scrub: (text: string) => string,
): Promise<void> {
  for (const column of columns) {
    const rows = await anyTable(db)
      .selectFrom(table)
      .select(['id', column])
      .where(key, 'in', ['', ...ids])
      .execute();
    for (const { id = '', [column]: text } of rows) {
      if (text)
        await anyTable(db)
          .updateTable(table)
          .set({ [column]: scrub(text) })
          .where('id', '=', id)
          .execute();
    }
  }
}

async function receiptIdsOf(db: Db, studentId: string): Promise<string[]> {
  const theirs = (table: 'saleOrder' | 'charge'): Query<typeof table, { id: string }> =>
    db.selectFrom(table).select('id').where('studentId', '=', studentId);
  // An order's first receipt is in its payer's name, and an instalment in that of its charge's child.
  const rows = await db
    .selectFrom('receipt')
    .select('id')
    .where(
      sql<boolean>`case "serialNumber" when ${lookUp('saleOrder', 'serialNumber', 'receipt.orderId')}
        then "orderId" in ${theirs('saleOrder')} else "chargeId" in ${theirs('charge')} end`,
    )
    .execute();
  return rows.map(({ id }) => id);
}

/** The log files these under ids of their own, with no word of the student. */
async function belongingIdsOf(db: Db, studentId: string): Promise<string[]> {
  const papers = await findRows(db, 'paper', { studentId }, ['id']);
  return [...(await receiptIdsOf(db, studentId)), ...papers.map(({ id }) => id)];
}

async function eraseStudent(
  writer: Writer,
  { id, row = {} }: PersonRecord,
  redactor: Redactor,
): Promise<void> {
  const { db, now } = writer;
  const unlogged: Writer = { ...writer, changes: [] };
  await discardAttachments({ id }, unlogged);
  await discardFiles(unlogged, await picturesOfChild(db, id));
  // These have the bytes removed once this is committed.
  const discards = unlogged.changes.map((change) => ({ ...change, before: { studentId: id } }));

  for (const [table, { isErased, blanked = [], redacted = [] }] of allBelongings()) {
    if (isErased) await anyTable(db).deleteFrom(table).where('studentId', '=', id).execute();
    await scrubRows(db, table, ['studentId', [id]], blanked, () => REDACTED);
    await scrubRows(db, table, ['studentId', [id]], redacted, redactor.text);
  }
  const person = nobody(row.no);
  const receiptIds = await receiptIdsOf(db, id);
  await scrubRows(db, 'refund', ['studentId', [id]], ['studentName'], () => person.name);
  await scrubRows(db, 'receipt', ['id', receiptIds], ['studentName'], () => person.name);
  await scrubRows(db, 'receipt', ['id', receiptIds], ['voidReason'], redactor.text);

  const after = { archiveTime: row.archiveTime ?? now, anonymiseTime: row.anonymiseTime ?? now };
  await updateRecord(unlogged, STUDENT, { id }, { ...person, ...after, formerGrade: null });
  writer.changes.push(
    { table: 'student', id, campusId: row.campusId, before: null, after },
    ...discards,
  );
}

async function eraseLead(
  writer: Writer,
  id: string,
  person: Person,
  redactor: Redactor,
): Promise<void> {
  const { db } = writer;
  await scrubRows(db, 'leadChat', ['leadId', [id]], ['detail'], () => REDACTED);
  await scrubRows(db, 'leadChat', ['leadId', [id]], ['chatType'], redactor.text);
  await scrubRows(db, 'trial', ['leadId', [id]], ['callNote', 'collector'], () => REDACTED);
  await scrubRows(db, 'enquiry', ['leadId', [id]], ['guardian', 'note'], () => REDACTED);
  await scrubRows(db, 'enquiry', ['leadId', [id]], ['interestCourse'], redactor.text);
  await scrubRows(db, 'lead', ['id', [id]], ['channel', 'interestCourse'], redactor.text);
  // What this write would log is the very thing that it removes.
  const unlogged = { ...writer, changes: [] };
  await updateRecord(unlogged, LEAD, { id }, { ...person, wechat: null, followUpDay: null });
}

async function remember(db: Db, erasures: readonly Erasure[]): Promise<void> {
  for (const erasure of erasures)
    await db
      .insertInto('erasure')
      .values(erasure)
      .onConflict((conflict) => conflict.column('recordId').doNothing())
      .execute();
}

/** `writer.db` must have every campus. */
export async function eraseChild(writer: Writer, records: readonly PersonRecord[]): Promise<void> {
  const { db, now } = writer;
  const guardians = await eraseGuardians(writer, records);
  const redactor = new Redactor([...everHad(records, IDENTIFYING), ...guardians.words]);
  const students = records.filter(isLiveStudent);
  const belongingIds = [...guardians.ids];
  for (const { id } of students) belongingIds.push(...(await belongingIdsOf(db, id)));
  await scrubLog(db, records, belongingIds, redactor);
  for (const student of students) await eraseStudent(writer, student, redactor);
  for (const { id, table, row } of records) {
    if (table === 'lead' && row)
      await eraseLead(writer, id, nobody(students[0]?.row?.no), redactor);
  }
  await scrubMentions(db, [...everHad(records, ['name', ...FAMILY_PHONES]), ...guardians.telling]);
  await remember(
    db,
    records.map(({ id, table }) => ({ recordId: id, tableName: table, createTime: now })),
  );
}

/** For older data that has been restored: erases those of the records that it has in full. */
export async function eraseAgain(writer: Writer, erasures: Erasure[]): Promise<void> {
  const { db } = writer;
  const known = await db.selectFrom('erasure').select('recordId').execute();
  const done = new Set(known.map(({ recordId }) => recordId));
  await remember(db, erasures);
  // Students first, since each takes its leads along.
  const inOrder = erasures.toSorted((one, other) => other.tableName.localeCompare(one.tableName));
  for (const { recordId } of inOrder) {
    const records = done.has(recordId) ? [] : await recordsOfChild(db, [recordId]);
    if (records.length > 0) await eraseChild(writer, records);
    for (const { id } of records) done.add(id);
  }
}
