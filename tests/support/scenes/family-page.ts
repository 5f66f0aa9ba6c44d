import { FAMILY_HEADER } from '@shared/platform';
import { familyLinks } from '@shared/family';
import { ApiUser } from '../servers/api-user';

/** Whoever holds the link of one of the child's guardians. */
export async function parentOf(
  { url, admin }: { url: string; admin: ApiUser },
  { id: studentId }: { id: string },
  guardianId?: string,
) {
  const { id, secret, localUrl } = await admin.call(familyLinks.make, { studentId, guardianId });
  const holder = new ApiUser(url, undefined, { [FAMILY_HEADER]: secret });
  return Object.assign(holder, { linkId: id, secret, studentId, pageUrl: localUrl });
}
