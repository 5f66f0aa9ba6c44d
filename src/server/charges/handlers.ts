import type { charges } from '@shared/contract/charges';
import { authorise } from '../access/caller';
import { mapPage, paginate } from '../db/paginate';
import { anyOf, like } from '../db/search';
import type { Handlers } from '../http/handler';
import { studentMatches } from '../students/view';
import { chargeView, unpaidView, withBalance } from './view';

export const chargeHandlers: Handlers<typeof charges> = {
  async list(input, { db, caller }) {
    const { studentId, keyword } = input;
    let view = chargeView(db);
    if (studentId) view = view.where('charge.studentId', '=', studentId);
    else authorise(caller, 'charge:list');
    if (keyword) {
      const bySerial = like(
        'charge.serialNumber',
        /^sf/i.test(keyword) ? 'startsWith' : 'endsWith',
        keyword,
      );
      view = view.where(anyOf([studentMatches(keyword, caller), bySerial]));
    }
    return mapPage(await paginate(db, view, input), withBalance);
  },

  unpaidLessons(input, { db, caller }) {
    let view = unpaidView(db);
    if (input.studentId) view = view.where('unpaidLesson.studentId', '=', input.studentId);
    else authorise(caller, 'charge:list');
    return paginate(db, view, input);
  },
};
