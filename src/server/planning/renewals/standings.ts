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
  termId: string;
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
      'rollover.termId',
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
  /** Since the last word, they gave up the old class or the new, or were archived. */
  departure: string | undefined;
  said: Tables['renewal'] | undefined;
  hold: Tables['heldPlace'] | undefined;
}

const keyOf = ({ classId, studentId }: Record<'classId' | 'studentId', string>): string =>
  `${classId} ${studentId}`;

/** One of a child's enrolments, past or present. */
type Stay = Pick<
  Tables['enrolment'],
  'id' | 'classId' | 'studentId' | 'leaveTime' | 'leaveReason' | 'nextEnrolmentId'
> &
  Pick<Tables['class'], 'name' | 'courseId' | 'startDate'> & {
    archiveTime: string | null;
    /** The class that this one follows. */
    sourceId: string | null;
  };

/** Another hour, or the same course again, is a renewal too, unless it renews another class of the child's. */
function renews(pair: Pair, stay: Stay, own: readonly Stay[]): boolean {
  return (
    stay.classId === pair.classId ||
    (stay.classId !== pair.sourceId &&
      [pair.courseId, pair.sourceCourseId].includes(stay.courseId) &&
      stay.startDate >= pair.termStart &&
      stay.startDate <= pair.termEnd &&
      !own.some(
        ({ classId, leaveTime }) =>
          classId === stay.sourceId && classId !== pair.sourceId && !leaveTime,
      ))
  );
}

/** Undefined for a child who is not due. Whoever leaves after the rollover stays due, or the rate would rise with every loss. */
function standingOf(
  pair: Pair,
  own: readonly Stay[],
  said: Due['said'],
): Pick<Due, 'standing' | 'joined' | 'departure'> | undefined {
  const old = own.findLast(({ classId }) => classId === pair.sourceId);
  const oldEnd = old?.leaveTime ?? old?.archiveTime;
  if (!old || (oldEnd && oldEnd < pair.publishTime)) return undefined;
  const renewals = own.filter((stay) => renews(pair, stay, own));
  // A change of class takes the child to the other's list, unless it was itself the renewal.
  if (old.nextEnrolmentId && renewals.every(({ id }) => id !== old.nextEnrolmentId))
    return undefined;

  const kept = renewals.filter(({ leaveTime }) => !leaveTime);
  const place = kept.find(({ classId }) => classId === pair.classId) ?? kept[0];
  if (place)
    return {
      standing: 'renewed',
      joined: { id: place.classId, name: place.name },
      departure: undefined,
    };

  const last = renewals.at(-1) ?? old;
  const goneTime = last.archiveTime ?? last.leaveTime;
  const wordTime = said?.intention ? (said.updateTime ?? said.createTime) : '';
  if (!goneTime || goneTime <= wordTime)
    return { standing: said?.intention ?? 'silent', joined: undefined, departure: undefined };
  const what = last === old ? '已离开原班级' : '续班后又退了班';
  const departure = last.leaveReason ? `${what}：${last.leaveReason}` : what;
  return { standing: 'leaving', joined: undefined, departure };
}

export async function duesOf(
  { unruled: db }: Pick<Context, 'unruled'>,
  pairs: readonly Pair[],
): Promise<Due[]> {
  const classId = pairs.map((pair) => pair.classId);
  const members = rowsWith(db, 'enrolment', { classId: pairs.map(({ sourceId }) => sourceId) });
  const stays: Stay[] = await db
    .selectFrom('enrolment')
    .innerJoin('class', 'class.id', 'enrolment.classId')
    .innerJoin('student', 'student.id', 'enrolment.studentId')
    .leftJoin('nextClass', 'nextClass.classId', 'class.id')
    .select(['enrolment.id', 'enrolment.classId', 'enrolment.studentId', 'student.archiveTime'])
    .select(['enrolment.leaveTime', 'enrolment.leaveReason', 'enrolment.nextEnrolmentId'])
    .select(['class.name', 'class.courseId', 'class.startDate', 'nextClass.sourceId'])
    .where('enrolment.studentId', 'in', members.select('studentId'))
    .orderBy('enrolment.id')
    .execute();
  const [staysIn, staysOf] = [
    groupedBy(stays, (one) => one.classId),
    groupedBy(stays, (one) => one.studentId),
  ];
  const answers = await rowsWith(db, 'renewal', { classId }).selectAll().orderBy('id').execute();
  const saidOf = new Map(answers.map((one) => [keyOf(one), one]));
  const holdOf = new Map(
    (await findRows(db, 'heldPlace', { classId })).map((one) => [keyOf(one), one]),
  );

  return pairs.flatMap((pair) =>
    [...new Set(staysIn.get(pair.sourceId)?.map((one) => one.studentId))].flatMap((studentId) => {
      const key = keyOf({ classId: pair.classId, studentId });
      const said = saidOf.get(key);
      const standing = standingOf(pair, staysOf.get(studentId) ?? [], said);
      return standing ? { ...standing, pair, studentId, said, hold: holdOf.get(key) } : [];
    }),
  );
}

export async function duesOfRollover(context: Context, rolloverId: string): Promise<Due[]> {
  return duesOf(
    context,
    await pairView(context.db).where('rollover.id', '=', rolloverId).execute(),
  );
}

export const isUninvited = ({ standing, said }: Due): boolean =>
  standing !== 'renewed' && standing !== 'leaving' && !said?.inviteTime;

export const heldUntilOf = ({ hold }: Due, today: string): string | null =>
  hold && hold.lastDay >= today ? hold.lastDay : null;

/** The standing is the family's own answer, which nothing has overtaken. */
export const isFamilysWord = ({ said, joined, departure }: Due): boolean =>
  said?.isFromFamily === 1 && !joined && !departure;

/** The family has said yes and has no place yet, or no and still has one held. */
export const awaitsDesk = (due: Due, today: string): boolean =>
  isFamilysWord(due) &&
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
