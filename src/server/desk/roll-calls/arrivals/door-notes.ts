// What the door must know of a child: allergies, who may collect, and their card.
import { randomInt } from 'node:crypto';
import { groupedBy, halfWidth, restorePhones } from '@shared/platform';
import { describeGuardian } from '@shared/students';
import { checkIn, collectorsIn } from '@shared/desk';
import {
  deleteRows,
  everyCampus,
  findRow,
  findRows,
  insertRecord,
  Refusal,
  rowsWith,
  updateRecord,
  type Context,
  type Db,
  type Parsed,
  type Produced,
  type Tables,
} from '@server/platform';
import { homeOf, requireMember, requireStudent } from '@server/students';
import { places, requireClass } from '@server/teaching';

type Notes = Pick<Tables['doorNote'], 'careNote' | 'collectors' | 'cardNo'>;

const DOOR_NOTE = { table: 'doorNote', label: '接送与注意事项' } as const;
/** Digits alone, which no input method turns into Chinese, and no phone's beginning. */
const newCardNo = (): string => String(randomInt(880e9, 890e9));

/** A scanner types through whatever input method is on. */
const cardNoOf = (typed: string): string => halfWidth(typed).toUpperCase();

/** Only one whom the caller may see. */
export async function holderOf(db: Db, typed: string): Promise<string | undefined> {
  const card = await findRow(db, 'doorNote', { cardNo: cardNoOf(typed) }, ['studentId']);
  return card && (await findRow(db, 'student', { id: card.studentId }, ['id']))?.id;
}

/** A merged child has one row from each record, and neither's allergy may be lost. */
export async function doorNotesOf(
  db: Db,
  studentId: readonly string[],
): Promise<(studentId: string) => Notes> {
  const byStudent = groupedBy(
    await rowsWith(db, 'doorNote', { studentId }).selectAll().orderBy('id').execute(),
    (row) => row.studentId,
  );
  return (id) => {
    const all = (column: keyof Notes): string[] => [
      ...new Set(byStudent.get(id)?.flatMap((row) => row[column] ?? [])),
    ];
    return {
      careNote: all('careNote').join('；') || null,
      collectors: all('collectors').join('、') || null,
      cardNo: all('cardNo')[0] ?? null,
    };
  };
}

export async function doorNoteOf(
  { studentId }: { studentId: string },
  { db }: Context,
): Promise<Produced<typeof checkIn.doorNote>> {
  await requireStudent(db, studentId);
  const notes = (await doorNotesOf(db, [studentId]))(studentId);
  const { guardians } = await homeOf(db, studentId);
  const others = collectorsIn(notes.collectors);
  return { ...notes, mayCollect: [...new Set([...guardians.map(describeGuardian), ...others])] };
}

export async function editDoorNote(
  { studentId, ...sent }: Parsed<typeof checkIn.editDoorNote>,
  context: Context,
): Promise<void> {
  const { db } = context;
  await requireMember(db, studentId);
  const stored = (await doorNotesOf(db, [studentId]))(studentId);
  const notes = { ...stored, ...sent };
  for (const name of ['careNote', 'collectors'] as const)
    notes[name] &&= restorePhones(notes[name], stored[name] ?? '');
  notes.cardNo &&= cardNoOf(notes.cardNo);
  const holder = await findRow(everyCampus(db), 'doorNote', { cardNo: notes.cardNo }, [
    'studentId',
  ]);
  if (holder && holder.studentId !== studentId)
    throw Refusal.at('cardNo', '这张卡已经属于另一位学员');

  const [kept, ...merged] = await findRows(db, 'doorNote', { studentId }, ['id']);
  await deleteRows(db, 'doorNote', { id: merged.map(({ id }) => id) });
  if (kept) await updateRecord(context, DOOR_NOTE, kept, notes);
  else await insertRecord(context, 'doorNote', { studentId, ...notes });
}

async function membersOf(context: Context, classId: string): Promise<string[]> {
  await requireClass(context, classId);
  const members = await context.db
    .selectFrom('student')
    .select('id')
    .where('id', 'in', places(context.db).select('studentId').where('classId', '=', classId))
    .where('anonymiseTime', 'is', null)
    .orderBy('pinyin')
    .orderBy('id')
    .execute();
  if (members.length === 0) throw new Refusal('这个班还没有学员');
  return members.map(({ id }) => id);
}

export async function makeCards(
  asked: Parsed<typeof checkIn.cards>,
  context: Context,
): Promise<Produced<typeof checkIn.cards>> {
  const studentIds = asked.classId
    ? await membersOf(context, asked.classId)
    : [asked.studentId ?? ''];
  const notes = await doorNotesOf(context.db, studentIds);
  const cards = [];
  for (const studentId of studentIds) {
    const { name, no } = await requireMember(context.db, studentId);
    const cardNo = notes(studentId).cardNo ?? newCardNo();
    if (!notes(studentId).cardNo) await editDoorNote({ studentId, cardNo }, context);
    cards.push({ name, no, cardNo });
  }
  return cards;
}
