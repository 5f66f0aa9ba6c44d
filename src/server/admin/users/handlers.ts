import { UserStatus } from '@shared/platform';
import { HAS_HISTORY, type users } from '@shared/admin';
import { hashPassword } from '@shared/node/passwords';
import {
  deleteRecords,
  idsIn,
  paginate,
  personKeys,
  Refusal,
  removals,
  requireAnAdministrator,
  requireFreeDetails,
  runHooks,
  updateRecord,
  type Context,
  type Handler,
  type Handlers,
  type Parsed,
} from '@server/platform';
import { departmentView } from '../departments/view';
import { ACCOUNT, setPassword } from '../session/accounts';
import { endLoginsOf } from '../session/logins';
import { addAccount } from './add-account';
import {
  assignDepartments,
  assignRoles,
  requireManageable,
  requireWithinOwnTerm,
} from './assignments';
import { registrationHandlers } from './registrations';
import { accountView, requireUser, withLinks } from './view';

type Edit = Parsed<typeof users.edit>;

async function changeStaff(
  context: Context,
  ids: string[],
  change: () => Promise<void>,
): Promise<void> {
  const afterwards = await runHooks('staffChanging', context, ids);
  await change();
  for (const step of afterwards) await step();
}

async function edit(input: Edit, context: Context): Promise<void> {
  const { id, realname, phone, email, workNo, sex, post, expirationTime: lastDay } = input;
  const user = await requireManageable(context, id);
  // Records name their authors by it.
  if ((input.username ?? user.username) !== user.username)
    throw Refusal.at('username', '登录账号不能修改');
  await requireFreeDetails(context.db, input, id);
  if (lastDay !== undefined && lastDay !== user.expirationTime)
    requireWithinOwnTerm(context, lastDay);

  const name = realname ? { realname, ...personKeys(realname) } : {};
  const isRelinked = input.selectedroles !== undefined || input.selecteddeparts !== undefined;
  await changeStaff(context, [id], async () => {
    await updateRecord(
      context,
      ACCOUNT,
      { ...input, isRelinked },
      { ...name, phone, email, workNo, sex, post, lastDay },
    );
    if (input.selectedroles !== undefined)
      await assignRoles(context, id, input.selectedroles ?? []);
    if (input.selecteddeparts !== undefined)
      await assignDepartments(context, id, input.selecteddeparts ?? []);
  });
  // Extending an account that has run out must not revive the logins that it had.
  if (user.expirationTime && user.expirationTime < context.today) await endLoginsOf(context.db, id);
  await requireAnAdministrator(context.db);
}

async function remove(ids: string[], context: Context): Promise<void> {
  const { db } = context;
  for (const id of ids)
    if ((await requireManageable(context, id)).hasHistory) throw new Refusal(HAS_HISTORY);
  await db.deleteFrom('accountRole').where('userId', 'in', ids).execute();
  await db.deleteFrom('accountDepartment').where('userId', 'in', ids).execute();
  await db.deleteFrom('teacherHours').where('teacherId', 'in', ids).execute();
  await requireAnAdministrator(db);
  return deleteRecords(context, { ...ACCOUNT, whenInUse: HAS_HISTORY }, ids);
}

const resetPassword: Handler<typeof users.resetPassword> = {
  async prepare({ username, password }) {
    const passwordHash = await hashPassword(password);
    return async (context) => {
      const account = await accountView(context)
        .where('username', '=', username.toLowerCase())
        .executeTakeFirst();
      const { id, expirationTime } = await requireManageable(context, account?.id ?? '');
      requireWithinOwnTerm(context, expirationTime);
      // One's own needs the old password, or an unattended desk would give the account away.
      if (id === context.caller.id) throw new Refusal('自己的密码请在右上角的“修改密码”里改');
      return setPassword(context, id, passwordHash);
    };
  },
};

export const userHandlers = {
  ...registrationHandlers,

  list: async (input, context) => {
    const page = await paginate(context.db, accountView(context, input), input, {
      realname: 'pinyin',
    });
    return { ...page, records: await withLinks(context, page.records) };
  },

  get: ({ id }, context) => requireUser(context, id),

  add: {
    async prepare(input) {
      const passwordHash = await hashPassword(input.password);
      return async (context) =>
        requireUser(context, await addAccount({ ...input, passwordHash }, context));
    },
  },

  edit: (input, context) => edit(input, context).then(() => requireUser(context, input.id)),
  changeExpiry: ({ id, expirationTime = null }, context) =>
    edit({ id, expirationTime }, context).then(() => null),
  ...removals(remove),
  resetPassword,
  resetPasswordSpeltOut: resetPassword,

  async freeze({ ids, status }, context) {
    await changeStaff(context, ids, async () => {
      for (const id of ids) {
        await requireManageable(context, id);
        await updateRecord(context, ACCOUNT, { id }, { status });
        if (status === UserStatus.frozen) await endLoginsOf(context.db, id);
      }
    });
    await requireAnAdministrator(context.db);
  },

  roleIds: async ({ userId }, context) => idsIn((await requireUser(context, userId)).selectedroles),

  async inDepartment({ id }, context) {
    return withLinks(
      context,
      await accountView(context, { schoolId: id }).orderBy('pinyin').execute(),
    );
  },

  async staffByIds({ userIds }, context) {
    const accounts = accountView(context).where('id', 'in', userIds).orderBy('pinyin');
    return withLinks(context, await accounts.execute());
  },

  async departmentsOfUser({ userId }, context) {
    const { selecteddeparts } = await requireUser(context, userId);
    const departments = await departmentView(context)
      .where('id', 'in', ['', ...idsIn(selecteddeparts)])
      .orderBy('orgCode')
      .execute();
    return departments.map(({ id, departName }) => ({ key: id, value: id, title: departName }));
  },
} satisfies Handlers<typeof users>;
