import { isMissed, markLabels, marksFor, tallyOf } from '@shared/teaching';
import { describeSize } from '@shared/money';
import { usesLesson, type rollCalls } from '@shared/desk';
import {
  deleteRows,
  insertRecord,
  insertRecords,
  insertRows,
  Refusal,
  updateRecord,
  updateRows,
  type Context,
  type Db,
  type Parsed,
  type Tables,
  type Writer,
} from '@server/platform';
import { settleLessons } from '@server/money';
import {
  chargeModeOf,
  foreseeShortfalls,
  payingFor,
  requireChosenPaid,
  type Paying,
} from './payers';
import { absenceUsesLesson } from './policy';
import {
  requireCalledLesson,
  requireOwn,
  seatsOf,
  visibleStudents,
  whyLocked,
  type CalledLesson,
  type Seat,
} from './roll';

type Input = Parsed<typeof rollCalls.save>;

/** Matches no roll call, so a first call that lost a race is refused as stale. */
const NO_VERSION = -1;

/** Bookkeeping rows stay out of the log, which gets one summary and the corrections. */
const unlogged = (context: Context): Writer => ({ ...context, changes: [] });

const isRepriced = ({ units = null, payerId = null, saved }: Seat): boolean =>
  units !== (saved?.units ?? null) || payerId !== (saved?.payerId ?? null);

export async function saveRoll(input: Input, context: Context): Promise<{ version: number }> {
  const { db, caller } = context;
  const lesson = await requireCalledLesson(db, input.id);
  requireOwn(context, lesson);
  const everyone = await seatsOf(db, lesson);
  const seats = caller.reach.size > 0 ? await withoutHidden(context, everyone) : everyone;
  if (input.seen) requireAsSeen(seats, input.seen);
  const marked = withMarks(seats, input.marks);
  const changed = marked.filter((seat) => seat.mark !== seat.saved?.mark || isRepriced(seat));
  if (lesson.version && changed.length === 0) return { version: lesson.version };
  const locked = whyLocked(context, lesson, seats.length < everyone.length);
  if (locked) throw new Refusal(locked);

  const absenceCounts = await stampRollCall(context, lesson, input.version);
  await applyMarks(context, lesson, changed, absenceCounts);
  logRollCall(context, lesson, lesson.rollCallId ? changed : marked);
  return { version: (lesson.version ?? 0) + 1 };
}

/** Writes the marks, and brings the ledger and the absences into line with them. */
export async function applyMarks(
  context: Context,
  lesson: CalledLesson,
  changed: readonly Seat[],
  absenceCounts: boolean,
): Promise<void> {
  const { db } = context;
  const paying = await payingFor(db, lesson, changed);
  const rows = changed.map((seat) => rowOf(lesson, seat, paying.get(seat), absenceCounts));
  await replaceMarks(db, lesson, rows);
  for (const classId of new Set(changed.map((seat) => seat.classId))) {
    const afresh = changed.filter(
      (seat) => seat.classId === classId && seat.saved && isRepriced(seat),
    );
    await settleLessons(context, classId, afresh);
  }
  const chosen = changed.filter(
    (seat, at) => seat.payerId && isRepriced(seat) && rows[at]?.usesLesson,
  );
  await requireChosenPaid(db, lesson, chosen);
  await foreseeShortfalls(context, lesson, changed.filter(isRepriced));
  await recordAbsences(context, lesson, changed);
}

async function withoutHidden(context: Context, seats: Seat[]): Promise<Seat[]> {
  const visible = new Set((await visibleStudents(context, seats)).map(({ id }) => id));
  return seats.filter(({ studentId }) => visible.has(studentId));
}

/** Leave, a make-up or a newcomer changes a roll without giving it a new version. */
function requireAsSeen(seats: readonly Seat[], seen: Input['marks']): void {
  const marks = new Map(seen.map(({ studentId, mark }) => [studentId, mark]));
  if (seats.length !== marks.size || seats.some((seat) => marks.get(seat.studentId) !== seat.mark))
    throw new Refusal('点名单刚刚有变动，还没有保存。请核对后再保存一次');
}

function withMarks(seats: readonly Seat[], marks: Input['marks']): Seat[] {
  const byStudent = new Map(seats.map((seat) => [seat.studentId, seat]));
  for (const { studentId, mark, ...chosen } of marks) {
    const seat = byStudent.get(studentId);
    if (!seat) throw new Refusal('有学员已不在这节课的名单里，请核对后再保存');
    if (!marksFor(seat.isGuest).includes(mark))
      throw new Refusal(`${seat.isGuest ? '来补课的' : '本班'}学员不能记为“${markLabels[mark]}”`);
    byStudent.set(studentId, { ...seat, ...chosen, mark });
  }
  return [...byStudent.values()];
}

/** Opens the roll call or gives it a new version. Returns whether an absence on it uses a lesson. */
export async function stampRollCall(
  context: Context,
  { id, campusId, rollCallId, ...lesson }: CalledLesson,
  version: Input['version'],
): Promise<boolean> {
  const { db, now } = context;
  if (rollCallId) {
    const target = { id: rollCallId, version: version || NO_VERSION, isRelinked: true };
    await updateRecord(unlogged(context), { table: 'rollCall', label: '点名' }, target, {});
    return lesson.absenceUsesLesson === 1;
  }
  const counts = await absenceUsesLesson(db);
  await insertRecord(unlogged(context), 'rollCall', {
    campusId,
    classLessonId: id,
    absenceUsesLesson: counts ? 1 : 0,
  });
  await updateRows(db, 'classLesson', { id }, { rollCallTime: now });
  return counts;
}

function rowOf(
  lesson: CalledLesson,
  seat: Seat,
  paying: Paying | undefined,
  absenceCounts: boolean,
): Tables['attendance'] {
  const { studentId, classId, number, isGuest, mark } = seat;
  const chargeMode = chargeModeOf(lesson, seat, paying);
  const uses = usesLesson(mark, { isGuest, chargeMode, absenceUsesLesson: absenceCounts });
  return {
    campusId: lesson.campusId,
    classLessonId: lesson.id,
    studentId,
    classId,
    number,
    isGuest: isGuest ? 1 : 0,
    mark,
    chargeMode,
    usesLesson: uses ? 1 : 0,
    units: seat.units ?? null,
    // A choice that is not the student's is refused below, and must not reach the foreign key.
    payerId: paying?.held.find(({ id }) => id === seat.payerId)?.id ?? null,
  };
}

async function replaceMarks(
  db: Db,
  lesson: CalledLesson,
  rows: readonly Tables['attendance'][],
): Promise<void> {
  const studentIds = rows.map(({ studentId }) => studentId);
  await deleteRows(db, 'attendance', { classLessonId: lesson.id, studentId: studentIds });
  await insertRows(db, 'attendance', rows);
}

/** Every missed lesson gets an absence, so that it can be made up. Leave asked for is kept. */
async function recordAbsences(
  context: Context,
  { id: classLessonId, campusId, day }: CalledLesson,
  changed: readonly Seat[],
): Promise<void> {
  const missing = changed.filter((seat) => isMissed(seat.mark) && !seat.isGuest && !seat.absence);
  await insertRecords(
    unlogged(context),
    'absence',
    missing.map(({ studentId }) => ({ campusId, classLessonId, studentId, day, isRequested: 0 })),
  );
  const mistaken = changed.flatMap(({ mark, absence }) =>
    absence?.isRequested === 0 && !isMissed(mark) ? absence.id : [],
  );
  if (mistaken.length > 0) await deleteRows(context.db, 'absence', { id: mistaken });
}

function logRollCall({ changes }: Context, lesson: CalledLesson, changed: readonly Seat[]): void {
  const { id, campusId, classId, number } = lesson;
  const say = (what: string): { rollCall: string } => ({ rollCall: `第${number}课 ${what}` });
  if (!lesson.rollCallId) {
    const after = say(tallyOf(changed));
    changes.push({ table: 'class', id: classId, campusId, before: null, after });
    return;
  }
  for (const seat of changed) {
    const side = ({
      studentId,
      mark,
      units,
      payerId,
    }: Pick<Seat, 'studentId' | 'mark' | 'units' | 'payerId'>): object => ({
      studentId,
      ...say(markLabels[mark] + (units ? `，扣 ${describeSize('pack', units)}` : '')),
      payerId,
    });
    const [before, after] = [seat.saved ? side(seat.saved) : null, { ...side(seat), classId }];
    changes.push({ table: 'attendance', id, campusId, before, after });
  }
}
