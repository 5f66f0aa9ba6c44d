// A registration is an account that waits: it has no role or campus, and only these calls reach it.
import { limits, UserStatus } from '@shared/platform';
import type { registrations } from '@shared/admin';
import {
  countOf,
  deleteRecords,
  insertRecord,
  personKeys,
  Refusal,
  requireFreeDetails,
  updateRecord,
  type Db,
  type Handlers,
  type Query,
  type Writer,
} from '@server/platform';
import { ACCOUNT } from '../session/accounts';
import { assignDepartments, assignRoles, requireWithinOwnTerm } from './assignments';

interface Applicant {
  username: string;
  realname?: string | null;
  phone: string;
  email?: string | null;
  passwordHash: string;
}

function waiting(db: Db): Query<'account', object> {
  return db.selectFrom('account').where('status', '=', UserStatus.pending);
}

export async function addRegistration(writer: Writer, applicant: Applicant): Promise<void> {
  if ((await countOf(waiting(writer.db))) >= limits.pendingRegistrations)
    throw new Refusal(`已有 ${limits.pendingRegistrations} 个申请等待审批，请联系管理员`);
  await requireFreeDetails(writer.db, applicant);
  const realname = applicant.realname ?? applicant.username;
  await insertRecord(writer, 'account', {
    ...applicant,
    realname,
    ...personKeys(realname),
    status: UserStatus.pending,
    hasSignedIn: 0,
  });
}

async function requireWaiting(db: Db, id: string): Promise<void> {
  if (!(await waiting(db).select('id').where('id', '=', id).executeTakeFirst()))
    throw new Refusal('这个注册申请不存在，或已经处理过');
}

export const registrationHandlers: Handlers<typeof registrations> = {
  async registrations(_input, { db, caller }) {
    // Like any account that belongs to no campus.
    if (!caller.isHeadOffice) return [];
    return waiting(db).selectAll().orderBy('createTime').orderBy('id').execute();
  },

  async approve({ id, post, expirationTime: lastDay, selectedroles, selecteddeparts }, context) {
    await requireWaiting(context.db, id);
    requireWithinOwnTerm(context, lastDay);
    await updateRecord(context, ACCOUNT, { id }, { status: UserStatus.active, post, lastDay });
    await assignRoles(context, id, selectedroles);
    await assignDepartments(context, id, selecteddeparts);
  },

  async reject({ id }, context) {
    await requireWaiting(context.db, id);
    return deleteRecords(context, { ...ACCOUNT, whenInUse: '这个账号已有记录，不能删除' }, [id]);
  },
};
