import { contract } from '@shared/contract';
import { LINK_HEADER } from '@shared/study-page';
import { ApiUser } from './api-user';

/** Makes the student a new link, and gives whoever holds it. */
export async function linkFor(
  { url, admin }: { url: string; admin: ApiUser },
  { id: studentId }: { id: string },
) {
  const { localUrl } = await admin.call(contract.studentLinks.make, { studentId });
  const secret = new URL(localUrl).hash.slice(1);
  const holder = new ApiUser(url, undefined, { [LINK_HEADER]: secret });
  return Object.assign(holder, { secret, studentId, pageUrl: localUrl });
}
