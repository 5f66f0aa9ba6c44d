// Where each child of a rolled-over class stands, worked out from enrolments whenever it is asked.
import { groupedBy } from '@shared/platform';
import type { Standing } from '@shared/planning';
import {
  findRows,
  insertRecord,
  lookUp,
  Refusal,
  rowsWith,
  updateRecord,
  type Columns,
  type Context,
  type Db,
  type Query,
  type Tables,
} from '@server/platform';
import { places } from '@server/teaching';

/** A class and the one that it follows. */
export interface Pair {
  classId: string;
  campusId: string;
  courseId: string;
  sourceId: string;
  sourceName: string;
  sourceCourseId: string;
  sourceCourseName: string;
  teacherId: string | null;
  teacherName: string | null;
  publishTime: string;
  termStart: string;
  termEnd: string;
}

export function pairView(db: Db): Query<'nextClass' | 'rollover' | 'class', Pair> {
  return db
    .selectFrom('nextClass')
    .innerJoin('rollover', 'rollover.id', 'nextClass.rolloverId')
    .innerJoin('term', 'term.id', 'rollover.termId')
    .innerJoin('class', 'class.id', 'nextClass.classId')
    .innerJoin('class as source', 'source.id', 'nextClass.sourceId')
    .select([
      'class.id as classId',
      'class.campusId',
      'class.courseId',
      'source.id as sourceId',
      'source.name as sourceName',
      'source.courseId as sourceCourseId',
      lookUp('course', 'title', 'source.courseId').as('sourceCourseName'),
      'source.teacherId',
      lookUp('account', 'realname', 'source.teacherId').as('teacherName'),
      'rollover.publishTime',
      'term.startDate as termStart',
      'term.endDate as termEnd',
    ])
    .$narrowType<{ publishTime: string }>()
    .orderBy('class.pinyin')
    .orderBy('class.id');
}

export async function requirePair(db: Db, classId: string): Promise<Pair> {
  const pair = await pairView(db).where('class.id', '=', classId).executeTakeFirst();
  if (!pair) throw Refusal.at('classId', '这个班级不是结转来的，或结转已经撤回');
  return pair;
}

export interface Due {
  pair: Pair;
  studentId: string;
  standing: Standing;
  /** The class that they joined, if they have renewed. */
  joined: { id: string; name: string } | undefined;
  /** Since the rollover, they gave up the old class or were archived. */
  departure: { leaveReason: string | null } | undefined;
  said: Tables['renewal'] | undefined;
  hold: Tables['heldPlace'] | undefined;
}

const keyOf = ({ classId, studentId }: Record<'classId' | 'studentId', string>): string =>
  `${classId} ${studentId}`;

/** Whoever leaves after the rollover stays among them, or the rate would rise with every loss. */
export async function duesOf(
  { unruled: db }: Pick<Context, 'unruled'>,
  pairs: readonly Pair[],
): Promise<Due[]> {
  const classIds = pairs.map(({ classId }) => classId);
  const stays = rowsWith(db, 'enrolment', {
    classId: pairs.map(({ sourceId }) => sourceId),
  }).where('nextEnrolmentId', 'is', null);
  const members = await stays
    .innerJoin('student', 'student.id', 'enrolment.studentId')
    .select(['classId', 'studentId', 'leaveTime', 'leaveReason', 'student.archiveTime'])
    .orderBy('enrolment.id')
    .execute();
  const later = await places(db)
    .innerJoin('class', 'class.id', 'enrolment.classId')
    .select(['studentId', 'class.id', 'class.name', 'class.courseId', 'class.startDate'])
    .where('studentId', 'in', stays.select('studentId'))
    .orderBy('enrolment.id')
    .execute();
  const [membersOf, placesOf] = [
    groupedBy(members, (one) => one.classId),
    groupedBy(later, (one) => one.studentId),
  ];
  const answers = await rowsWith(db, 'renewal', { classId: classIds })
    .selectAll()
    .orderBy('id')
    .execute();
  const saidOf = new Map(answers.map((one) => [keyOf(one), one]));
  const holdOf = new Map(
    (await findRows(db, 'heldPlace', { classId: classIds })).map((one) => [keyOf(one), one]),
  );

  return pairs.flatMap((pair) => {
    const latest = new Map(membersOf.get(pair.sourceId)?.map((one) => [one.studentId, one]));
    return [...latest.values()].flatMap(({ studentId, leaveTime, leaveReason, archiveTime }) => {
      const goneTime = leaveTime ?? archiveTime;
      if (goneTime && goneTime < pair.publishTime) return [];
      const own = placesOf.get(studentId) ?? [];
      // Another hour, or the same course again, is a renewal too.
      const joined =
        own.find(({ id }) => id === pair.classId) ??
        own.find(
          ({ id, courseId, startDate }) =>
            id !== pair.sourceId &&
            [pair.courseId, pair.sourceCourseId].includes(courseId) &&
            startDate >= pair.termStart &&
            startDate <= pair.termEnd,
        );
      const key = keyOf({ classId: pair.classId, studentId });
      const said = saidOf.get(key);
      const standing: Standing = joined
        ? 'renewed'
        : (said?.intention ?? (goneTime ? 'leaving' : 'silent'));
      return {
        pair,
        studentId,
        standing,
        joined,
        said,
        hold: holdOf.get(key),
        departure: goneTime ? { leaveReason } : undefined,
      };
    });
  });
}

export const isUninvited = ({ standing, said }: Due): boolean =>
  standing !== 'renewed' && standing !== 'leaving' && !said?.inviteTime;

export const heldUntilOf = ({ hold }: Due, today: string): string | null =>
  hold && hold.lastDay >= today ? hold.lastDay : null;

/** The family has said yes and has no place yet, or no and still has one held. */
export const awaitsDesk = (due: Due, today: string): boolean =>
  due.said?.isFromFamily === 1 &&
  (due.standing === 'willing' || (due.standing === 'leaving' && heldUntilOf(due, today) !== null));

export async function note(
  context: Context,
  { pair: { campusId, classId }, studentId, said }: Due,
  columns: Partial<Columns<'renewal'>>,
): Promise<void> {
  if (said)
    await updateRecord(context, { table: 'renewal', label: '续班意向' }, { id: said.id }, columns);
  else
    await insertRecord(context, 'renewal', {
      campusId,
      classId,
      studentId,
      isFromFamily: 0,
      ...columns,
    });
}
