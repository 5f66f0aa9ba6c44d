import type { MergePreview, studentCare } from '@shared/contract/student-care';
import { labelOf } from '@shared/labels';
import { terms } from '../audit/vocabulary';
import { coverUnpaidLessons } from '../charges/ledger';
import { ignoringRules } from '../data-rules/enforce';
import { countOf } from '../db/paginate';
import type { Db } from '../db/tables';
import { CHILD_COLUMNS } from '../db/tables/leads';
import { places } from '../enrolments/places';
import type { Context, Parsed } from '../http/handler';
import { deleteRecords, updateRecord } from '../records/writes';
import { Refusal } from '../refusal';
import { ANONYMISED } from '../students/standing';
import { allBelongings, anyTable } from './belongings';
import { conflictsBetween } from './merge-conflicts';
import { requireWholeRecord, STUDENT, type StudentRecord } from './whole-record';

type Input = Parsed<typeof studentCare.previewMerge>;
type Pair = Record<'kept' | 'duplicate', StudentRecord>;

/** These follow another column, or stay as the kept record has them. */
const NOT_COMPARED = new Set(['campusId', 'pinyin', 'initials', 'consentTime']);
const DETAILS = [...CHILD_COLUMNS, 'openid' as const].filter((column) => !NOT_COMPARED.has(column));

async function requirePair({ keptId, duplicateId }: Input, context: Context): Promise<Pair> {
  if (keptId === duplicateId) throw Refusal.at('duplicateId', '请选择另一份档案');
  const kept = await requireWholeRecord(context, keptId);
  const duplicate = await requireWholeRecord(context, duplicateId);
  if (kept.anonymiseTime ?? duplicate.anonymiseTime) throw new Refusal(ANONYMISED);
  return { kept, duplicate };
}

/** The details that the duplicate has, and the kept record has not or has otherwise. */
function differing({ kept, duplicate }: Pair): (typeof DETAILS)[number][] {
  return DETAILS.filter(
    (column) => duplicate[column] !== null && duplicate[column] !== kept[column],
  );
}

function differencesOf(pair: Pair): MergePreview['differences'] {
  return differing(pair).map((column) => {
    const term = terms[`student.${column}`] ?? terms[column === 'openid' ? 'wechat' : column];
    const shown = ({ [column]: value }: StudentRecord): string | null => {
      if (value === null) return null;
      if (column === 'openid') return '已绑定';
      return term?.codes ? labelOf(term.codes, value) : String(value);
    };
    return {
      label: term?.label ?? column,
      kept: shown(pair.kept),
      duplicate: shown(pair.duplicate),
    };
  });
}

function blanksFilled(pair: Pair): Partial<StudentRecord> {
  const { kept, duplicate } = pair;
  const blanks = differing(pair).filter((column) => kept[column] === null);
  return {
    ...Object.fromEntries(blanks.map((column) => [column, duplicate[column]])),
    consentTime: kept.consentTime ?? duplicate.consentTime,
    archiveTime: duplicate.archiveTime && kept.archiveTime,
  };
}

/** A child waits once for a class, from the earlier time, and not for one that they are in. */
async function dropNeedlessWaits(db: Db, studentIds: string[]): Promise<void> {
  const theirs = db.selectFrom('waiting').where('studentId', 'in', studentIds);
  const earliest = theirs.select(({ fn }) => fn.min('id').as('id')).groupBy('classId');
  const joined = places(db).select('classId').where('studentId', 'in', studentIds);
  await db
    .deleteFrom('waiting')
    .where('studentId', 'in', studentIds)
    .where((eb) => eb('id', 'not in', earliest).or('classId', 'in', joined))
    .execute();
}

export async function previewMerge(input: Input, context: Context): Promise<MergePreview> {
  const pair = await requirePair(input, context);
  const db = ignoringRules(context.db);
  const moved = [];
  for (const [table, { label }] of allBelongings) {
    if (!label) continue;
    const count = await countOf(
      anyTable(db).selectFrom(table).where('studentId', '=', input.duplicateId),
    );
    if (count > 0) moved.push({ label, count });
  }
  const conflicts = await conflictsBetween(db, input.keptId, input.duplicateId, context.today);
  return { moved, differences: differencesOf(pair), conflicts };
}

/** Rows change hands and no amount changes, so every balance is the sum of the two. */
export async function merge(input: Input, context: Context): Promise<null> {
  const { keptId: id, duplicateId } = input;
  const pair = await requirePair(input, context);
  const db = ignoringRules(context.db);
  const [conflict] = await conflictsBetween(db, id, duplicateId, context.today);
  if (conflict) throw new Refusal(conflict);

  const after = { mergedFrom: `${pair.duplicate.name}（学号 ${pair.duplicate.no}）` };
  context.changes.push({ table: 'student', id, campusId: pair.kept.campusId, before: null, after });
  await updateRecord(context, STUDENT, { id }, blanksFilled(pair));
  await dropNeedlessWaits(db, [id, duplicateId]);
  // Whoever holds it was given the duplicate's work, not the kept record's.
  await db.deleteFrom('studentLink').where('studentId', '=', duplicateId).execute();
  for (const [table] of allBelongings)
    await anyTable(db)
      .updateTable(table)
      .set({ studentId: id })
      .where('studentId', '=', duplicateId)
      .execute();
  await db.insertInto('mergedStudent').values({ id: duplicateId, studentId: id }).execute();
  const whenInUse = '重复的档案还有不能转移的记录，没有合并';
  await deleteRecords({ ...context, db }, { ...STUDENT, whenInUse }, [duplicateId]);

  // One record may have paid for the lessons that the other sat.
  const unpaid = await db
    .selectFrom('unpaidLesson')
    .select('classId')
    .distinct()
    .where('studentId', '=', id)
    .execute();
  for (const { classId } of unpaid) await coverUnpaidLessons(context, classId, id);
  return null;
}
