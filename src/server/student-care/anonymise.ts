import type { studentCare } from '@shared/contract/student-care';
import { chargeView, withBalance } from '../charges/view';
import { ignoringRules } from '../data-rules/enforce';
import { everyCampus } from '../db/campus-scope';
import { personKeys } from '../db/name-keys';
import { countOf } from '../db/paginate';
import type { Db, Tables } from '../db/tables';
import type { CHILD_COLUMNS } from '../db/tables/leads';
import { discardAttachments } from '../files/attachments';
import type { Change, Context, Parsed } from '../http/handler';
import { LEAD } from '../leads/view';
import { creditOf } from '../ledger/postings';
import { FAMILY_PHONES } from '../privacy/phone-search';
import { updateRecord } from '../records/writes';
import { Refusal } from '../refusal';
import { ANONYMISED } from '../students/standing';
import { allBelongings, anyTable } from './belongings';
import { redact, REDACTED } from './redaction';
import { scrubLog, tracesOf } from './scrub-log';
import { refuseIfStudying, requireWholeRecord, STUDENT, type StudentRecord } from './whole-record';

type Person = Pick<StudentRecord, Exclude<(typeof CHILD_COLUMNS)[number], 'campusId'>>;

function nobody(no: string): Person {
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
  };
}

/** Afterwards nobody could tell whom to pay back, or whom to ask. */
async function requireSettled(db: Db, studentId: string): Promise<void> {
  const charges = (await chargeView(db).where('charge.studentId', '=', studentId).execute()).map(
    withBalance,
  );
  const unsettled = charges.find(
    ({ residueAmount, arrearsAmount }) => residueAmount > 0 || arrearsAmount > 0,
  );
  if (unsettled)
    throw new Refusal(`${unsettled.serialNumber} 还有余额或欠费，请先退费、补缴或核销`);
  const accounts = await db
    .selectFrom('posting')
    .select('campusId')
    .distinct()
    .where('studentId', '=', studentId)
    .execute();
  for (const { campusId } of accounts) {
    if ((await creditOf(db, campusId, studentId)) > 0)
      throw new Refusal('该学员的账户还有余额，请先退还');
  }
  if ((await countOf(db.selectFrom('unpaidLesson').where('studentId', '=', studentId))) > 0)
    throw new Refusal('该学员还有上了课没缴费的课节，请先结清');
}

/** Those converted to this student, and those of the same name and phone that never were. */
function leadsOf(db: Db, student: StudentRecord): Promise<Tables['lead'][]> {
  const phones = FAMILY_PHONES.flatMap((column) => student[column] ?? []);
  return db
    .selectFrom('lead')
    .selectAll()
    .where((eb) =>
      eb('studentId', '=', student.id).or(
        eb.and([
          eb('studentId', 'is', null),
          eb('name', '=', student.name),
          eb.or(FAMILY_PHONES.map((column) => eb(column, 'in', phones))),
        ]),
      ),
    )
    .execute();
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

export async function anonymise(
  { id, no }: Parsed<typeof studentCare.anonymise>,
  context: Context,
): Promise<null> {
  const student = await requireWholeRecord(context, id);
  if (student.anonymiseTime) throw new Refusal(ANONYMISED);
  if (no !== student.no) throw Refusal.at('no', '学号不对，请核对是不是这位学员');
  await refuseIfStudying(context, id);
  const db = ignoringRules(context.db);
  await requireSettled(db, id);

  const leads = await leadsOf(db, student);
  const formerIds = await db
    .selectFrom('mergedStudent')
    .select('id')
    .where('studentId', '=', id)
    .execute();
  const chargeIds = db.selectFrom('charge').select('id').where('studentId', '=', id);
  const receipts = await db
    .selectFrom('receipt')
    .select('id')
    .where('chargeId', 'in', chargeIds)
    .execute();
  const [leadIds, receiptIds] = [
    leads.map((lead) => lead.id),
    receipts.map((receipt) => receipt.id),
  ];
  const papers = await db.selectFrom('paper').select('id').where('studentId', '=', id).execute();
  const belongingIds = [...receiptIds, ...papers.map((paper) => paper.id)];
  // A record that has moved between campuses has left entries in the log of each.
  const traces = await tracesOf(everyCampus(db), [student, ...leads, ...formerIds], belongingIds);
  const withoutWords = (text: string): string => redact(text, traces.words);
  await scrubLog(everyCampus(db), traces);

  // What these writes would log is the very thing that they remove.
  const unlogged = { ...context, db, changes: [] as Change[] };
  await discardAttachments(student, unlogged);
  for (const [table, { isErased, blanked = [], redacted = [] }] of allBelongings) {
    if (isErased) await anyTable(db).deleteFrom(table).where('studentId', '=', id).execute();
    await scrubRows(db, table, ['studentId', [id]], blanked, () => REDACTED);
    await scrubRows(db, table, ['studentId', [id]], redacted, withoutWords);
  }
  const person = nobody(no);
  await scrubRows(db, 'refund', ['studentId', [id]], ['studentName'], () => person.name);
  await scrubRows(db, 'receipt', ['id', receiptIds], ['studentName'], () => person.name);
  await scrubRows(db, 'receipt', ['id', receiptIds], ['voidReason'], withoutWords);
  await scrubRows(db, 'leadChat', ['leadId', leadIds], ['detail'], () => REDACTED);
  await scrubRows(db, 'leadChat', ['leadId', leadIds], ['chatType'], withoutWords);
  await scrubRows(db, 'lead', ['id', leadIds], ['channel', 'interestCourse'], withoutWords);
  for (const lead of leadIds)
    await updateRecord(
      unlogged,
      LEAD,
      { id: lead },
      { ...person, wechat: null, followUpDay: null },
    );
  const after = { archiveTime: student.archiveTime ?? context.now, anonymiseTime: context.now };
  await updateRecord(unlogged, STUDENT, { id }, { ...person, ...after, openid: null });

  const files = unlogged.changes.filter(({ table }) => table === 'file');
  context.changes.push(
    { table: 'student', id, campusId: student.campusId, before: null, after },
    // These have the bytes removed once this is committed.
    ...files.map((change) => ({ ...change, before: { studentId: id } })),
  );
  return null;
}
