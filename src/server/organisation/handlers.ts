import { isCampus, type organisation } from '@shared/contract/organisation';
import { limits } from '@shared/limits';
import { worksAt } from '../access/caller';
import { nameMatches } from '../db/search';
import type { Handlers } from '../http/handler';
import { Refusal } from '../refusal';
import { workplacesOf } from './campuses';
import { staffFor } from './staff';

export const organisationHandlers: Handlers<typeof organisation> = {
  campuses: async (_input, { db, caller }) => (await workplacesOf(db, caller)).filter(isCampus),

  isHeadOffice: (_input, { caller }) => Promise.resolve(caller.isHeadOffice),

  async staff({ schoolId, duty, keyword }, { db, caller }) {
    if (!worksAt(caller, schoolId)) throw Refusal.missing('校区');
    return staffFor(db, schoolId, duty)
      .select(['account.id as value', 'account.realname as text'])
      .where(nameMatches('account.realname', keyword))
      .orderBy('account.pinyin')
      .limit(limits.selectOptions)
      .execute();
  },
};
