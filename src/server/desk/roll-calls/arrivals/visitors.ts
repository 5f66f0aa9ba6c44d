// Who is at the desk, and what the clerk must know before letting them in.
import { sql } from 'kysely';
import { sum, z } from '@shared/platform';
import { describeSize, sizeLeftOf, whyNotUsable, type Entitlement } from '@shared/money';
import { checkIn, lessonAtHand, Visitor } from '@shared/desk';
import {
  anyOf,
  can,
  findRows,
  Refusal,
  rowsWith,
  type Context,
  type Produced,
} from '@server/platform';
import { familiesOf, studentMatches } from '@server/students';
import {
  classLessonView,
  requireClassLesson,
  withClock,
  type ClassLessonRow,
} from '@server/teaching';
import { balanceColumns, isCurrent } from '@server/money';
import { leadMatches } from '../../leads/view';
import { payingFor } from '../payers';
import { requireCalledLesson, seatsOf, type CalledLesson } from '../roll';
import { doorNotesOf, holderOf } from './door-notes';
import { attendeeOf } from './presence';
import { trialsToday } from './trials';

type Shown = z.input<typeof Visitor>;
type Found = Produced<typeof checkIn.find>;

const MOST_FOUND = 12;
/** At or below this many lessons, the family should be told. */
const FEW_LESSONS = 2;

/** Today's lessons on whose rolls a student may be. `seatsOf` has the last word. */
function lessonsAround(
  { db, today }: Context,
  studentIds: readonly string[],
): Promise<ClassLessonRow[]> {
  const theirs = { studentId: studentIds };
  return classLessonView(db)
    .where('classLesson.day', '=', today)
    .where((eb) =>
      eb.or([
        eb('class.id', 'in', rowsWith(db, 'enrolment', theirs).select('classId')),
        eb('classLesson.id', 'in', rowsWith(db, 'booking', theirs).select('classLessonId')),
        eb('classLesson.id', 'in', rowsWith(db, 'absence', theirs).select('makeUpLessonId')),
      ]),
    )
    .orderBy('classLesson.beginTime')
    .orderBy('classLesson.id')
    .execute();
}

export function leftOf(
  held: readonly Entitlement[],
  { day, unitsPerLesson }: Pick<CalledLesson, 'day' | 'unitsPerLesson'>,
): Pick<Shown['lessons'][number], 'left' | 'isLow'> {
  const cards = held.filter(
    (charge) => charge.kind === 'timeCard' && charge.status === 'open' && isCurrent(charge, day),
  );
  const withSome = held.filter(
    (charge) => charge.kind !== 'timeCard' && !whyNotUsable(charge, day),
  );
  const lessons = withSome.map(
    (charge) => sizeLeftOf(charge) / (charge.kind === 'pack' ? unitsPerLesson : 1),
  );
  return {
    left: [
      ...withSome.map(
        (charge) => `${charge.name} 剩 ${describeSize(charge.kind, sizeLeftOf(charge))}`,
      ),
      ...cards.map(({ name, endDate }) => `${name} 到 ${endDate}`),
    ],
    isLow: cards.length === 0 && sum(lessons) <= FEW_LESSONS,
  };
}

async function lessonsOfEach(
  context: Context,
  studentIds: readonly string[],
): Promise<Map<string, Shown['lessons']>> {
  const { db, now } = context;
  const found = new Map(studentIds.map((id): [string, Shown['lessons']] => [id, []]));
  for (const row of await lessonsAround(context, studentIds)) {
    const lesson = await requireCalledLesson(db, row.id);
    const seats = (await seatsOf(db, lesson)).filter(({ studentId }) => found.has(studentId));
    if (seats.length === 0) continue;
    const arrivals = await findRows(db, 'arrival', { classLessonId: row.id });
    for (const [seat, { held }] of await payingFor(db, lesson, seats))
      found.get(seat.studentId)?.push({
        ...withClock(row),
        ...attendeeOf(lesson, seat, arrivals, now),
        ...leftOf(held, lesson),
      });
  }
  return found;
}

async function visitorsAmong(context: Context, ids: readonly string[]): Promise<Shown[]> {
  const { db, caller } = context;
  const students = await findRows(db, 'student', { id: ids }, ['id', 'name', 'no', 'phone']);
  const studentId = students.map(({ id }) => id);
  const lessons = await lessonsOfEach(context, studentId);
  const notes = await doorNotesOf(db, studentId);
  const charges = can(caller, 'charge:list')
    ? await rowsWith(db, 'charge', { studentId })
        .select(['studentId', ...balanceColumns])
        .execute()
    : undefined;
  const unpaid = await findRows(db, 'unpaidLesson', { studentId }, ['studentId']);
  return students
    .toSorted((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id))
    .map(({ id, ...student }) => ({
      ...student,
      studentId: id,
      isSibling: false,
      careNote: notes(id).careNote,
      arrearsAmount: charges
        ? sum(charges.map((one) => (one.studentId === id ? one.arrearsAmount : 0)))
        : null,
      unpaidLessons: unpaid.filter((one) => one.studentId === id).length,
      lessons: lessons.get(id) ?? [],
      lessonAtHand: lessonAtHand(lessons.get(id) ?? [], context.now),
    }));
}

export async function requireVisitor(context: Context, studentId: string): Promise<Shown> {
  const [visitor] = await visitorsAmong(context, [studentId]);
  if (!visitor) throw Refusal.missing('学员');
  return visitor;
}

async function idsMatching({ db, caller, today }: Context, keyword: string): Promise<string[]> {
  const todays = db.selectFrom('classLesson').select('classId').where('day', '=', today);
  const due = db.selectFrom('enrolment').select('studentId').where('classId', 'in', todays);
  const matching = await db
    .selectFrom('student')
    .select('id')
    .where(studentMatches(keyword, caller))
    .where('archiveTime', 'is', null)
    .orderBy(sql`case when student.id in ${due} then 0 else 1 end`)
    .orderBy('pinyin')
    .orderBy('id')
    .limit(MOST_FOUND + 1)
    .execute();
  return matching.map(({ id }) => id);
}

/** One whose family has paid since it was booked is found as the student, by card too. */
async function trialsMatching(
  context: Context,
  keyword: string,
  studentIds: readonly string[],
): Promise<(Found['trials'][number] & { studentId: string | null })[]> {
  const { db, caller, now } = context;
  const ofStudents = sql<boolean>`lead."studentId" in (${sql.join(['', ...studentIds])})`;
  const trials = await trialsToday(context, anyOf([leadMatches(keyword, caller), ofStudents]));
  const found = [];
  for (const trial of trials.slice(0, MOST_FOUND)) {
    const lesson = await requireClassLesson(db, trial.lessonId);
    found.push({
      ...trial,
      lesson,
      isAtHand: Boolean(lessonAtHand([{ ...trial, ...lesson }], now)),
    });
  }
  return found;
}

export async function findVisitors(
  { keyword }: { keyword: string },
  context: Context,
): Promise<Found> {
  const { db } = context;
  const holderId = await holderOf(db, keyword);
  const matching = holderId ? [holderId] : await idsMatching(context, keyword);
  const named = matching.slice(0, MOST_FOUND);
  const families = [...new Set([...named, ...named.flatMap(await familiesOf(db, named))])];
  const trials = await trialsMatching(context, keyword, named);
  const isOnTrial = (id: string): boolean => trials.some(({ studentId }) => studentId === id);
  const visitors = (await visitorsAmong(context, families))
    .map((visitor) => ({ ...visitor, isSibling: !named.includes(visitor.studentId) }))
    .filter(
      ({ studentId, isSibling, lessons }) =>
        lessons.length > 0 || !(isSibling || isOnTrial(studentId)),
    )
    .toSorted((one, other) => Number(other.lessons.length > 0) - Number(one.lessons.length > 0));
  return {
    isCard: holderId !== undefined,
    hasMore: matching.length > MOST_FOUND,
    visitors,
    trials,
  };
}
