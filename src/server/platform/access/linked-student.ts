import { Code, LINK_CLOSED } from '@shared/platform';
import type { Db } from '../db/tables';
import { Refusal } from '../http/refusal';
import { hashToken } from './caller';
import { familyByKey, type LinkedFamily } from './linked-family';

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

/** Opens one child's study page, and not the family's own, so a parent may pass it on to the child. */
export const studySecretOf = ({ linkId, keyTo }: LinkedFamily, studentId: string): string =>
  [linkId, studentId, keyTo(studentId)].join('-');

async function byFamilyLink(db: Db, secret: string): Promise<LinkedStudent | undefined> {
  const [, linkId = '', studentId = '', key = ''] = /^(\d+)-(\d+)-(.+)/.exec(secret) ?? [];
  const family = await familyByKey(db, { linkId, key }, studentId);
  const child = family?.children.find(({ id }) => id === studentId);
  return child && { ...child, linkId: child.id };
}

export async function authenticateLink(db: Db, secret = ''): Promise<LinkedStudent> {
  const student = (await byOwnLink(db, secret)) ?? (await byFamilyLink(db, secret));
  if (!student) throw new Refusal(LINK_CLOSED, { code: Code.unauthenticated });
  return student;
}
