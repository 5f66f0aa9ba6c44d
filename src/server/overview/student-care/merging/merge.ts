import { difference, differenceBy, uniqBy } from 'es-toolkit';
import type { MergePreview, studentCare } from '@shared/overview';
import {
  anyTable,
  countOf,
  deleteRecords,
  deleteRows,
  everyCampus,
  phonesOf,
  Refusal,
  rowsWith,
  updateRecord,
  type Context,
  type Db,
  type Parsed,
} from '@server/platform';
import {
  addOtherPhones,
  ANONYMISED,
  familiesOf,
  familyOf,
  mergeFamilies,
  visibleAmong,
} from '@server/students';
import { moveComments, places } from '@server/teaching';
import { settleLessons } from '@server/money';
import { allBelongings } from '../belongings';
import { familyJoined } from '../family-money';
import { requireWholeRecord, STUDENT } from '../whole-record';
import { differencesOf, mergedDetails, type Pair } from './details';
import { lessonOverlapsOf } from './lessons';
import { overlapsOf, type Overlap, type PairIds } from './overlaps';

type Input = Parsed<typeof studentCare.previewMerge>;

async function requirePair({ keptId, duplicateId }: Input, context: Context): Promise<Pair> {
  if (keptId === duplicateId) throw Refusal.at('duplicateId', '请选择另一份档案');
  const kept = await requireWholeRecord(context, keptId);
  const duplicate = await requireWholeRecord(context, duplicateId);
  if (kept.anonymiseTime ?? duplicate.anonymiseTime) throw new Refusal(ANONYMISED);
  return { kept, duplicate };
}

async function everyOverlapOf(db: Db, ids: PairIds): Promise<Overlap[]> {
  return [...(await overlapsOf(db, ids)), ...(await lessonOverlapsOf(db, ids))];
}

/** A child waits for a class from the earlier time, has a place held until the later day, and neither for one that they are in. */
async function dropNeedlessClaims(db: Db, studentId: string[]): Promise<void> {
  const joined = await places(db).select('classId').where('studentId', 'in', studentId).execute();
  const claims = {
    waiting: rowsWith(db, 'waiting', { studentId }).select(['id', 'classId']).orderBy('id'),
    heldPlace: rowsWith(db, 'heldPlace', { studentId })
      .select(['id', 'classId'])
      .orderBy('lastDay', 'desc')
      .orderBy('id'),
  };
  for (const table of ['waiting', 'heldPlace'] as const) {
    const all = await claims[table].execute();
    const kept = differenceBy(
      uniqBy(all, ({ classId }) => classId),
      joined,
      ({ classId }) => classId,
    );
    await deleteRows(db, table, { id: difference(all, kept).map(({ id }) => id) });
  }
}

/** The siblings whom only one of the two records has. */
async function newSiblingsOf(db: Db, ids: PairIds): Promise<{ id: string; name: string }[]> {
  const [kept = [], duplicate = []] = ids.map(await familiesOf(db, ids));
  if (kept.includes(ids[1])) return [];
  return everyCampus(db)
    .selectFrom('student')
    .select(['id', 'name'])
    .where('id', 'in', [...kept, ...duplicate])
    .where('id', 'not in', ids)
    .orderBy('id')
    .execute();
}

export async function previewMerge(input: Input, context: Context): Promise<MergePreview> {
  const pair = await requirePair(input, context);
  const db = context.unruled;
  const moved = [];
  for (const [table, { label }] of allBelongings()) {
    if (!label) continue;
    const count = await countOf(
      anyTable(db).selectFrom(table).where('studentId', '=', input.duplicateId),
    );
    if (count > 0) moved.push({ label, count });
  }
  const ids: PairIds = [input.keptId, input.duplicateId];
  const conflicts = (await everyOverlapOf(db, ids)).map(({ text }) => text);
  const siblings = await visibleAmong(context.db, await newSiblingsOf(db, ids));
  const names = siblings.map(({ name }) => name).join('、');
  if (names) conflicts.push(`两份档案的家庭并为一家：和${names}共用家长、账户余额和课时包`);
  return {
    moved,
    differences: differencesOf(pair),
    conflicts,
  };
}

/** Rows change hands, so every balance is the sum of the two, but for a lesson that both had paid for. */
export async function merge(
  input: Parsed<typeof studentCare.merge>,
  ruled: Context,
): Promise<void> {
  const { keptId: id, duplicateId } = input;
  const pair = await requirePair(input, ruled);
  const db = ruled.unruled;
  const [context, ids]: [Context, PairIds] = [{ ...ruled, db }, [id, duplicateId]];

  const after = { mergedFrom: `${pair.duplicate.name}（学号 ${pair.duplicate.no}）` };
  context.changes.push({ table: 'student', id, campusId: pair.kept.campusId, before: null, after });
  const details = mergedDetails(pair, input.taken ?? []);
  await updateRecord(context, STUDENT, { id }, details);
  const chosen = phonesOf({ ...pair.kept, ...details });
  const passedOver = [pair.kept, pair.duplicate]
    .flatMap(phonesOf)
    .filter((phone) => !chosen.includes(phone));
  await addOtherPhones(db, id, passedOver);
  const joinsFamilies = (await newSiblingsOf(db, ids)).length > 0;
  await mergeFamilies(context, pair.kept, pair.duplicate);
  const marked = rowsWith(db, 'attendance', { studentId: ids }).select('classId').distinct();
  const classes = await marked.execute();
  for (const { settle } of await everyOverlapOf(db, ids)) await settle(context);
  await dropNeedlessClaims(db, ids);
  await moveComments(db, duplicateId, pair.duplicate.campusId, pair.kept.campusId);
  // They are worked out again below.
  await deleteRows(db, 'unpaidLesson', { studentId: duplicateId });
  // Whoever holds it was given the duplicate's work, not the kept record's.
  await deleteRows(db, 'studentLink', { studentId: duplicateId });
  for (const [table] of allBelongings())
    await anyTable(db)
      .updateTable(table)
      .set({ studentId: id })
      .where('studentId', '=', duplicateId)
      .execute();
  await db.insertInto('mergedStudent').values({ id: duplicateId, studentId: id }).execute();
  const whenInUse = '重复的档案还有不能转移的记录，没有合并';
  await deleteRecords(context, { ...STUDENT, whenInUse }, [duplicateId]);

  // One record may have paid for the lessons that the other sat.
  for (const { classId } of classes) await settleLessons(context, classId);
  if (joinsFamilies) await familyJoined(ruled, await familyOf(db, id));
}
