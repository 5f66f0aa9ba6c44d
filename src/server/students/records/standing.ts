import { findRow, Refusal, type Tables, type UnruledDb } from '@server/platform';

type Standing = Pick<Tables['student'], 'archiveTime' | 'anonymiseTime'>;

export const ANONYMISED = '该学员的个人信息已抹去，这份档案不能再使用';

function standingOf(db: UnruledDb, studentId: string): Promise<Standing | undefined> {
  return findRow(db, 'student', { id: studentId }, ['archiveTime', 'anonymiseTime']);
}

/** Before anything personal is added to a record. */
export async function refuseIfAnonymised(db: UnruledDb, studentId: string | null): Promise<void> {
  if (studentId && (await standingOf(db, studentId))?.anonymiseTime) throw new Refusal(ANONYMISED);
}

/** Before a student takes a place, or queues for one. */
export async function refuseIfArchived(db: UnruledDb, studentId: string): Promise<void> {
  const standing = await standingOf(db, studentId);
  if (standing?.anonymiseTime) throw Refusal.at('studentId', ANONYMISED);
  if (standing?.archiveTime) throw Refusal.at('studentId', '该学员已归档，请先在学员详情里恢复');
}
