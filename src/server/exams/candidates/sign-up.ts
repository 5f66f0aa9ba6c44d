import { isCampus, onlyCampusOf } from '@shared/platform';
import { GradeState } from '@shared/exams';
import {
  campusFor,
  currentSeries,
  departmentOf,
  everyCampus,
  insertRecords,
  nextNumber,
  Refusal,
  remembered,
  rowsWith,
  workplacesOf,
  type Context,
} from '@server/platform';
import type { StudentRow } from '@server/students';
import { enterCampus } from '../addresses/entry';
import { requireSignUpOpen, type StoredExam } from '../sittings/stored';
import { seatNewcomers } from './seats';

export interface Entrant {
  studentId: string;
  campusId: string;
  /** Left out, it is the student's latest class of the exam's course at that campus, if any. */
  classId?: string;
}

/** The student's own campus, if it is one of the caller's; else where they last enrolled. */
async function usualCampus(context: Context, student: StudentRow): Promise<string> {
  const { db, caller } = context;
  const workplaces = await remembered(context, 'workplaces', () => workplacesOf(db, caller));
  if (workplaces.filter(isCampus).some(({ id }) => id === student.schoolId))
    return student.schoolId;
  const latest = await rowsWith(db, 'enrolment', { studentId: student.id })
    .select('campusId')
    .orderBy('id', 'desc')
    .executeTakeFirst();
  const campusId = latest?.campusId ?? onlyCampusOf(workplaces)?.id;
  if (campusId) return campusId;
  throw new Refusal(`${student.name}还不属于任何校区，请先在学员档案里选择校区`);
}

export async function entrantOf(
  context: Context,
  student: StudentRow,
  askedCampusId: string | null | undefined,
): Promise<Entrant> {
  const campusId = askedCampusId
    ? await campusFor(context, askedCampusId, undefined)
    : await usualCampus(context, student);
  return { studentId: student.id, campusId };
}

/** A student of two campuses sits once, so this looks past the caller's; it learns only yes or no. */
export async function signedUpAmong(
  { db }: Context,
  examId: string,
  studentIds: string[],
): Promise<Set<string>> {
  if (studentIds.length === 0) return new Set();
  const found = await rowsWith(everyCampus(db), 'candidate', { examId, studentId: studentIds })
    .select('studentId')
    .execute();
  return new Set(found.map(({ studentId }) => studentId));
}

/** Year, campus and count, as 260010001: no zero in front for a spreadsheet to drop. */
async function takeNumbers(
  { db }: Context,
  exam: StoredExam,
  campusId: string,
  count: number,
): Promise<(place: number) => string> {
  const { code } = await departmentOf(db, campusId);
  const first = (await nextNumber(db, `candidate ${exam.id} ${campusId}`, count)) - count + 1;
  const stem = `${exam.day.slice(2, 4)}${code}${await currentSeries(db)}`;
  return (place) => `${stem}${String(first + place).padStart(4, '0')}`;
}

async function addAtCampus(
  context: Context,
  exam: StoredExam,
  campusId: string,
  entrants: Entrant[],
): Promise<void> {
  await enterCampus(context, exam.id, campusId);
  const numberAt = await takeNumbers(context, exam, campusId, entrants.length);
  const places = await context.unruled
    .selectFrom('enrolment')
    .innerJoin('class', 'class.id', 'enrolment.classId')
    .select(['studentId', 'classId'])
    .where('class.courseId', '=', exam.courseId)
    .where('class.campusId', '=', campusId)
    .where('leaveTime', 'is', null)
    .orderBy('class.startDate')
    .execute();
  const classOf = new Map(places.map(({ studentId, classId }) => [studentId, classId]));
  await insertRecords(
    context,
    'candidate',
    entrants.map(({ studentId, classId }, place) => ({
      examId: exam.id,
      campusId,
      studentId,
      classId: classId ?? classOf.get(studentId),
      candidateNumber: numberAt(place),
      gradeState: GradeState.missing,
    })),
  );
  await seatNewcomers(context.unruled, exam.id, campusId);
}

/** Numbers them in the order given. Whoever is signed up already is passed over. */
export async function signUp(
  context: Context,
  exam: StoredExam,
  entrants: Entrant[],
): Promise<{ added: number; known: number }> {
  requireSignUpOpen(context, exam);
  const taken = await signedUpAmong(
    context,
    exam.id,
    entrants.map(({ studentId }) => studentId),
  );
  const known = taken.size;
  const byCampus = new Map<string, Entrant[]>();
  for (const entrant of entrants) {
    if (taken.has(entrant.studentId)) continue;
    taken.add(entrant.studentId);
    const group = byCampus.get(entrant.campusId) ?? [];
    byCampus.set(entrant.campusId, group);
    group.push(entrant);
  }
  for (const [campusId, group] of byCampus) await addAtCampus(context, exam, campusId, group);
  return { added: taken.size - known, known };
}
