import { UserStatus, type z } from '@shared/platform';
import type { UserFields } from '@shared/admin';
import { insertRecord, personKeys, requireFreeDetails, type Context } from '@server/platform';
import { assignDepartments, assignRoles, requireWithinOwnTerm } from './assignments';

type NewAccount = z.output<typeof UserFields> & { passwordHash: string; status?: number | null };

export async function addAccount(input: NewAccount, context: Context): Promise<string> {
  const { username, realname, phone, email, workNo, sex, post, passwordHash } = input;
  requireWithinOwnTerm(context, input.expirationTime);
  await requireFreeDetails(context.db, input);
  const id = await insertRecord(context, 'account', {
    username,
    realname,
    phone,
    email,
    workNo,
    sex,
    post,
    passwordHash,
    ...personKeys(realname),
    lastDay: input.expirationTime,
    status: input.status ?? UserStatus.active,
    hasSignedIn: 0,
  });
  await assignRoles(context, id, input.selectedroles ?? []);
  await assignDepartments(context, id, input.selecteddeparts ?? []);
  return id;
}
