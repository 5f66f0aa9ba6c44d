import type { leave } from '@shared/teaching';
import {
  anyOf,
  deleteRecords,
  hasRow,
  insertRecord,
  nameMatches,
  paginate,
  Refusal,
  updateRecord,
  type Db,
  type Handlers,
} from '@server/platform';
import { requireStudent, studentMatches } from '@server/students';
import { covers, staysOf } from '../attendance/coverage';
import { foreseeCrowding } from '../bookings/places';
import { bookedLessonIds } from '../bookings/view';
import { classLessonView, withClock, type ClassLessonRow } from '../scheduling/view';
import { makeUpChoices } from './make-ups';
import { ABSENCE, absencesOf, absenceView, isAway, requireAbsence } from './view';

/** The lessons that the student's enrolments cover or that are booked, earliest first. */
async function lessonsOf(
  db: Db,
  { studentId, classId }: { studentId: string; classId?: string | null },
): Promise<ClassLessonRow[]> {
  await requireStudent(db, studentId);
  const stays = await staysOf(db, studentId);
  const booked = await bookedLessonIds(db, studentId);
  const classIds = ['', ...stays.map((stay) => stay.classId)];
  const lessons = await classLessonView(db)
    .where((eb) => eb('class.id', 'in', classIds).or('classLesson.id', 'in', ['', ...booked]))
    .$if(Boolean(classId), (rows) => rows.where('class.id', '=', classId ?? ''))
    .orderBy('classLesson.day')
    .orderBy('classLesson.beginTime')
    .execute();
  return lessons.filter(
    (lesson) => booked.includes(lesson.id) || stays.some((stay) => covers(stay, lesson)),
  );
}

async function lessonIdsAway(db: Db, studentId: string): Promise<Set<string>> {
  const absences = await absencesOf(db, studentId).execute();
  return new Set(absences.filter(isAway).map(({ lessonId }) => lessonId));
}

export const leaveHandlers = {
  list(input, { db, caller }) {
    const { keyword } = input;
    const matches = anyOf([studentMatches(keyword, caller), nameMatches('class.name', keyword)]);
    return paginate(db, absenceView(db).where(matches), input);
  },

  async ofStudent({ studentId, classId }, { db }) {
    const absences = await absencesOf(db, studentId)
      .where('class.id', '=', classId)
      .orderBy('absence.day')
      .orderBy('leaveLessonName')
      .execute();
    return absences.filter((absence) => absence.kind === 'leave' && isAway(absence));
  },

  async lessons(input, { db, today }) {
    const lessons = await lessonsOf(db, input);
    const away = await lessonIdsAway(db, input.studentId);
    return lessons
      .filter(({ startDate, rollCallTime }) => startDate >= today && !rollCallTime)
      .map((lesson) => ({ ...withClock(lesson), isOnLeave: away.has(lesson.id) }));
  },

  async add(input, context) {
    const { db, today } = context;
    const { leaveDate, studentId, reason } = input;
    if (leaveDate < today) throw Refusal.at('leaveDate', '日期不能早于今天!');
    // A course's lesson may be taught in two of the student's classes; the date tells which.
    const named = (await lessonsOf(db, input)).filter(({ id, lessonId }) =>
      [id, lessonId].includes(input.lessonId),
    );
    const lesson = named.find(({ startDate }) => startDate === leaveDate) ?? named[0];
    if (!lesson) throw Refusal.at('lessonId', '该学员没有这节课');
    if (lesson.startDate !== leaveDate)
      throw Refusal.at('leaveDate', `这节课在 ${lesson.startDate}，与请假日期不符`);
    if (lesson.rollCallTime) throw Refusal.at('lessonId', '这节课已经点名，请在点名里更正');
    if (await hasRow(db, 'attendance', { classLessonId: lesson.id, studentId }))
      throw Refusal.at('lessonId', '学员已经签到。要请假，请先撤销签到');
    if ((await lessonIdsAway(db, studentId)).has(lesson.id))
      throw Refusal.at('lessonId', '这节课已经请过假了');

    const id = await insertRecord(context, 'absence', {
      campusId: lesson.schoolId,
      classLessonId: lesson.id,
      studentId,
      day: leaveDate,
      isRequested: 1,
      reason,
    });
    return requireAbsence(db, id);
  },

  async cancel({ id }, context) {
    const { state, rollCallTime, clazzId, lessonId } = await requireAbsence(context.db, id);
    if (state === 'madeUp') throw new Refusal('这节课已经补过，不能销假');
    if (rollCallTime && state !== 'lapsed') throw new Refusal('这节课已经点名，请在点名里更正');
    await deleteRecords(context, ABSENCE, [id]);
    if (state !== 'lapsed') await foreseeCrowding(context, clazzId, { lessonId });
  },

  async makeUpChoices({ id }, context) {
    return makeUpChoices(context, await requireAbsence(context.db, id));
  },

  async bookMakeUp({ id, lessonId }, context) {
    const choices = await makeUpChoices(context, await requireAbsence(context.db, id));
    const host = choices.find((lesson) => lesson.id === lessonId);
    if (!host)
      throw Refusal.at('lessonId', '请选本校区同一课程还没上的课，且不能与学员的其他课冲突');
    if (host.freePlaces === 0) throw Refusal.at('lessonId', `“${host.clazzName}”这节课已满`);
    await updateRecord(context, ABSENCE, { id }, { makeUpLessonId: lessonId });
    return requireAbsence(context.db, id);
  },

  async cancelMakeUp({ id }, context) {
    const { state } = await requireAbsence(context.db, id);
    if (state === 'madeUp') throw new Refusal('这节课已经补过，请在点名里更正');
    await updateRecord(context, ABSENCE, { id }, { makeUpLessonId: null });
    return requireAbsence(context.db, id);
  },
} satisfies Handlers<typeof leave>;
