import type { Rollover } from '@shared/planning';
import {
  countReferring,
  findRows,
  lookUp,
  Refusal,
  requireRow,
  type Context,
  type Db,
  type Tables,
  type View,
} from '@server/platform';
import { classView, places, type ClassRow } from '@server/teaching';

export const ROLLOVER = { table: 'rollover', label: '学期结转' } as const;
export const NEXT_CLASS = { table: 'nextClass', label: '草稿里的班级' } as const;

export function rolloverView(db: Db): View<Rollover> {
  return db
    .selectFrom('rollover')
    .selectAll('rollover')
    .select([
      'rollover.campusId as schoolId',
      lookUp('department', 'name', 'rollover.campusId').as('schoolName'),
      lookUp('term', 'name', 'rollover.termId').as('termName'),
      countReferring('nextClass', 'rolloverId', 'rollover.id').as('classCount'),
    ]);
}

export function requireRollover(db: Db, id: string): Promise<Rollover> {
  return requireRow(db, rolloverView(db), id, ROLLOVER.label);
}

export async function requireDraft(db: Db, id: string): Promise<Rollover> {
  const draft = await requireRollover(db, id);
  if (draft.publishTime) throw new Refusal('这次结转已经发布，请到“班级管理”里修改，或先撤回');
  return draft;
}

interface Pupil {
  studentId: string;
  /** In the room that the class has now. */
  seatRow: number | null;
  seatColumn: number | null;
}

export type Successor = Tables['nextClass'] & {
  courseName: string | null;
  teacherName: string | null;
  classroomName: string | null;
  source: ClassRow;
  /** Whoever data rules hide is among them, and loses no place by that. */
  pupils: Pupil[];
};

export async function successorsOf(context: Context, rolloverId: string): Promise<Successor[]> {
  const { db, unruled } = context;
  const rows = await db
    .selectFrom('nextClass')
    .selectAll()
    .select([
      lookUp('course', 'title', 'nextClass.courseId').as('courseName'),
      lookUp('account', 'realname', 'nextClass.teacherId').as('teacherName'),
      lookUp('classroom', 'name', 'nextClass.classroomId').as('classroomName'),
    ])
    .where('rolloverId', '=', rolloverId)
    .orderBy('id')
    .execute();
  const sourceIds = ['', ...rows.map(({ sourceId }) => sourceId)];
  const sources = await classView(context).where('class.id', 'in', sourceIds).execute();
  const members = await places(unruled)
    .innerJoin('student', 'student.id', 'enrolment.studentId')
    .leftJoin('seat', 'seat.id', 'enrolment.seatId')
    .select(['classId', 'studentId', 'layoutId', 'rowNumber', 'columnNumber'])
    .where('classId', 'in', sourceIds)
    .where('student.archiveTime', 'is', null)
    .orderBy('enrolment.id')
    .execute();

  return rows.flatMap((row) => {
    const source = sources.find(({ id }) => id === row.sourceId);
    if (!source) return [];
    const pupils = members
      .filter(({ classId }) => classId === source.id)
      .map(({ studentId, layoutId, rowNumber, columnNumber }) =>
        layoutId === source.seatTemplateId
          ? { studentId, seatRow: rowNumber, seatColumn: columnNumber }
          : { studentId, seatRow: null, seatColumn: null },
      );
    return { ...row, source, pupils };
  });
}

/** For what is done to all of a rollover or to none of it. */
export async function requireAllSuccessors(
  context: Context,
  rolloverId: string,
): Promise<Successor[]> {
  const seen = await successorsOf(context, rolloverId);
  const all = await findRows(context.unruled, 'nextClass', { rolloverId }, ['id']);
  if (seen.length < all.length)
    throw new Refusal('这次结转里有班级不在您的数据范围内，请交给能看到全部班级的同事');
  return seen;
}
