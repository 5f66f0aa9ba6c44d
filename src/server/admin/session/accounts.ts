import { updateRecord, type Writer } from '@server/platform';
import { endLoginsOf } from './logins';

export const ACCOUNT = { table: 'account', label: '员工' } as const;

export async function setPassword(writer: Writer, id: string, passwordHash: string): Promise<void> {
  await updateRecord(writer, ACCOUNT, { id }, { passwordHash });
  // Whoever knew the old password may still hold a login.
  await endLoginsOf(writer.db, id);
}
