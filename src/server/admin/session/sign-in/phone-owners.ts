// Finding an account for someone who is not signed in, without telling them more than they knew.
import type { PublicContext } from '@server/platform';
import { whyClosed } from '../logins';

export const NO_OWNER = '没有找到登记了手机号的可用账号，请核对，或联系管理员';

export interface PhoneOwner {
  userId: string;
  username: string;
  phone: string;
}

export const maskUsername = (username: string): string => `${username.slice(0, 1)}***`;

/** The one usable account with a mobile number that fits. Either clue may be in its masked form. */
export async function phoneOwnerOf(
  { db, today }: PublicContext,
  clues: { phone?: string | null; username?: string | null },
): Promise<PhoneOwner | undefined> {
  const name = clues.username?.toLowerCase();
  let accounts = db.selectFrom('account').select(['id', 'username', 'phone', 'status', 'lastDay']);
  accounts = clues.phone
    ? accounts.where('phone', 'like', clues.phone.replaceAll('*', '_'))
    : accounts.where('username', '=', name ?? '');

  const [account, another] = (await accounts.execute())
    .filter(({ username }) => !name || name === username || name === maskUsername(username))
    .filter((candidate) => !whyClosed(candidate, today));
  if (!account?.phone?.startsWith('1') || another) return undefined;
  return { userId: account.id, username: account.username, phone: account.phone };
}
