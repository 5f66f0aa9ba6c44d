import { isCampus, limits, type organisation } from '@shared/platform';
import { worksAt } from '../access/caller';
import type { Handlers } from '../calls/handler';
import { nameMatches } from '../db/queries/search';
import { Refusal } from '../http/refusal';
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
