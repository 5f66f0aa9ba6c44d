import { suspensionStateOn, type DaysOff, type Suspension } from '@shared/teaching';
import { requireRow, type Context, type Db, type Query } from '@server/platform';

export const SUSPENSION = { table: 'suspension', label: '停课记录' } as const;

export interface SuspensionChange {
  studentId: string;
  classId: string;
  reason: string;
  /** Null for one that is new, and for one that is withdrawn. */
  before: DaysOff | null;
  after: DaysOff | null;
  movesPacks: boolean | null | undefined;
}

type SuspensionRow = Omit<Suspension, 'state' | 'hasLeft'> & { leaveTime: string | null };

export function suspensionView(db: Db): Query<'suspension' | 'enrolment', SuspensionRow> {
  return db
    .selectFrom('suspension')
    .innerJoin('enrolment', 'enrolment.id', 'suspension.enrolmentId')
    .innerJoin('student', 'student.id', 'suspension.studentId')
    .innerJoin('class', 'class.id', 'suspension.classId')
    .leftJoin('account', 'account.username', 'suspension.createBy')
    .selectAll('suspension')
    .select([
      'enrolment.leaveTime',
      'student.name as studentName',
      'class.id as clazzId',
      'class.name as className',
      'account.realname as operatorName',
    ]);
}

export function withState(row: SuspensionRow, today: string): Suspension {
  const hasLeft = row.leaveTime !== null;
  return { ...row, hasLeft, state: hasLeft ? 'ended' : suspensionStateOn(row, today) };
}

export async function requireSuspension({ db, today }: Context, id: string): Promise<Suspension> {
  const found = await requireRow(db, suspensionView(db), id, SUSPENSION.label);
  return withState(found, today);
}

/** Those in force or to come, of which a place has at most one. */
export async function currentSuspensions(
  { db, today }: Context,
  of: 'classId' | 'studentId',
  id: string,
): Promise<Suspension[]> {
  const rows = await suspensionView(db).where(`suspension.${of}`, '=', id).execute();
  return rows.map((row) => withState(row, today)).filter(({ state }) => state !== 'ended');
}
