import type { AnonymisePreview, studentCare } from '@shared/overview';
import {
  everyCampus,
  findRow,
  hasRow,
  Refusal,
  rowsWith,
  type Context,
  type Parsed,
  type UnruledDb,
} from '@server/platform';
import { ANONYMISED } from '@server/students';
import { cancelComingBookings } from '@server/teaching';
import { chargesOfStudent, creditOf } from '@server/money';
import { picturesOfChild } from '@server/family';
import { isLiveStudent, recordsOfChild, type PersonRecord } from './child';
import { eraseChild } from './erase';
import { refuseIfStudying, requireWholeRecord, type StudentRecord } from './whole-record';

/** Afterwards nobody could tell whom to pay back, or whom to ask. */
async function requireSettled(db: UnruledDb, studentId: string): Promise<void> {
  const charges = await chargesOfStudent(db, studentId);
  const unsettled = charges.find(
    ({ residueAmount, arrearsAmount }) => residueAmount > 0 || arrearsAmount > 0,
  );
  if (unsettled)
    throw new Refusal(`${unsettled.serialNumber} 还有余额或欠费，请先退费、补缴或核销`);
  const accounts = await rowsWith(db, 'posting', { studentId })
    .select('campusId')
    .distinct()
    .execute();
  for (const { campusId } of accounts) {
    if ((await creditOf(db, campusId, studentId)) > 0)
      throw new Refusal('该学员的账户还有余额，请先退还');
  }
  if (await hasRow(db, 'unpaidLesson', { studentId }))
    throw new Refusal('该学员还有上了课没缴费的课节，请先结清');
}

async function requireErasable(context: Context, studentId: string): Promise<void> {
  await refuseIfStudying(context, studentId);
  await requireSettled(everyCampus(context.db), studentId);
}

/** A duplicate is erased too, so it must meet the same conditions. */
async function requireErasableDuplicate(context: Context, id: string): Promise<void> {
  const seen = await findRow(context.db, 'student', { id }, ['no']);
  if (!seen) throw new Refusal('这个孩子在别处还有一份同名、同电话的档案，请总部办理');
  await requireWholeRecord(context, id);
  await requireErasable(context, id).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(`同名、同电话的档案（学号 ${seen.no}）也要一并抹去：${error.message}`);
  });
}

const duplicatesOf = (records: PersonRecord[], id: string): PersonRecord[] =>
  records.filter((record) => isLiveStudent(record) && record.id !== id);

async function recordsToErase(context: Context, student: StudentRecord): Promise<PersonRecord[]> {
  if (student.anonymiseTime) throw new Refusal(ANONYMISED);
  await requireErasable(context, student.id);
  const records = await recordsOfChild(everyCampus(context.db), [student.id], student.name);
  for (const { id } of duplicatesOf(records, student.id))
    await requireErasableDuplicate(context, id);
  return records;
}

export async function previewAnonymise(
  { id }: Parsed<typeof studentCare.previewAnonymise>,
  context: Context,
): Promise<AnonymisePreview> {
  const records = await recordsToErase(context, await requireWholeRecord(context, id));
  const pictures = [];
  for (const child of records.filter(isLiveStudent))
    pictures.push(...(await picturesOfChild(everyCampus(context.db), child.id)));
  return {
    classPictureCount: new Set(pictures.flatMap((one) => (one.isOwn ? [] : one.id))).size,
    duplicateNos: duplicatesOf(records, id).flatMap(({ row }) => row?.no ?? []),
    leadCount: records.filter(({ table, row }) => table === 'lead' && row).length,
  };
}

export async function anonymise(
  { id, no }: Parsed<typeof studentCare.anonymise>,
  context: Context,
): Promise<void> {
  const student = await requireWholeRecord(context, id);
  if (no !== student.no) throw Refusal.at('no', '学号不对，请核对是不是这位学员');
  const records = await recordsToErase(context, student);
  for (const child of records.filter(isLiveStudent)) await cancelComingBookings(context, child.id);
  await eraseChild({ ...context, db: everyCampus(context.db) }, records);
}
