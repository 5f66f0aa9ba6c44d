import type { charges } from '@shared/money';
import { anyOf, authorise, paginate, type Handlers } from '@server/platform';
import { ofStudents } from '@server/students';
import { mayBeSerial } from '../ledger/serial-numbers';
import { voidOrder } from '../orders/void';
import { arrearsHandlers } from './arrears';
import { proposeLessons } from './proposal';
import { chargeView, numberedAs, requireCharge, unpaidView } from './view';

export const chargeHandlers: Handlers<typeof charges> = {
  ...arrearsHandlers,
  async void({ chargeId, reason }, context) {
    await voidOrder(context, (await requireCharge(context.db, chargeId)).orderId, reason);
    return requireCharge(context.db, chargeId);
  },
  proposal: proposeLessons,
  get: ({ id }, { db }) => requireCharge(db, id),

  list(input, context) {
    const { db, caller } = context;
    const { studentId, keyword } = input;
    let view = chargeView(db);
    if (studentId) view = view.where('charge.studentId', '=', studentId);
    else authorise(caller, 'charge:list');
    if (keyword) {
      const bySerial = mayBeSerial(keyword) ? [numberedAs(db, 'charge', keyword)] : [];
      view = view.where(anyOf([ofStudents(context, keyword), ...bySerial]));
    }
    return paginate(db, view, input);
  },

  unpaidLessons(input, { db, caller }) {
    let view = unpaidView(db);
    if (input.studentId) view = view.where('unpaidLesson.studentId', '=', input.studentId);
    else authorise(caller, 'charge:list');
    return paginate(db, view, input);
  },
};
