import { UserStatus } from '@shared/platform';
import { updateRecord, type Writer } from '@server/platform';
import { ACCOUNT, setPassword } from '../accounts';

/** Whatever kept its holder out: the password, a freeze, an expiry date or too many guesses. */
export async function reopenAccount(
  writer: Writer,
  { id, username }: { id: string; username: string },
  passwordHash: string,
): Promise<void> {
  await updateRecord(writer, ACCOUNT, { id }, { status: UserStatus.active, lastDay: null });
  await writer.db.deleteFrom('loginFailure').where('username', '=', username).execute();
  return setPassword(writer, id, passwordHash);
}
