// A lesson that was paid for: what it took, what is left, and whether that is little.
import { sql } from 'kysely';
import { addDays, dayIn, sum } from '@shared/platform';
import { spanOf } from '@shared/teaching';
import { describeSize, isFor, sizeLeftOf, type Entitlement } from '@shared/money';
import {
  deleteRows,
  findRow,
  foreseeLast,
  hasRow,
  insertRows,
  newId,
  rowsWith,
  type Context,
  type Tables,
} from '@server/platform';
import { classLessonView, type ClassLessonRow } from '@server/teaching';
import { entitlementsOf, standingUses, type Use } from '@server/money';
import { leftOf } from '@server/desk';
import { describeMessage, timeFact } from '../sending/wording';
import { recipientsOf } from '../wechat/recipients';
import { byDay, SETTLING_MS } from './hours';
import { lastRestoreTime, switchedOn, type Moment, type Subject, type Teller } from './story';

type Row = Pick<Use, 'studentId' | 'classLessonId' | 'lessons'>;

/** A roll that is filled in later than the next day is bookkeeping, and no news. */
const NOTED_DAYS = 1;
/** One more, for what was noted at night. */
const TOLD_DAYS = NOTED_DAYS + 1;

function foreseeCorrection(context: Context, lessonId: string, givenBack: string[]): void {
  const db = context.unruled;
  // Last, and by the marks: a lesson is also given back to be paid for afresh.
  foreseeLast(context, async () => {
    const batchId = `lessonUsed:${lessonId}`;
    const told = rowsWith(db, 'message', { batchId, studentId: givenBack })
      .select(['recipient', 'text'])
      .where('status', 'not in', ['pending', 'unsent', 'failed'])
      .orderBy('id');
    const stillUsing = rowsWith(db, 'attendance', { classLessonId: lessonId, usesLesson: 1 });
    const wrong = await told.where('studentId', 'not in', stillUsing.select('studentId')).execute();
    const affected = wrong.map(describeMessage);
    return { title: '扣课通知已经发出，不会再发更正', advice: '请另行告诉家长。', affected };
  });
}

export async function noteLessonsUsed(context: Context, rows: readonly Row[]): Promise<void> {
  const { db, now, today, epochMs } = context;
  const kinds = await switchedOn(db, 'lessonUsed', 'lowBalance');
  if (kinds.length === 0) return;
  const lessons = await classLessonView(db)
    .where('classLesson.id', 'in', ['', ...rows.flatMap((row) => row.classLessonId ?? [])])
    .execute();
  for (const lesson of lessons) {
    const subjectId = lesson.id;
    const whose = (count: number): string[] =>
      rows.flatMap((row) =>
        row.classLessonId === subjectId && row.lessons === count ? row.studentId : [],
      );
    if (whose(-1).length > 0) foreseeCorrection(context, subjectId, whose(-1));
    if (lesson.startDate < addDays(today, -NOTED_DAYS)) continue;
    const bound = new Set((await recipientsOf(db, whose(1))).map(({ studentId }) => studentId));
    // A check-in pays as the lesson begins, and the roll may yet say otherwise.
    const dueTime = byDay(Math.max(epochMs, spanOf(lesson).endMs) + SETTLING_MS);
    await deleteRows(db, 'news', { subjectId, studentId: [...bound] });
    await insertRows(
      db,
      'news',
      [...bound].flatMap((studentId) =>
        kinds.map((kind) => ({
          id: newId(),
          kind,
          studentId,
          subjectId,
          dueTime,
          createTime: now,
        })),
      ),
    );
  }
}

interface Paid {
  lesson: ClassLessonRow;
  /** For a make-up, the class whose lesson was missed. */
  own: Tables['class'];
  size: number;
  payer: Entitlement;
  /** All that may pay for the class's next lesson, now or after a pause. */
  held: Entitlement[];
}

async function paidLessonOf(
  { db, today }: Moment,
  { studentId, subjectId }: Subject,
): Promise<Paid | undefined> {
  const uses = await standingUses(
    db,
    sql`"classLessonId" = ${subjectId} and "studentId" = ${studentId}`,
  );
  const own = uses[0] && (await findRow(db, 'class', { id: uses[0].classId }));
  const lesson = await classLessonView(db)
    .where('classLesson.id', '=', subjectId)
    .executeTakeFirst();
  if (!own || !lesson || lesson.startDate < addDays(today, -TOLD_DAYS)) return undefined;
  if (lesson.startDateTime < (await lastRestoreTime(db))) return undefined;
  const all = await entitlementsOf(db, [studentId], own.id);
  const payer = all.find(({ id }) => id === uses[0]?.chargeId);
  if (payer?.status !== 'open') return undefined;
  const held = all
    .filter((charge) => isFor(charge, { ...own, studentId, classId: own.id }))
    .filter(({ status, endDate }) => status === 'open' && (endDate ?? today) >= today)
    .map((charge) => ({ ...charge, pauses: [] }));
  return { lesson, own, payer, held, size: sum(uses.map(({ size }) => size)) };
}

function describeLeft({ held, payer }: Paid): string {
  const amounts = (['class', 'pack'] as const).flatMap((kind) => {
    const size = sum(held.filter((charge) => charge.kind === kind).map(sizeLeftOf));
    return size > 0 ? describeSize(kind, size) : [];
  });
  return `还剩 ${amounts.join('和 ') || describeSize(payer.kind, 0)}`;
}

export const tellLessonUsed: Teller = async (moment, subject) => {
  const paid = await paidLessonOf(moment, subject);
  if (!paid) return undefined;
  const { lesson, payer, size } = paid;
  const seat = { classLessonId: lesson.id, studentId: subject.studentId };
  const isAbsent = await hasRow(moment.db, 'attendance', { ...seat, mark: 'absent' });
  const use =
    payer.kind === 'timeCard'
      ? `用卡，${payer.endDate} 到期`
      : `扣 ${describeSize(payer.kind, size)}，${describeLeft(paid)}`;
  const detail = isAbsent ? `缺勤，${use}` : use;
  const time = timeFact(lesson.startDate, lesson.beginTime);
  return {
    key: `lessonUsed:${lesson.id}`,
    campusId: lesson.schoolId,
    classId: lesson.clazzId,
    sentence: `${time} ${lesson.clazzName}的课${detail}`,
    // Without the spaces, the longest figures still fit a field.
    facts: [lesson.clazzName, time, detail.replaceAll(' ', '')],
  };
};

/** The family has paid for the course's next class, or has no place in this one to renew. */
async function needsNoRenewal(
  { db }: Moment,
  { own, payer }: Paid,
  studentId: string,
): Promise<boolean> {
  const next = await rowsWith(db, 'charge', { studentId, status: 'open' })
    .innerJoin('class', 'class.id', 'charge.classId')
    .select('charge.id')
    .where('class.courseId', '=', own.courseId)
    .where('class.endDate', '>', own.endDate)
    .executeTakeFirst();
  if (next) return true;
  const place = { studentId, classId: own.id };
  return (
    payer.kind === 'class' && !(await hasRow(db, 'enrolment', place, sql`"leaveTime" is null`))
  );
}

const isLow = ({ today }: Moment, { own, held }: Paid): boolean =>
  leftOf(held, { ...own, day: today }).isLow;

async function wasLowAtRestore(moment: Moment, paid: Paid): Promise<boolean> {
  const day = dayIn(await lastRestoreTime(moment.db));
  if (!day) return false;
  const held = [];
  for (const charge of paid.held) {
    const uses = await standingUses(moment.db, sql`"chargeId" = ${charge.id}`);
    const since = sum(uses.map((use) => (use.day && use.day > day ? use.size : 0)));
    held.push({ ...charge, usedSize: charge.usedSize - since });
  }
  return isLow(moment, { ...paid, held });
}

export const tellLowBalance: Teller = async (moment, subject) => {
  const paid = await paidLessonOf(moment, subject);
  if (!paid || paid.payer.kind === 'timeCard' || !isLow(moment, paid)) return undefined;
  if (await needsNoRenewal(moment, paid, subject.studentId)) return undefined;
  if (await wasLowAtRestore(moment, paid)) return undefined;
  const { own, held, payer } = paid;
  const left = describeLeft(paid);
  return {
    // The latest purchase, so that the next warning waits for another.
    key: `lowBalance:${(held.at(-1) ?? payer).id}`,
    isOfFamily: true,
    campusId: own.campusId,
    classId: own.id,
    sentence: `${own.name}${left}，如需续费请联系前台`,
    facts: [own.name, timeFact(moment.today, null), left],
  };
};
