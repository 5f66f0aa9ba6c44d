// A check-in marks one child on a lesson's roll, and leaves the roll itself for the teacher to call.
import { dayIn, MINUTE_MS, readTimestamp, timestampOf } from '@shared/platform';
import type { Mark } from '@shared/teaching';
import { checkIn } from '@shared/desk';
import {
  deleteRows,
  findRows,
  Refusal,
  runHooks,
  updateRows,
  type Context,
  type Parsed,
  type Produced,
} from '@server/platform';
import { settleLessons } from '@server/money';
import { requireCalledLesson, seatsOf, whyLocked, type CalledLesson } from '../roll';
import { applyMarks, stampRollCall } from '../save';
import { passageOf, takeBackArrival, tellOfArrival } from './passages';
import { arrivalAmong, isThere, noteArrival, requireSitter, type Sitter } from './presence';
import { requireVisitor } from './visitors';

/** A desk's clock may be this far ahead of the server's. */
const CLOCK_SLACK_MS = 5 * MINUTE_MS;

function timeOfArrival(
  { now, epochMs }: Context,
  { day }: CalledLesson,
  sent?: string | null,
): string {
  const time = sent ? (readTimestamp(sent) ?? `${day} ${sent}:00`) : now;
  if (dayIn(time) !== day) throw Refusal.at(sent ? 'time' : 'id', `这节课在 ${day}，不能签到`);
  if (time > timestampOf(epochMs + CLOCK_SLACK_MS))
    throw Refusal.at('time', '到校时间不能晚于现在');
  return time;
}

/** On a roll that has been called it is a correction, which a teacher's open copy must not undo. */
async function mark(context: Context, { lesson, seat }: Sitter, to: Mark): Promise<void> {
  if (seat.saved?.mark === to) return;
  const locked = lesson.rollCallId && whyLocked(context, lesson, false);
  if (locked) throw new Refusal(locked);
  const absenceCounts =
    Boolean(lesson.rollCallId) && (await stampRollCall(context, lesson, lesson.version));
  await applyMarks(context, lesson, [{ ...seat, mark: to }], absenceCounts);
}

const markAsThere = (context: Context, sitter: Sitter): Promise<void> =>
  mark(context, sitter, sitter.seat.isGuest ? 'makeUp' : 'present');

export async function addArrival(
  input: Parsed<typeof checkIn.add>,
  context: Context,
): Promise<Produced<typeof checkIn.add>> {
  const sitter = await requireSitter(context, input);
  const { lesson, seat, arrival } = sitter;
  const arriveTime = timeOfArrival(context, lesson, input.time);
  const isRepeat = Boolean(arrival?.arriveTime);
  if (!isRepeat) {
    if (!isThere(seat)) await markAsThere(context, sitter);
    await noteArrival(context, sitter, { arriveTime, formerMark: seat.saved?.mark ?? null });
  }
  const visitor = await requireVisitor(context, input.studentId);
  if (!isRepeat)
    await tellOfArrival(context, passageOf('arrival', sitter, arriveTime), visitor.lessons);
  return { ...visitor, isRepeat };
}

/** Leaves the seat as if it had never been marked, but for the ledger's reversal. */
async function unmark(context: Context, { lesson, seat }: Sitter): Promise<void> {
  const own = { classLessonId: lesson.id, studentId: seat.studentId };
  await updateRows(context.db, 'attendance', own, { usesLesson: 0 });
  await settleLessons(context, seat.classId);
  await deleteRows(context.db, 'attendance', own);
}

export async function undoArrival(
  input: Parsed<typeof checkIn.undo>,
  context: Context,
): Promise<Produced<typeof checkIn.undo>> {
  const sitter = await requireSitter(context, input);
  const { lesson, seat, arrival } = sitter;
  if (!arrival?.arriveTime) throw new Refusal('这位学员还没有签到，或者已经撤销');
  if (lesson.day < context.today) throw new Refusal('往日的签到请教务在点名里更正');
  if (!lesson.rollCallId) await unmark(context, sitter);
  else if (arrival.formerMark && isThere(seat)) await mark(context, sitter, arrival.formerMark);
  else if (isThere(seat)) throw new Refusal('老师已经点名，记为到课。请老师或教务在点名里更正');
  await noteArrival(context, sitter, {
    arriveTime: null,
    formerMark: null,
    departTime: null,
    collector: null,
  });
  const visitor = await requireVisitor(context, input.studentId);
  await takeBackArrival(context, passageOf('arrival', sitter, arrival.arriveTime), visitor.lessons);
  if (arrival.departTime)
    await runHooks('passageUndone', context, passageOf('departure', sitter, arrival.departTime));
  return visitor;
}

/** Once a roll has been withdrawn, those who came through the door are still there. */
export async function markArrivedAgain(context: Context, id: string): Promise<void> {
  const lesson = await requireCalledLesson(context.db, id);
  const arrivals = await findRows(context.db, 'arrival', { classLessonId: id });
  for (const seat of await seatsOf(context.db, lesson)) {
    const arrival = arrivalAmong(arrivals, seat.studentId);
    if (arrival?.arriveTime) await markAsThere(context, { lesson, seat, arrival });
  }
  await updateRows(context.db, 'arrival', { classLessonId: id }, { formerMark: null });
}
