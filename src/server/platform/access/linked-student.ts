import { Code, LINK_CLOSED, SECRET_LENGTH } from '@shared/platform';
import type { Db } from '../db/tables';
import { Refusal } from '../http/refusal';
import { hashToken } from './caller';
import { findFamily } from './linked-family';

/** Whoever holds a student's link. It is no account, and has no permission. */
export interface LinkedStudent {
  id: string;
  name: string;
  campusId: string;
  linkId: string;
}

function byOwnLink(db: Db, secret: string): Promise<LinkedStudent | undefined> {
  return db
    .selectFrom('studentLink')
    .innerJoin('student', 'student.id', 'studentLink.studentId')
    .select(['student.id', 'student.name', 'student.campusId', 'studentLink.id as linkId'])
    .where('tokenHash', '=', hashToken(secret))
    .where('student.archiveTime', 'is', null)
    .executeTakeFirst();
}

/** `secret` is as `studySecretOf` makes it. */
async function byFamilyLink(db: Db, secret: string): Promise<LinkedStudent | undefined> {
  const family = await findFamily(db, secret.slice(0, SECRET_LENGTH));
  const child = family?.children.find(({ id }) => id === secret.slice(SECRET_LENGTH));
  return child && { ...child, linkId: child.id };
}

export async function authenticateLink(db: Db, secret = ''): Promise<LinkedStudent> {
  const student = await (secret.length > SECRET_LENGTH ? byFamilyLink : byOwnLink)(db, secret);
  if (!student) throw new Refusal(LINK_CLOSED, { code: Code.unauthenticated });
  return student;
}
