import { Code, LINK_CLOSED } from '@shared/platform';
import type { Db } from '../db/tables';
import { Refusal } from '../http/refusal';
import { hashToken } from './caller';

/** Whoever holds a student's link. It is no account, and has no permission. */
export interface LinkedStudent {
  id: string;
  name: string;
  campusId: string;
  linkId: string;
}

export async function authenticateLink(db: Db, secret: string | undefined): Promise<LinkedStudent> {
  const student = await db
    .selectFrom('studentLink')
    .innerJoin('student', 'student.id', 'studentLink.studentId')
    .select(['student.id', 'student.name', 'student.campusId', 'studentLink.id as linkId'])
    .where('tokenHash', '=', hashToken(secret ?? ''))
    .where('student.archiveTime', 'is', null)
    .executeTakeFirst();
  if (!student) throw new Refusal(LINK_CLOSED, { code: Code.unauthenticated });
  return student;
}
