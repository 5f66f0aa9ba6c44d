// Closes one campus: its calendar, its lessons and the word to their families, all in one transaction.
import { clashKindsText, daysFrom, describeDay, endTimeOf, type Outcome } from '@shared/teaching';
import type { closures } from '@shared/planning';
import {
  findRows,
  hasRow,
  insertRecord,
  insertRows,
  newId,
  Refusal,
  rowsWith,
  updateRecord,
  updateRows,
  type Context,
  type Db,
  type Parsed,
  type Tables,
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
import type { Report } from './report';

export type Closing = Parsed<typeof closures.add> & { endDate: string };
type Notice = Pick<
  Tables['closureNotice'],
  'studentId' | 'leadId' | 'classId' | 'text' | 'whyUnsent'
>;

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

function vacate(
  context: Context,
  target: ClassRow,
  lessons: ClassLessonRow[],
  closing: Closing,
): Promise<Outcome> {
  const ids = lessons.map(({ id }) => id);
  if (closing.way === 'cancel') return removeLessons(context, target, lessons);
  if (closing.way === 'postpone') return postponeToEnd(context, target, ids);
  return changeLessons(
    context,
    target,
    ids.map((id) => ({ id, day: closing.makeUpDate ?? undefined })),
  );
}

/** They have neither a page nor WeChat with us yet. */
async function trialNotices(
  db: Db,
  lessons: ClassLessonRow[],
  { reason }: Closing,
): Promise<Notice[]> {
  const trials = await rowsWith(db, 'trial', {
    classLessonId: lessons.map(({ id }) => id),
    state: 'booked',
  })
    .select(['leadId', 'classLessonId'])
    .orderBy('id')
    .execute();
  return lessons.flatMap(({ id, clazzId, clazzName, startDate, beginTime }) =>
    trials
      .filter(({ classLessonId }) => classLessonId === id)
      .map(({ leadId }) => ({
        studentId: null,
        leadId,
        classId: clazzId,
        text: `因${reason}停课，${clazzName} ${startDate} ${beginTime} 的试听不能来上，请另约时间`,
        whyUnsent: '试听的家长收不到微信通知',
      })),
  );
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
  const { startDate, endDate, reason, way } = closing;
  const makeUpDate = way === 'move' ? closing.makeUpDate : null;
  const days = daysFrom(startDate, endDate);
  const calendar = await calendarOf(db, campusId);
  const { going, staying } = await lessonsClosed(context, campusId, closing);
  const opened = days.filter((day) => !calendar.isClosedOn(day));
  if (going.length + opened.length === 0) return undefined;
  if (makeUpDate && calendar.isClosedOn(makeUpDate)) {
    const why = describeDay(calendar.entryOn(makeUpDate));
    throw Refusal.at('makeUpDate', `这一天${why}。请另选，或先在“校历”里改为照常上课`);
  }

  await setDays(context, campusId, opened, { kind: 'holiday', name: reason });
  for (const { id, startDate: keptDay } of staying)
    await updateRecord(context, LESSON, { id }, { keptDay });
  report.staying.push(...staying.map((lesson) => describeLesson(lesson)));
  const closureId = await insertRecord(context, 'closure', {
    campusId,
    startDate,
    endDate,
    reason,
    way,
    makeUpDate,
    lessonCount: going.length,
  });

  const notices = await trialNotices(unruled, going, closing);
  const arrivals: ClassLessonRow[] = [];
  const classes = await byClass(context, going);
  for (const [target, own] of classes) {
    const known = (await lessonsOf(db, target.id)).map(({ startDateTime }) => startDateTime);
    const told = await changeAndTell(context, target, { batchId: closureId, reason }, async () => {
      const { warnings } = await vacate(context, target, own, closing);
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
      (one) =>
        !known.includes(one.startDateTime) || (makeUpDate && own.some(({ id }) => id === one.id)),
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
