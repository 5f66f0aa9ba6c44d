import { labels, numericCode, optional, type z } from '@shared/platform';
import { UserFields, users, userSheets } from '@shared/admin';
import { unusableHash } from '@shared/node/passwords';
import {
  exportHandlers,
  importHandlers,
  oneByOne,
  type Handlers,
  type Importer,
} from '@server/platform';
import { departmentsWithin } from '../departments/view';
import { addAccount } from './add-account';
import { userHandlers } from './handlers';
import { accountView } from './view';

const ImportedUser = UserFields.extend({
  status: optional(numericCode('状态', labels.userStatus)),
});

const usernameOf = ({ username = '' }: { username?: string | number }): string =>
  String(username).toLowerCase();

export const userImporter: Importer<z.output<typeof ImportedUser>> = {
  permission: 'user:add',
  schema: ImportedUser,
  batchSize: 10,
  identityOf: usernameOf,
  uniqueInputs: ['phone', 'email', 'workNo'],

  choices: async (context) => ({
    selectedroles: await context.db
      .selectFrom('role')
      .select(['id as value', 'name as text'])
      .execute(),
    selecteddeparts: (await departmentsWithin(context)).map(({ id, parentId, departName }) => ({
      value: id,
      text: parentId ? departName : '总部',
    })),
  }),

  async findStored(rows, context) {
    const stored = await accountView(context)
      .where('username', 'in', rows.map(usernameOf))
      .execute();
    // Under another name it is someone else, who is then told that the account is taken.
    return rows.map((row) =>
      stored.some(
        ({ username, realname }) => username === usernameOf(row) && realname === row['realname'],
      ),
    );
  },

  save: oneByOne((fields, context) => {
    const { isHeadOffice, campusId } = context.caller;
    // Never head office by default, whose staff see every campus.
    const usual = isHeadOffice || !campusId ? [] : [campusId];
    return addAccount(
      { ...fields, selecteddeparts: fields.selecteddeparts ?? usual, passwordHash: unusableHash() },
      context,
    );
  }),
};

export const userSheetHandlers: Handlers<typeof userSheets> = {
  ...exportHandlers(userSheets, users.list, userHandlers.list),
  ...importHandlers(userSheets, userImporter),
};
