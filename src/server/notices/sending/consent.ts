import { needsGuardianConsent } from '@shared/students';
import { findRow, type Db } from '@server/platform';

export const NO_CONSENT = '还没有登记监护人的同意';

/** News and notices of the door wait for it. A notice that a clerk writes does not. */
export async function lacksConsent(db: Db, studentId: string, today: string): Promise<boolean> {
  const child = await findRow(db, 'student', { id: studentId }, ['consentGuardian', 'birthday']);
  return !child?.consentGuardian && needsGuardianConsent(child?.birthday, today);
}
