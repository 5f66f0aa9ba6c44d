// Closes one campus: its calendar, its lessons and the word to their families, all in one transaction.
import {
  clashKindsText,
  daysFrom,
  describeDay,
  endTimeOf,
  overlap,
  type ClassLesson,
} from '@shared/teaching';
import type { closures } from '@shared/planning';
import {
  findRows,
  hasRow,
  insertRecord,
  insertRows,
  newId,
  Refusal,
  updateRecord,
  updateRows,
  type Context,
  type Db,
  type Parsed,
} from '@server/platform';
import { visibleAmong } from '@server/students';
import {
  calendarOf,
  changeLessons,
  clashesOf,
  dropIfUnused,
  LESSON,
  lessonsOf,
  postponeToEnd,
  removeLessons,
  setDays,
  type ClassLessonRow,
  type ClassRow,
} from '@server/teaching';
import { changeAndTell } from '@server/notices';
import { byClass, describeLesson, lessonsBetween } from '../board/lessons';
import { noteVisits, type Notice } from './notices';
import type { Report } from './report';

export type Closing = Parsed<typeof closures.add> & { endDate: string; makeUpDate: string | null };

const OUT_OF_REACH = '这些日子里还有您看不到的班或学员要上课，请校长办理';

const uncalledIn = (
  db: Db,
  campusId: string,
  { startDate, endDate }: Closing,
): Promise<ClassLessonRow[]> =>
  lessonsBetween(db, startDate, endDate)
    .where('classLesson.campusId', '=', campusId)
    .where('classLesson.rollCallTime', 'is', null)
    .execute();

/** The lessons that are to go, and those that are over by then or at which children have checked in. */
async function lessonsClosed(
  { db, unruled }: Context,
  campusId: string,
  closing: Closing,
): Promise<{ going: ClassLessonRow[]; staying: ClassLessonRow[] }> {
  const lessons = await uncalledIn(db, campusId, closing);
  if ((await uncalledIn(unruled, campusId, closing)).length > lessons.length)
    throw new Refusal(OUT_OF_REACH);
  const classLessonId = lessons.map(({ id }) => id);
  const marks = await findRows(unruled, 'attendance', { classLessonId }, ['classLessonId']);
  const stays = (lesson: ClassLessonRow): boolean =>
    marks.some((mark) => mark.classLessonId === lesson.id) ||
    (lesson.startDate === closing.startDate && endTimeOf(lesson) <= (closing.startTime ?? ''));
  return { going: lessons.filter((one) => !stays(one)), staying: lessons.filter(stays) };
}

/** On `day` a class can neither meet twice at once, nor at an hour that has passed. */
function canMoveTo(day: string, own: ClassLessonRow[], all: ClassLesson[], now: string): boolean {
  const moved = own.map((lesson) => ({ ...lesson, startDate: day }));
  return moved.every(
    (one) =>
      `${day} ${one.beginTime}` > now &&
      [...all, ...moved].every((other) => other.id === one.id || !overlap(one, other)),
  );
}

/** Gives the warnings. */
async function vacate(
  context: Context,
  target: ClassRow,
  lessons: ClassLessonRow[],
  { way, makeUpDate: day }: Closing,
): Promise<string[]> {
  if (way === 'cancel') return (await removeLessons(context, target, lessons)).warnings;
  const ids = lessons.map(({ id }) => id);
  if (day && canMoveTo(day, lessons, await lessonsOf(context.db, target.id), context.now)) {
    const changes = ids.map((id) => ({ id, day }));
    return (await changeLessons(context, target, changes)).warnings;
  }
  const { warnings } = await postponeToEnd(context, target, ids);
  return day
    ? [`${day} 的这个时间已经过了，或本班已经有课，改为顺延到期末`, ...warnings]
    : warnings;
}

/** It bears the child's name, which anonymising finds only through its lessons. Its messages can do without it. */
async function dropIfEmptied(db: Db, classId: string): Promise<void> {
  if (await hasRow(db, 'classLesson', { classId })) return;
  await updateRows(db, 'message', { classId }, { classId: null });
  await dropIfUnused(db, classId);
}

/** Gives the closure's id, or nothing if the campus is closed already and has no lesson left. */
export async function closeCampus(
  asking: Context,
  campusId: string,
  closing: Closing,
  report: Report,
): Promise<string | undefined> {
  // Forty classes would each say their own piece, so the report says it for them all.
  const context = { ...asking, consequences: undefined, lastLooks: undefined };
  const { db, unruled } = context;
  const { startDate, endDate, reason, way, makeUpDate } = closing;
  const days = daysFrom(startDate, endDate);
  const calendar = await calendarOf(db, campusId);
  const { going, staying } = await lessonsClosed(context, campusId, closing);
  // Classes may meet on a public holiday, and then that day too is closed in the campus's own name.
  const inUse = days.filter(
    (day) => !calendar.isClosedOn(day) || going.some((lesson) => lesson.startDate === day),
  );
  if (inUse.length === 0) return undefined;
  if (makeUpDate && calendar.isClosedOn(makeUpDate)) {
    const why = describeDay(calendar.entryOn(makeUpDate));
    throw Refusal.at('makeUpDate', `这一天${why}。请另选，或先在“校历”里改为照常上课`);
  }

  await setDays(context, campusId, inUse, { kind: 'holiday', name: reason });
  for (const { id, startDate: keptDay } of staying)
    await updateRecord(context, LESSON, { id }, { keptDay });
  report.staying.push(...staying.map((lesson) => describeLesson(lesson)));
  const begun = going.filter(({ startDateTime }) => startDateTime <= context.now);
  report.begun.push(...begun.map((lesson) => describeLesson(lesson)));
  const closureId = await insertRecord(context, 'closure', {
    campusId,
    startDate,
    endDate,
    reason,
    way,
    makeUpDate,
    lessonCount: going.length,
  });

  const visitNotices = await noteVisits(unruled, going, reason);
  const notices: Notice[] = [];
  const arrivals: ClassLessonRow[] = [];
  const classes = await byClass(context, going);
  for (const [target, own] of classes) {
    const known = (await lessonsOf(db, target.id)).map(({ startDateTime }) => startDateTime);
    const told = await changeAndTell(context, target, { batchId: closureId, reason }, async () => {
      const warnings = await vacate(context, target, own, closing);
      report.warnings.push(
        ...warnings.map((warning) => ({ text: `${target.className}：${warning}` })),
      );
    });
    notices.push(
      ...told.map(({ studentId, sentence: text, whyUnsent }) => ({
        studentId,
        leadId: null,
        classId: target.id,
        text,
        whyUnsent,
      })),
    );
    const added = (await lessonsOf(db, target.id)).filter(
      ({ startDateTime }) => !known.includes(startDateTime),
    );
    arrivals.push(...added);
    report.lessons.push(
      ...own.map((lesson, at) =>
        describeLesson(
          lesson,
          added[at] ? `补在 ${added[at].startDate} ${added[at].beginTime}` : '取消',
        ),
      ),
    );
  }

  notices.push(...(await visitNotices()));

  const students = notices.flatMap(({ studentId: id }) => (id ? { id } : []));
  if ((await visibleAmong(db, students)).length < (await visibleAmong(unruled, students)).length)
    throw new Refusal(OUT_OF_REACH);

  // Only now, since a class may have been in the way that has moved since.
  for (const clash of await clashesOf(context, arrivals)) {
    const lesson = arrivals.find(({ id }) => id === clash.id);
    const other = clash.other.clazzName ?? clash.other.schoolName;
    if (lesson) report.clashes.push(describeLesson(lesson, `与${other}${clashKindsText(clash)}`));
  }
  await insertRows(
    unruled,
    'closureNotice',
    notices.map((notice) => ({ ...notice, id: newId(), campusId, closureId, callTime: null })),
  );
  for (const [{ id, isOneToOne }] of classes) if (isOneToOne) await dropIfEmptied(unruled, id);
  return closureId;
}
